package searchlab.exercise;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import searchlab.internal.Text;
import searchlab.puzzle.Cell;
import searchlab.search.Backtracking;
import searchlab.search.Problem;

/** Every route through a maze, in any order. */
final class AllRoutes extends MazeExercise<List<List<Cell>>> {
  private final Function<Problem<Cell>, List<List<Cell>>> code;

  AllRoutes(Function<Problem<Cell>, List<List<Cell>>> code) {
    this.code = code;
  }

  @Override
  public List<List<Cell>> call(Puzzle<Cell> maze) {
    return code.apply(maze.watched());
  }

  @Override
  public boolean accepts(Puzzle<Cell> maze, List<List<Cell>> routes) {
    List<List<Cell>> all = routes(maze);
    return routes.size() == all.size() && new HashSet<>(routes).containsAll(all);
  }

  @Override
  public String expected(Puzzle<Cell> maze) {
    return Text.count(routes(maze).size(), "route") + ": " + Words.brief(routes(maze));
  }

  @Override
  public String describe(Puzzle<Cell> maze, List<List<Cell>> routes) {
    return Text.count(routes.size(), "route") + ": " + Words.brief(routes);
  }

  @Override
  public Mistake diagnose(Evidence<Puzzle<Cell>, List<List<Cell>>> evidence) {
    if (!evidence.failure().answered()) {
      return SearchFaults.ofEndlessSearch(evidence);
    }
    var failure = evidence.failure();
    boolean repeats =
        new HashSet<>(failure.answer()).equals(new HashSet<>(routes(failure.input())));
    boolean cut =
        evidence
            .on(maze -> maze.distance() > 1)
            .all(t -> hasRoute(t, route -> SearchFaults.lacksAnEnd(t.input(), route)));
    // Once the search has stepped back out of every cell, a list that it shared is bare.
    boolean emptied =
        evidence
            .on(maze -> maze.distance() > 1)
            .all(
                t ->
                    t.input().story().contains(t.input().goal())
                        && hasRoute(
                            t,
                            route -> route.isEmpty() || route.equals(List.of(t.input().start()))));
    return SearchFaults.first(
        repeats ? Mistake.DUPLICATES : null,
        emptied || evidence.any(AllRoutes::holdsOneListTwice) ? Mistake.NO_COPY : null,
        cut ? Mistake.PATH_MISSING_AN_END : null,
        SearchFaults.ofEdges(evidence),
        ofOneBranch(evidence),
        ofUndo(evidence));
  }

  private static Mistake ofUndo(Evidence<Puzzle<Cell>, List<List<Cell>>> evidence) {
    boolean keepsCells = evidence.any(t -> hasRoute(t, route -> keepsDeadEnds(t.input(), route)));
    boolean keepsMarks =
        evidence.all(t -> Visits.firstRepeat(t.input().visits()) < 0)
            && evidence.on(maze -> maze.distance() > 0).all(t -> hasRoute(t, route -> true))
            && evidence.any(t -> t.input().visits().size() > t.input().distance() + 2);
    if (keepsCells && keepsMarks) {
      return Mistake.NO_UNDO;
    }
    // A search that returns at its first route also enters no cell twice.
    boolean goesOn = evidence.any(trial -> goesOnAfterTheExit(trial.input()));
    return keepsCells || (keepsMarks && goesOn) ? Mistake.HALF_UNDO : null;
  }

  private static boolean goesOnAfterTheExit(Puzzle<Cell> maze) {
    int exit = maze.story().indexOf(maze.goal());
    return exit >= 0 && exit < maze.story().size() - 1;
  }

  private static boolean hasRoute(
      Trial<Puzzle<Cell>, List<List<Cell>>> trial, Predicate<List<Cell>> test) {
    return trial.answered() && trial.answer().stream().filter(Objects::nonNull).anyMatch(test);
  }

  @SuppressWarnings("ReferenceEquality") // The very same list is the fault being looked for.
  private static boolean holdsOneListTwice(Trial<Puzzle<Cell>, List<List<Cell>>> trial) {
    List<List<Cell>> routes = trial.answer();
    return routes != null
        && routes.size() > 1
        && routes.get(0) == routes.get(1)
        && !isRoute(trial.input(), routes.get(0));
  }

  private static List<List<Cell>> routes(Puzzle<Cell> maze) {
    return Backtracking.all(maze.plain()).paths();
  }
}
