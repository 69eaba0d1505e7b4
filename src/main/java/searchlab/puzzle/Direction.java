package searchlab.puzzle;

/** The four ways to step on a grid, in the order that a maze tries them unless told otherwise. */
public enum Direction {
  /** One column back. */
  LEFT("left", 0, -1),
  /** One row back. */
  UP("up", -1, 0),
  /** One column on. */
  RIGHT("right", 0, 1),
  /** One row on. */
  DOWN("down", 1, 0);

  private final String word;
  final int rows;
  final int columns;

  Direction(String word, int rows, int columns) {
    this.word = word;
    this.rows = rows;
    this.columns = columns;
  }

  @Override
  public String toString() {
    return word;
  }
}
