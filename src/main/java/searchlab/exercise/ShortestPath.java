package searchlab.exercise;

import java.util.List;
import java.util.function.Function;
import searchlab.search.Problem;

/** Breadth-first search with parents. */
record ShortestPath(Function<Problem<Object>, List<Object>> code) implements PathExercise<Object> {
  @Override
  public List<Puzzle<Object>> inputs() {
    return Puzzle.lettered(false);
  }

  @Override
  public List<Object> call(Puzzle<Object> puzzle) {
    return code.apply(puzzle.watched());
  }

  @Override
  public Mistake diagnose(Evidence<Puzzle<Object>, List<Object>> evidence) {
    return SearchFaults.first(
        SearchFaults.ofEquality(evidence),
        SearchFaults.ofEndlessSearch(evidence),
        SearchFaults.ofEnds(evidence),
        SearchFaults.ofEdges(evidence),
        SearchFaults.ofJump(evidence),
        SearchFaults.ofStack(evidence),
        ofParents(evidence));
  }

  /** A wrong parent shows as a detour, or as a circle that the walk back never leaves. */
  private static Mistake ofParents(Evidence<Puzzle<Object>, List<Object>> evidence) {
    var failure = evidence.failure();
    boolean circle = failure.wasStopped(Stop.Reason.SPINNING);
    boolean detour = failure.answered() && failure.input().isPath(failure.answer());
    if (!evidence.on(Puzzle::isSimple).allPassed() || !SearchFaults.keepsTurns(evidence)) {
      return null;
    }
    if (circle && SearchFaults.revisitsStart(evidence)) {
      return Mistake.START_NOT_MARKED;
    }
    return circle || detour ? Mistake.PARENT_OVERWRITTEN : null;
  }

  @Override
  public Mistake remark(Evidence<Puzzle<Object>, List<Object>> evidence) {
    return SearchFaults.revisitsStart(evidence) ? Mistake.START_NOT_MARKED : null;
  }
}
