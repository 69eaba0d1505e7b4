package searchlab.cli;

import java.util.List;
import java.util.function.Consumer;
import searchlab.puzzle.Cell;
import searchlab.puzzle.Maze;

/** A maze with a path in it, as text. */
final class MazeOutput {
  private static final int NARROWEST_FIELD = 4;

  private MazeOutput() {}

  /** The maze's own drawing, with a star in each cell between the start and the exit. */
  static String drawn(Maze maze, List<Cell> path) {
    StringBuilder drawing = new StringBuilder(maze.toString());
    for (int step = 1; step < path.size() - 1; step++) {
      Cell cell = path.get(step);
      drawing.setCharAt(cell.row() * (maze.columns() + 1) + cell.column(), '*');
    }
    return drawing.toString();
  }

  /** The contest's matrix, a row at a time: -1 for a wall, and the path numbered from 1. */
  static void numbered(Maze maze, List<Cell> path, Consumer<String> print) {
    int[][] steps = new int[maze.rows()][maze.columns()];
    int count = 0;
    for (Cell cell : path) {
      steps[cell.row()][cell.column()] = ++count;
    }
    int width = Math.max(NARROWEST_FIELD, Integer.toString(count).length() + 1);
    for (int row = 0; row < maze.rows(); row++) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < maze.columns(); column++) {
        String field =
            Integer.toString(maze.isWall(new Cell(row, column)) ? -1 : steps[row][column]);
        line.append(" ".repeat(width - field.length())).append(field);
      }
      print.accept(line.toString());
    }
  }
}
