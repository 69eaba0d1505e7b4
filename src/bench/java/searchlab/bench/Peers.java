package searchlab.bench;

import aima.core.agent.Action;
import aima.core.search.framework.problem.Problem;
import aima.core.search.framework.qsearch.GraphSearchBFS;
import aima.core.search.uninformed.BreadthFirstSearch;
import es.usc.citius.hipster.algorithm.Hipster;
import es.usc.citius.hipster.model.function.impl.StateTransitionFunction;
import es.usc.citius.hipster.model.problem.ProblemBuilder;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;

/** Breadth-first search by other means. Each returns the number of moves to the goal. */
final class Peers {
  private Peers() {}

  /** Builds the graph now, and returns the search alone to be timed. */
  static <S> IntSupplier jgrapht(Workload<S> work) {
    Graph<S, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
    Queue<S> waiting = new ArrayDeque<>(List.of(work.start()));
    Map<S, S> vertices = new HashMap<>(Map.of(work.start(), work.start())); // one object for each
    graph.addVertex(work.start());
    while (!waiting.isEmpty()) {
      S state = waiting.remove();
      for (S next : work.next().apply(state)) {
        if (vertices.putIfAbsent(next, next) == null) {
          graph.addVertex(next);
          waiting.add(next);
        }
        graph.addEdge(state, vertices.get(next));
      }
    }
    return () -> BFSShortestPath.findPathBetween(graph, work.start(), work.goal()).getLength();
  }

  /** With GraphSearchBFS, the variant that aima-core offers for this search. */
  @SuppressWarnings("unchecked") // Its states are plain Objects.
  static <S> int aima(Workload<S> work) {
    Problem problem =
        new Problem(
            work.start(),
            state -> {
              Set<Action> actions = new LinkedHashSet<>();
              work.next().apply((S) state).forEach(next -> actions.add(new GoTo(next)));
              return actions;
            },
            (state, action) -> ((GoTo) action).state(),
            work.goal()::equals);
    return new BreadthFirstSearch(new GraphSearchBFS()).findActions(problem).size();
  }

  static <S> int hipster(Workload<S> work) {
    var problem =
        ProblemBuilder.create()
            .initialState(work.start())
            .defineProblemWithoutActions()
            .useTransitionFunction(
                new StateTransitionFunction<S>() {
                  @Override
                  public Iterable<S> successorsOf(S state) {
                    return work.next().apply(state);
                  }
                })
            .build();
    var result = Hipster.createBreadthFirstSearch(problem).search(work.goal());
    return result.getOptimalPaths().get(0).size() - 1;
  }

  /** The search that a textbook gives: a queue, and a HashMap of parents. */
  static <S> int textbook(S start, Function<S, List<S>> next, Predicate<S> isGoal) {
    Map<S, S> parents = new HashMap<>(Map.of(start, start));
    Queue<S> frontier = new ArrayDeque<>(List.of(start));
    while (!isGoal.test(frontier.element())) {
      S state = frontier.remove();
      for (S neighbour : next.apply(state)) {
        if (parents.putIfAbsent(neighbour, state) == null) {
          frontier.add(neighbour);
        }
      }
    }
    int moves = 0;
    for (S state = frontier.element(); !state.equals(start); state = parents.get(state)) {
      moves++;
    }
    return moves;
  }

  private record GoTo(Object state) implements Action {
    @Override
    public boolean isNoOp() {
      return false;
    }
  }
}
