package searchlab.puzzle;

/** A square of a grid. Rows count down and columns count right, both from 0. */
public record Cell(int row, int column) {
  /** The cell one step away. */
  public Cell step(Direction direction) {
    return new Cell(row + direction.rows, column + direction.columns);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Cell cell && row == cell.row && column == cell.column;
  }

  // A record's own hash code is the same for (0, 31) and (1, 0), and so on all over a grid.
  @Override
  public int hashCode() {
    return row * 65_599 + column;
  }

  @Override
  public String toString() {
    return "(" + row + ", " + column + ")";
  }
}
