package searchlab.exercise;

import java.util.List;
import java.util.function.Function;
import searchlab.puzzle.Cell;
import searchlab.search.BreadthFirst;
import searchlab.search.Problem;

/** One route through a maze, of any length. */
final class AnyRoute extends MazeExercise<List<Cell>> {
  private final Function<Problem<Cell>, List<Cell>> code;

  AnyRoute(Function<Problem<Cell>, List<Cell>> code) {
    this.code = code;
  }

  @Override
  public List<Cell> call(Puzzle<Cell> maze) {
    return code.apply(maze.watched());
  }

  @Override
  public boolean accepts(Puzzle<Cell> maze, List<Cell> route) {
    return maze.distance() < 0 ? route.isEmpty() : isRoute(maze, route);
  }

  @Override
  public String expected(Puzzle<Cell> maze) {
    return maze.distance() < 0
        ? "an empty list, since the exit cannot be reached"
        : "a route such as " + BreadthFirst.search(maze.plain()).path();
  }

  @Override
  public String describe(Puzzle<Cell> maze, List<Cell> route) {
    return describeRoute(maze, route);
  }

  @Override
  public Mistake diagnose(Evidence<Puzzle<Cell>, List<Cell>> evidence) {
    var spoilt = evidence.on(maze -> maze.distance() > 0).failures();
    boolean noUndo = spoilt.all(trial -> keepsDeadEnds(trial.input(), trial.answer()));
    return SearchFaults.first(
        SearchFaults.ofEndlessSearch(evidence),
        SearchFaults.ofEnds(evidence),
        noUndo ? Mistake.NO_UNDO : null,
        ofOneBranch(evidence),
        SearchFaults.ofEdges(evidence),
        SearchFaults.ofJump(evidence));
  }

  @Override
  public Mistake remark(Evidence<Puzzle<Cell>, List<Cell>> evidence) {
    // Code that asks twice about a cell where there is only one way in may just like asking.
    boolean asksOnce = !evidence.on(AnyRoute::hasNoCircle).any(AnyRoute::repeats);
    return asksOnce && evidence.any(AnyRoute::repeats) ? Mistake.CELLS_ENTERED_AGAIN : null;
  }

  private static boolean repeats(Trial<Puzzle<Cell>, List<Cell>> trial) {
    return Visits.firstRepeat(trial.input().visits()) >= 0;
  }

  private static boolean hasNoCircle(Puzzle<Cell> maze) {
    int steps = maze.depths().keySet().stream().mapToInt(cell -> maze.next(cell).size()).sum();
    return steps == 2 * (maze.depths().size() - 1);
  }
}
