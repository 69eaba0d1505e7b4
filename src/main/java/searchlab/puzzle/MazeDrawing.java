package searchlab.puzzle;

import java.util.List;
import searchlab.search.BadInputException;

/** The one strict way to draw a maze in code. Files in other styles are for the input package. */
final class MazeDrawing {
  private MazeDrawing() {}

  static Maze read(List<String> rows) {
    int columns = rows.isEmpty() ? 0 : rows.get(0).length();
    Maze.requireSize(rows.size(), columns);
    for (int row = 0; row < rows.size(); row++) {
      String line = rows.get(row);
      if (line.length() != columns) {
        throw new BadInputException(
            "Row %s of the maze (counting from 0) has %s cells, but row 0 has %s."
                .formatted(row, line.length(), columns));
      }
      for (int column = 0; column < columns; column++) {
        if ("#.SE*".indexOf(line.charAt(column)) < 0) {
          throw new BadInputException(
              "The maze has '%s' at row %s, column %s (counting from 0), but a cell is #, ., S or E."
                  .formatted(Character.toString(line.codePointAt(column)), row, column));
        }
      }
    }
    return Maze.of(
        rows.size(),
        columns,
        cell -> rows.get(cell.row()).charAt(cell.column()) == '#',
        find(rows, 'S', "start"),
        find(rows, 'E', "exit"));
  }

  static String write(Maze maze) {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < maze.rows(); row++) {
      text.append(row == 0 ? "" : "\n");
      for (int column = 0; column < maze.columns(); column++) {
        text.append(symbol(maze, new Cell(row, column)));
      }
    }
    return text.toString();
  }

  private static char symbol(Maze maze, Cell cell) {
    if (cell.equals(maze.start())) {
      return cell.equals(maze.exit()) ? '*' : 'S';
    }
    if (cell.equals(maze.exit())) {
      return 'E';
    }
    return maze.isWall(cell) ? '#' : '.';
  }

  private static Cell find(List<String> rows, char letter, String role) {
    Cell found = null;
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).length(); column++) {
        char symbol = rows.get(row).charAt(column);
        if (symbol == letter || symbol == '*') {
          Cell cell = new Cell(row, column);
          if (found != null) {
            throw new BadInputException(
                "The maze has one %s at %s and another at %s.".formatted(role, found, cell));
          }
          found = cell;
        }
      }
    }
    if (found == null) {
      throw new BadInputException("The maze has no " + role + ": mark it with " + letter + ".");
    }
    return found;
  }
}
