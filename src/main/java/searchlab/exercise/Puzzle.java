package searchlab.exercise;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import searchlab.internal.Text;
import searchlab.search.BadInputException;
import searchlab.search.Move;
import searchlab.search.Problem;
import searchlab.view.Html;

/** A problem to hand to the learner's search. It records each state whose moves are asked for. */
final class Puzzle<S> {
  /** Where a puzzle comes from. */
  enum Kind {
    /** A graph in which equal states are the same object, so that == happens to work. */
    SHARED,
    /** One of those graphs again, with a new object for every state that is offered. */
    COPIED,
    /** One of those graphs again, with costs that are not whole numbers. */
    FRACTIONAL,
    MAZE,
    LARGE
  }

  private final Kind kind;
  private final Problem<S> plain;
  private final S goal;
  private final Supplier<Html> picture;
  private final List<S> visits = new ArrayList<>();
  private final List<S> story = new ArrayList<>();
  private Map<S, Integer> depths;
  private boolean askedDirectly;

  Puzzle(Kind kind, Problem<S> plain, S goal, Supplier<Html> picture) {
    this.kind = kind;
    this.plain = plain;
    this.goal = goal;
    this.picture = picture;
  }

  /** The sample graphs, with numbers for states. */
  static List<Puzzle<Integer>> numbered() {
    return graphs(n -> n + 1, n -> n + 1001, false);
  }

  /** The sample graphs, with states that the learner's code can only compare and store. */
  static List<Puzzle<Object>> lettered(boolean withCosts) {
    List<Spot> shared = IntStream.range(0, 26).mapToObj(Spot::new).toList();
    return graphs(shared::get, Spot::new, withCosts);
  }

  /** The sample graphs at a quarter of their costs, which a double still adds up exactly. */
  static List<Puzzle<Object>> fractional() {
    return Graph.samples().stream()
        .map(graph -> Puzzle.<Object>of(Kind.FRACTIONAL, graph.scaled(0.25), Spot::new, true))
        .toList();
  }

  private static <S> List<Puzzle<S>> graphs(
      IntFunction<S> shared, IntFunction<S> copied, boolean withCosts) {
    List<Graph> graphs = Graph.samples();
    List<Puzzle<S>> puzzles = new ArrayList<>();
    graphs.forEach(graph -> puzzles.add(of(Kind.SHARED, graph, shared, withCosts)));
    graphs.forEach(graph -> puzzles.add(of(Kind.COPIED, graph, copied, withCosts)));
    return puzzles;
  }

  private static <S> Puzzle<S> of(Kind kind, Graph graph, IntFunction<S> states, boolean costs) {
    Problem<S> plain = graph.problem(states, costs);
    S goal = states.apply(graph.goal());
    return new Puzzle<>(kind, plain, goal, () -> Pictures.graph(plain, goal));
  }

  /** The same puzzle with an empty record. */
  Puzzle<S> fresh() {
    return new Puzzle<>(kind, plain, goal, picture);
  }

  /** The problem for the learner's code. */
  Problem<S> watched() {
    return Problem.of(
        plain.start(),
        (state, moves) -> {
          Budget.step();
          requireState(state, "movesFrom");
          plain.movesFrom(state).forEach(move -> moves.add(move.name(), move.to(), move.cost()));
          visits.add(state);
          askedDirectly = askedDirectly || !isLibraryAsking();
          if (!plain.isGoal(state)) {
            story.add(state);
          }
        },
        state -> {
          Budget.glance();
          requireState(state, "isGoal");
          if (plain.isGoal(state)
              && (story.isEmpty() || !state.equals(story.get(story.size() - 1)))) {
            story.add(state);
          }
          return plain.isGoal(state);
        });
  }

  private static boolean isLibraryAsking() {
    List<String> between = List.of(Puzzle.class.getName(), Problem.class.getName());
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .map(StackWalker.StackFrame::getClassName)
                    .dropWhile(between::contains)
                    .limit(1)
                    .anyMatch(name -> name.startsWith(Problem.class.getPackageName() + ".")));
  }

  /** Whether the learner's own code, and not a search of the library's, ever asked for moves. */
  boolean wasAskedDirectly() {
    return askedDirectly;
  }

  private static void requireState(Object state, String method) {
    if (state == null) {
      throw new BadInputException("It called " + method + " with null, which is not a state.");
    }
  }

  /** The problem for the checker, which records nothing. */
  Problem<S> plain() {
    return plain;
  }

  Kind kind() {
    return kind;
  }

  S start() {
    return plain.start();
  }

  S goal() {
    return goal;
  }

  Html picture() {
    return picture.get();
  }

  /** The states whose moves were asked for, in order and with any repeats. */
  List<S> visits() {
    return visits;
  }

  /** The visits, with the goal wherever the search recognised it. */
  List<S> story() {
    return story;
  }

  List<S> next(S state) {
    return plain.movesFrom(state).stream().map(Move::to).toList();
  }

  /** The fewest moves to each state that can be reached. */
  Map<S, Integer> depths() {
    if (depths == null) {
      depths = new LinkedHashMap<>(Map.of(start(), 0));
      for (Queue<S> queue = new ArrayDeque<>(List.of(start())); !queue.isEmpty(); ) {
        S state = queue.remove();
        for (S next : next(state)) {
          if (depths.putIfAbsent(next, depths.get(state) + 1) == null) {
            queue.add(next);
          }
        }
      }
    }
    return depths;
  }

  /** The fewest moves to the goal, or -1 if it is out of reach. */
  int distance() {
    return depths().getOrDefault(goal, -1);
  }

  /** Whether the goal is some moves away, and no state can be reached in two ways. */
  boolean isSimple() {
    int moves = depths().keySet().stream().mapToInt(state -> next(state).size()).sum();
    return kind != Kind.COPIED && distance() > 0 && moves == depths().size() - 1;
  }

  /** Whether it is large enough to be worth watching, and small enough to follow. */
  boolean isWorthWatching() {
    boolean leadsBack = depths().keySet().stream().anyMatch(state -> next(state).contains(start()));
    return distance() >= 3
        && (kind == Kind.MAZE ? depths().size() >= 11 : depths().size() >= 6 && !leadsBack);
  }

  /** Whether the path leads from the start to the goal by legal moves. */
  boolean isPath(List<S> path) {
    return !path.isEmpty()
        && start().equals(path.get(0))
        && goal.equals(path.get(path.size() - 1))
        && firstIllegalStep(path) < 0;
  }

  /** The index of the first state that no move leads to from the one before; -1 if none. */
  int firstIllegalStep(List<S> path) {
    List<S> states = new ArrayList<>(path);
    for (int i = 1; i < states.size(); i++) {
      S from = states.get(i - 1);
      if (!depths().containsKey(from)
          || states.get(i) == null
          || !next(from).contains(states.get(i))) {
        return i;
      }
    }
    return -1;
  }

  /** A path, with what is wrong with it if that is hard to see. */
  String describe(List<S> path) {
    int step = firstIllegalStep(path);
    if (step >= 0) {
      return "%s, but no move leads from %s to %s"
          .formatted(Words.brief(path), path.get(step - 1), path.get(step));
    }
    return Words.brief(path)
        + (isPath(path) ? ", which has " + Text.count(path.size() - 1L, "move") : "");
  }
}
