package searchlab.puzzle;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * A maze's cells, one byte each: a bit for whether it is open, and one for each open neighbour. A
 * search then reads a cell's ways out at once, where four tests for a wall would each be a branch
 * that the processor cannot predict.
 */
final class Passages {
  static final int EVERY_WAY = 0b1111;
  private static final int OPEN = 0b1_0000;
  private static final Direction[] DIRECTIONS = Direction.values();

  private final int columns;
  private final byte[] cells; // ringed by walls, so that every cell has four neighbours

  Passages(int rows, int columns, Predicate<Cell> isWall) {
    this.columns = columns;
    this.cells = new byte[(rows + 2) * (columns + 2)];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        if (!isWall.test(new Cell(row, column))) {
          open(row, column);
        }
      }
    }
  }

  private void open(int row, int column) {
    set(row, column, OPEN);
    for (Direction direction : DIRECTIONS) {
      set(row - direction.rows, column - direction.columns, bitOf(direction));
    }
  }

  private void set(int row, int column, int bit) {
    cells[index(row, column)] |= (byte) bit;
  }

  /** For each value of {@link #waysOut}, its directions in this order. */
  static Direction[][] inOrder(List<Direction> order) {
    Direction[][] orders = new Direction[EVERY_WAY + 1][];
    Arrays.setAll(
        orders,
        ways -> order.stream().filter(d -> (ways & bitOf(d)) != 0).toArray(Direction[]::new));
    return orders;
  }

  boolean isOpen(Cell cell) {
    return (cells[index(cell.row(), cell.column())] & OPEN) != 0;
  }

  /** The directions in which a cell has an open neighbour, as bits. */
  int waysOut(Cell cell) {
    return cells[index(cell.row(), cell.column())] & EVERY_WAY;
  }

  @SuppressWarnings("EnumOrdinal") // The bits are never stored outside this class.
  private static int bitOf(Direction direction) {
    return 1 << direction.ordinal();
  }

  private int index(int row, int column) {
    return (row + 1) * (columns + 2) + column + 1;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Passages that
        && columns == that.columns
        && Arrays.equals(cells, that.cells);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }
}
