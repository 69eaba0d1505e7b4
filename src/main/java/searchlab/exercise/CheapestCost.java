package searchlab.exercise;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import searchlab.search.BestFirst;
import searchlab.search.Move;
import searchlab.search.Problem;
import searchlab.search.Result;

/** Dijkstra's algorithm, or any other that finds the cheapest way. */
record CheapestCost(ToDoubleFunction<Problem<Object>> code)
    implements SearchExercise<Object, Double> {
  @Override
  public List<Puzzle<Object>> inputs() {
    List<Puzzle<Object>> puzzles = Puzzle.lettered(true);
    puzzles.addAll(Puzzle.fractional());
    return puzzles;
  }

  @Override
  public Double call(Puzzle<Object> puzzle) {
    return code.applyAsDouble(puzzle.watched());
  }

  @Override
  public boolean accepts(Puzzle<Object> puzzle, Double cost) {
    return cost == BestFirst.dijkstra(puzzle.plain()).cost();
  }

  @Override
  public String expected(Puzzle<Object> puzzle) {
    Result<Object> best = BestFirst.dijkstra(puzzle.plain());
    return best.found()
        ? Words.brief(best.cost()) + ", by " + best.path()
        : "Infinity, since the goal cannot be reached";
  }

  @Override
  public Mistake diagnose(Evidence<Puzzle<Object>, Double> evidence) {
    if (evidence.failure().input().kind() == Puzzle.Kind.FRACTIONAL) {
      return Mistake.FRACTIONS_LOST;
    }
    return SearchFaults.first(
        SearchFaults.ofEquality(evidence),
        SearchFaults.ofEndlessSearch(evidence),
        SearchFaults.ofEdges(evidence),
        ofCosts(evidence.on(p -> p.distance() > 0 && p.kind() == Puzzle.Kind.SHARED)));
  }

  private static Mistake ofCosts(Evidence<Puzzle<Object>, Double> reachable) {
    if (reachable.agreesWith(puzzle -> (double) puzzle.distance())) {
      return Mistake.COSTS_IGNORED;
    }
    if (reachable.failure() != null && reachable.all(t -> endsAtFirstSight(t.input()))) {
      return Mistake.GOAL_WHEN_GENERATED;
    }
    return reachable.agreesWith(CheapestCost::firstCost) ? Mistake.FIRST_WAY_KEPT : null;
  }

  private static boolean endsAtFirstSight(Puzzle<Object> puzzle) {
    List<Boolean> sees =
        puzzle.visits().stream().map(s -> puzzle.next(s).contains(puzzle.goal())).toList();
    return !sees.isEmpty() && sees.indexOf(true) == sees.size() - 1;
  }

  /** The goal's cost if, in the learner's order of visits, no state's cost were ever lowered. */
  private static Double firstCost(Puzzle<Object> puzzle) {
    Map<Object, Double> costs = new HashMap<>(Map.of(puzzle.start(), 0.0));
    for (Object state : puzzle.visits()) {
      for (Move<Object> move : puzzle.plain().movesFrom(state)) {
        costs.putIfAbsent(move.to(), costs.getOrDefault(state, 0.0) + move.cost());
      }
    }
    return costs.get(puzzle.goal());
  }
}
