package searchlab.puzzle;

import java.util.Arrays;

/**
 * The shape of a sudoku, and names for its parts. Cells are 0 to 80, row by row. A unit is nine
 * cells that must all differ: units 0 to 8 are the rows, 9 to 17 the columns, 18 to 26 the boxes.
 */
final class SudokuUnits {
  static final int COUNT = 27;
  static final int[][] CELLS = new int[COUNT][9];
  static final int[] ROW = new int[81];
  static final int[] COLUMN = new int[81];
  static final int[] BOX = new int[81];
  private static final String[] MOVE_NAMES = new String[81 * 9];

  static {
    for (int cell = 0; cell < 81; cell++) {
      int row = cell / 9;
      int column = cell % 9;
      ROW[cell] = row;
      COLUMN[cell] = 9 + column;
      BOX[cell] = 18 + row / 3 * 3 + column / 3;
      CELLS[ROW[cell]][column] = cell;
      CELLS[COLUMN[cell]][row] = cell;
      CELLS[BOX[cell]][row % 3 * 3 + column % 3] = cell;
    }
    Arrays.setAll(MOVE_NAMES, i -> (i % 9 + 1) + " at " + cellName(i / 9));
  }

  private SudokuUnits() {}

  static String moveName(int cell, int digit) {
    return MOVE_NAMES[9 * cell + digit - 1];
  }

  static String cellName(int cell) {
    return "row " + (cell / 9 + 1) + ", column " + (cell % 9 + 1);
  }

  static String unitName(int unit) {
    if (unit < 18) {
      return (unit < 9 ? "row " : "column ") + (unit % 9 + 1);
    }
    String[] boxes = {
      "top left", "top middle", "top right",
      "middle left", "centre", "middle right",
      "bottom left", "bottom middle", "bottom right"
    };
    return "the " + boxes[unit - 18] + " box";
  }
}
