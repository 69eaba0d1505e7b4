package searchlab.exercise;

import java.util.List;
import java.util.function.ToIntFunction;
import searchlab.puzzle.NumberGame;
import searchlab.search.Problem;

/** Breadth-first search for a distance. */
record FewestMoves(ToIntFunction<Problem<Integer>> code)
    implements SearchExercise<Integer, Integer> {
  @Override
  public List<Puzzle<Integer>> inputs() {
    List<Puzzle<Integer>> puzzles = Puzzle.numbered();
    puzzles.add(numberGame(1234, 4321));
    puzzles.add(numberGame(1111, 9999));
    return puzzles;
  }

  private static Puzzle<Integer> numberGame(int start, int goal) {
    return new Puzzle<>(
        Puzzle.Kind.LARGE,
        NumberGame.problem(start, goal),
        goal,
        () -> Pictures.text("The number game, from " + start + " to " + goal));
  }

  @Override
  public long budget(Puzzle<Integer> puzzle) {
    return puzzle.kind() == Puzzle.Kind.LARGE ? 250_000 : 2000;
  }

  @Override
  public Integer call(Puzzle<Integer> puzzle) {
    return code.applyAsInt(puzzle.watched());
  }

  @Override
  public boolean accepts(Puzzle<Integer> puzzle, Integer answer) {
    return answer == puzzle.distance();
  }

  @Override
  public String expected(Puzzle<Integer> puzzle) {
    return puzzle.distance() < 0 ? "-1, since the goal cannot be reached" : "" + puzzle.distance();
  }

  @Override
  public Mistake diagnose(Evidence<Puzzle<Integer>, Integer> evidence) {
    var reachable = evidence.on(p -> p.distance() > 0 && p.kind() == Puzzle.Kind.SHARED);
    boolean countsStates =
        reachable.agreesWith(p -> p.distance() + 1)
            || reachable.agreesWith(p -> p.visits().size())
            || reachable.agreesWith(p -> p.visits().size() + 1);
    boolean shown =
        evidence.failure().input().distance() >= 0
            && reachable.any(t -> !t.input().visits().isEmpty());
    return SearchFaults.first(
        SearchFaults.ofEquality(evidence),
        SearchFaults.ofEndlessSearch(evidence),
        countsStates && shown ? Mistake.STATES_FOR_MOVES : null,
        SearchFaults.ofEdges(evidence),
        SearchFaults.ofStack(evidence));
  }

  @Override
  public Mistake remark(Evidence<Puzzle<Integer>, Integer> evidence) {
    return SearchFaults.revisitsStart(evidence) ? Mistake.START_NOT_MARKED : null;
  }
}
