package searchlab.exercise;

import java.util.List;
import searchlab.internal.Text;
import searchlab.search.BreadthFirst;

/** An exercise that asks for a path with the fewest moves, or an empty list if there is none. */
interface PathExercise<S> extends SearchExercise<S, List<S>> {
  @Override
  default boolean accepts(Puzzle<S> puzzle, List<S> path) {
    return path.size() == puzzle.distance() + 1 && (path.isEmpty() || puzzle.isPath(path));
  }

  @Override
  default String expected(Puzzle<S> puzzle) {
    return puzzle.distance() < 0
        ? "an empty list, since the goal cannot be reached"
        : "a path of %s, such as %s"
            .formatted(
                Text.count(puzzle.distance(), "move"), BreadthFirst.search(puzzle.plain()).path());
  }

  @Override
  default String describe(Puzzle<S> puzzle, List<S> path) {
    return puzzle.describe(path);
  }
}
