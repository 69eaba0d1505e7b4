package searchlab.exercise;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import searchlab.search.BreadthFirst;
import searchlab.trace.Entry;
import searchlab.view.Html;

/** Walking back along a table of parents. */
record RebuiltPath(Check.PathBuilder code) implements PathExercise<Integer> {
  @Override
  public List<Puzzle<Integer>> inputs() {
    return Puzzle.numbered();
  }

  @Override
  public List<Integer> call(Puzzle<Integer> puzzle) {
    Map<Integer, Integer> parents = parents(puzzle);
    Map<Integer, Integer> watched =
        new AbstractMap<>() {
          @Override
          public Set<Entry<Integer, Integer>> entrySet() {
            Budget.step(); // Every way of reading an AbstractMap comes through here.
            return Collections.unmodifiableMap(parents).entrySet();
          }
        };
    return code.build(watched, copy(puzzle.start()), copy(puzzle.goal()));
  }

  @Override
  public Html draw(Puzzle<Integer> puzzle) {
    return Pictures.text(
        "parents = %s\nstart = %s\ngoal = %s"
            .formatted(parents(puzzle), puzzle.start(), puzzle.goal()));
  }

  @Override
  public String expected(Puzzle<Integer> puzzle) {
    return puzzle.distance() < 0
        ? "an empty list, since the goal was not reached"
        : BreadthFirst.search(puzzle.plain()).path().toString();
  }

  @Override
  public String describe(Puzzle<Integer> puzzle, List<Integer> path) {
    return Words.brief(path);
  }

  @Override
  public Mistake diagnose(Evidence<Puzzle<Integer>, List<Integer>> evidence) {
    Mistake edge = SearchFaults.ofEdges(evidence);
    return SearchFaults.first(
        SearchFaults.ofEquality(evidence),
        SearchFaults.ofEnds(evidence),
        edge == Mistake.GOAL_OUT_OF_REACH ? Mistake.GOAL_WITHOUT_PARENT : edge);
  }

  private static Map<Integer, Integer> parents(Puzzle<Integer> puzzle) {
    Map<Integer, Integer> parents = new LinkedHashMap<>();
    for (Integer state : puzzle.depths().keySet()) {
      puzzle.next(state).forEach(next -> parents.putIfAbsent(next, copy(state)));
    }
    parents.remove(puzzle.start());
    return parents;
  }

  /** Boxes a number afresh, as passing it through an int does in a real search. */
  private static Integer copy(int number) {
    return number;
  }
}
