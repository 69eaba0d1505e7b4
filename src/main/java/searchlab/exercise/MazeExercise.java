package searchlab.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import searchlab.puzzle.Cell;
import searchlab.puzzle.Maze;
import searchlab.search.Backtracking;
import searchlab.view.Html;
import searchlab.view.Show;

/** An exercise on mazes small enough that a search may try every route. */
abstract class MazeExercise<A> implements SearchExercise<Cell, A> {
  private final Map<Puzzle<Cell>, Maze> mazes = new LinkedHashMap<>();

  MazeExercise() {
    List<Maze> samples = new ArrayList<>();
    for (String rows :
        List.of("SE", "S.E", "S#E", ".SE", "ES.", "S.\n.E", "S.\nE.", "..SE", "S.#E", "S..\n..E")) {
      samples.add(Maze.of(rows));
    }
    Random random = new Random(3);
    for (int i = 0; i < 90; i++) {
      samples.add(random(2 + i % 3, 3 + i % 2, random));
    }
    samples.sort(Comparator.comparingInt(maze -> maze.rows() * maze.columns()));
    samples.add(6, Maze.of("*.")); // Not first: a plainer input shows most mistakes better.
    for (Maze maze : samples) {
      mazes.put(
          new Puzzle<>(Puzzle.Kind.MAZE, maze.problem(), maze.exit(), () -> Show.of(maze)), maze);
    }
  }

  private static Maze random(int rows, int columns, Random random) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < rows * columns; i++) {
      cells.add(new Cell(i / columns, i % columns));
    }
    Collections.shuffle(cells, random);
    List<Cell> walls = cells.subList(2, 2 + random.nextInt(cells.size() / 3 + 2));
    return Maze.of(rows, columns, walls::contains, cells.get(0), cells.get(1));
  }

  @Override
  public List<Puzzle<Cell>> inputs() {
    return List.copyOf(mazes.keySet());
  }

  @Override
  public long budget(Puzzle<Cell> puzzle) {
    return 200 + 10 * Backtracking.count(puzzle.plain()).visited();
  }

  @Override
  public Html replay(Trial<Puzzle<Cell>, A> trial, Mistake mistake) {
    return Replays.ofDescent(trial.input(), mazes.get(trial.input()), mistake);
  }

  static boolean isRoute(Puzzle<Cell> maze, List<Cell> cells) {
    return cells != null && maze.isPath(cells) && Visits.firstRepeat(cells) < 0;
  }

  static String describeRoute(Puzzle<Cell> maze, List<Cell> cells) {
    int repeat = Visits.firstRepeat(cells);
    return maze.isPath(cells) && repeat >= 0
        ? Words.brief(cells) + ", which enters " + cells.get(repeat) + " twice"
        : maze.describe(cells);
  }

  /** Whether a route has in it cells that the search entered and should have left behind. */
  static boolean keepsDeadEnds(Puzzle<Cell> maze, List<Cell> cells) {
    if (cells == null || isRoute(maze, cells)) {
      return false;
    }
    List<Cell> entered = new ArrayList<>(cells);
    entered.removeIf(maze.goal()::equals);
    List<Cell> visits = new ArrayList<>(maze.visits());
    visits.removeIf(maze.goal()::equals);
    return entered.size() > 1
        && Collections.indexOfSubList(visits, entered) == 0
        && cells.contains(maze.goal());
  }

  Mistake ofOneBranch(Evidence<Puzzle<Cell>, A> evidence) {
    boolean oneBranch =
        evidence.on(p -> p.distance() != 0).all(t -> Visits.followsOneBranch(t.input()))
            && evidence.any(t -> t.input().visits().size() > 2);
    return oneBranch && evidence.failure().input().distance() > 0
        ? Mistake.FIRST_BRANCH_ONLY
        : null;
  }
}
