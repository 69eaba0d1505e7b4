package searchlab.puzzle;

/** A rectangle of cells that a search moves over, as much of it as a picture needs. */
public interface Grid {
  /** The height in cells. */
  int rows();

  /** The width in cells. */
  int columns();

  /** Whether a cell cannot be entered. Everything outside the rectangle is wall. */
  boolean isWall(Cell cell);

  /** What it costs to step into a cell that is not a wall. */
  default double cost(Cell cell) {
    return 1;
  }
}
