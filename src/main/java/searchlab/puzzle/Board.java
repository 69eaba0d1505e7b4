package searchlab.puzzle;

/** A state that can be drawn as a board of squares. Pictures and the player draw any such state. */
public interface Board {
  /** The number of squares along each side. */
  int size();

  /** What stands on a square, counting from 0; empty if nothing does. */
  String label(int row, int column);

  /** The side of the blocks that get a heavier border, as in sudoku; 1 for none. */
  default int blockSize() {
    return 1;
  }
}
