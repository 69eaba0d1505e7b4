package searchlab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import searchlab.puzzle.Maze;
import searchlab.search.BreadthFirst;
import searchlab.search.Problem;

/**
 * The grid as a learner would model it: a plain record with its own hash code, and no numbering.
 */
final class OwnCells {
  private static final int[][] STEPS = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

  private final int side;
  private final boolean[][] open;

  record Cell(int row, int col) {}

  OwnCells(int side) {
    this.side = side;
    this.open = new boolean[side][side];
    Maze maze = Workload.maze(side);
    for (int row = 0; row < side; row++) {
      for (int col = 0; col < side; col++) {
        open[row][col] = !maze.isWall(new searchlab.puzzle.Cell(row, col));
      }
    }
  }

  static Supplier<List<? extends Number>> contestant(int side, String who) {
    OwnCells grid = new OwnCells(side);
    return () -> List.of(grid.search(who, grid::isCorner));
  }

  boolean isCorner(Cell cell) {
    return cell.row() == side - 1 && cell.col() == side - 1;
  }

  int search(String who, Predicate<Cell> isGoal) {
    Cell start = new Cell(0, 0);
    return who.equals(Race.OURS)
        ? BreadthFirst.search(Problem.of(start, this::neighbours, isGoal)).length()
        : Peers.textbook(start, this::neighbours, isGoal);
  }

  private List<Cell> neighbours(Cell cell) {
    List<Cell> cells = new ArrayList<>(4);
    for (int[] step : STEPS) {
      int row = cell.row() + step[0];
      int col = cell.col() + step[1];
      if (row >= 0 && row < side && col >= 0 && col < side && open[row][col]) {
        cells.add(new Cell(row, col));
      }
    }
    return cells;
  }
}
