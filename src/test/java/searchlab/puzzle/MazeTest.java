package searchlab.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static searchlab.Refusals.assertRefused;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlab.search.Algorithm;
import searchlab.search.Backtracking;
import searchlab.search.BreadthFirst;
import searchlab.search.DepthFirst;
import searchlab.search.Log;
import searchlab.search.Outcome;
import searchlab.search.Result;

class MazeTest {
  private static Maze sealed(int side) {
    return Maze.open(side, side)
        .withWalls(new Cell(side - 1, side - 2), new Cell(side - 2, side - 1));
  }

  @Test
  void findsTheClassicPath() {
    Maze maze = Maze.of("S..#E", ".#.#.", ".##..", "....#");
    Result<Cell> result = Backtracking.first(maze.problem());
    assertEquals(
        "[(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2), (3, 3), (2, 3), (2, 4), (1, 4), (0, 4)]",
        result.path().toString());
    assertEquals(14, result.visited());
  }

  @Test
  void theFirstPathIsNotTheShortest() {
    assertEquals(30, Backtracking.first(Maze.open(6, 6).problem()).length());
    assertEquals(10, BreadthFirst.search(Maze.open(6, 6).problem()).length());
    List<Direction> straight =
        List.of(Direction.DOWN, Direction.RIGHT, Direction.UP, Direction.LEFT);
    assertEquals(10, DepthFirst.search(Maze.open(6, 6).problem(straight)).length());
  }

  @ParameterizedTest
  @CsvSource({"3, 11", "4, 287", "5, 22361", "6, 4951201"})
  void erasingMarksIsExponentialAndKeepingThemIsNot(int side, long calls) {
    assertEquals(calls, Backtracking.first(sealed(side).problem()).visited());
    assertEquals(side * side - 3, DepthFirst.search(sealed(side).problem()).visited());
  }

  @Test
  void answersASealedMazeInOneVisitForEachCell() {
    Result<Cell> result = DepthFirst.search(sealed(20).problem());
    assertEquals(Outcome.EXHAUSTED, result.outcome());
    assertEquals(397, result.visited());
  }

  @Test
  void aLongPathDoesNotOverflowTheStack() {
    assertEquals(700 * 699, DepthFirst.search(Maze.open(700, 700).problem()).moves().size());
    assertEquals(700 * 700 - 3, DepthFirst.search(sealed(700).problem()).visited());
  }

  @Property(seed = "1", tries = 300)
  void agreesWithARecursiveSearchAndWithRelaxation(
      @ForAll @IntRange(min = 1, max = 5) int rows,
      @ForAll @IntRange(min = 1, max = 7) int columns,
      @ForAll long seed) {
    Maze maze = Maze.random(rows, columns, 0.25, seed);
    List<Cell> path = new ArrayList<>();
    walk(maze, maze.start(), path);
    assertEquals(path, DepthFirst.search(maze.problem()).path());
    double distance =
        TerrainTest.relaxed(maze.toString().replaceAll("[SE*]", ".").split("\n", -1), false)[
            rows - 1][columns - 1];
    for (Algorithm algorithm :
        List.of(Algorithm.BREADTH_FIRST, Algorithm.BIDIRECTIONAL, Algorithm.A_STAR)) {
      assertEquals(distance, algorithm.search(maze.problem()).cost());
    }
    assertEquals(maze, Maze.of(maze.toString()));
  }

  private static boolean walk(Maze maze, Cell cell, List<Cell> path) {
    if (maze.isWall(cell) || path.contains(cell)) {
      return false;
    }
    path.add(cell);
    if (cell.equals(maze.exit())
        || Arrays.stream(Direction.values()).anyMatch(way -> walk(maze, cell.step(way), path))) {
      return true;
    }
    path.remove(cell);
    return false;
  }

  @Test
  void saysWhyAStepIsRejected() {
    Log<Cell> log = new Log<>();
    DepthFirst.search(Maze.of("S#", ".E").problem(), log);
    assertEquals(
        List.of("REJECT left: off the edge", "REJECT up: off the edge", "REJECT right: a wall"),
        log.lines.subList(1, 4));
  }

  @Test
  void refusesBadMazes() {
    assertRefused(() -> Maze.of("S.", "E"), "Row 1", "1 cells");
    assertRefused(() -> Maze.of("S?E"), "'?'", "column 1");
    assertRefused(() -> Maze.of("..E"), "no start");
    assertRefused(() -> Maze.of("SSE"), "(0, 0)", "(0, 1)");
    assertRefused(() -> Maze.of(""), "0 rows");
    assertRefused(() -> Maze.open(1_000_000, 1_000_000), "4096");
    assertRefused(() -> Maze.random(3, 3, 1.5, 0), "1.5");
    assertRefused(() -> Maze.open(3, 3).withWalls(new Cell(0, 0)), "start is in a wall");
    assertRefused(() -> Maze.open(3, 3).withEnds(new Cell(0, 0), new Cell(3, 0)), "exit (3, 0)");
    assertRefused(() -> Maze.open(3, 3).problem(List.of(Direction.UP)), "each direction");
    for (Cell outside : List.of(new Cell(0, 3), new Cell(-1, 0), new Cell(50, 50))) {
      assertRefused(
          () -> BreadthFirst.search(Maze.open(3, 3).problem().withStarts(List.of(outside))),
          outside.toString());
    }
  }
}
