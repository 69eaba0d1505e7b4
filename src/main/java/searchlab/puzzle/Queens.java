package searchlab.puzzle;

import java.util.List;
import java.util.stream.IntStream;
import searchlab.search.BadInputException;
import searchlab.search.Moves;
import searchlab.search.Problem;

/**
 * Put n queens on an n by n board so that none attacks another. A state has one queen in each of
 * its first few rows, and is written as their columns. Text counts rows and columns from 1.
 *
 * <pre>{@code
 * Backtracking.first(Queens.problem(4)).goal(); // => 2 4 1 3
 * Backtracking.count(Queens.problem(8)).count(); // => 92
 * }</pre>
 */
public final class Queens implements Board {
  private static final int MAX_SIZE = 30; // a row must fit the bits of an int
  private static final long STATE_LIMIT = 200_000_000; // 15 queens take 171 million
  private static final String[] MOVE_NAMES =
      IntStream.rangeClosed(1, MAX_SIZE).mapToObj(c -> "column " + c).toArray(String[]::new);

  private final Queens before; // the board without its newest queen; null if it is empty
  private final byte size;
  private final byte placed;
  private final byte newest; // the column of the queen in row placed - 1

  // Bit c is set if a queen attacks column c of the next row from this direction.
  private final int straight;
  private final int fromLeft;
  private final int fromRight;

  private Queens(int size) {
    if (size < 1 || size > MAX_SIZE) {
      throw new BadInputException(
          "The number of queens must be 1 to " + MAX_SIZE + ", not " + size + ".");
    }
    this.before = null;
    this.size = (byte) size;
    this.placed = 0;
    this.newest = 0;
    this.straight = 0;
    this.fromLeft = 0;
    this.fromRight = 0;
  }

  /** One more queen. With each row, an attack along a diagonal moves one column over. */
  private Queens(Queens before, int column) {
    this.before = before;
    this.size = before.size;
    this.placed = (byte) (before.placed + 1);
    this.newest = (byte) column;
    this.straight = before.straight | (1 << column);
    this.fromLeft = (before.fromLeft | (1 << column)) << 1;
    this.fromRight = (before.fromRight | (1 << column)) >>> 1;
  }

  /** Places each queen only where none attacks it. The size is 1 to 30. */
  public static Problem<Queens> problem(int n) {
    return Problem.of(new Queens(n), Queens::safeMoves, Queens::isFull)
        .asTree()
        .withStateLimit(STATE_LIMIT);
  }

  /** Places queens anywhere in their rows, and looks for attacks only when the board is full. */
  public static Problem<Queens> checkedAtLeaves(int n) {
    return Problem.of(new Queens(n), Queens::allMoves, board -> board.isFull() && board.isSafe())
        .asTree()
        .withStateLimit(STATE_LIMIT);
  }

  /** Offers every column of the next row. */
  private void allMoves(Moves<Queens> moves) {
    for (int column = 0; column < size && !isFull(); column++) {
      moves.add(MOVE_NAMES[column], new Queens(this, column));
    }
  }

  /** Offers the columns of the next row that no queen attacks. */
  private void safeMoves(Moves<Queens> moves) {
    int columns = isFull() ? 0 : (1 << size) - 1; // one bit for each column
    if (!moves.wantsReasons()) {
      columns &= ~attacked(); // nobody asks why, so drop the bad ones all at once
    }
    for (; columns != 0; columns &= columns - 1) {
      int column = Integer.numberOfTrailingZeros(columns);
      if (isAttacked(column)) {
        moves.reject(MOVE_NAMES[column], attackOn(column));
      } else {
        moves.add(MOVE_NAMES[column], new Queens(this, column));
      }
    }
  }

  private int attacked() {
    return straight | fromLeft | fromRight;
  }

  private boolean isAttacked(int column) {
    return (attacked() & (1 << column)) != 0;
  }

  private boolean isFull() {
    return placed == size;
  }

  private boolean isSafe() {
    return before == null || (!before.isAttacked(newest) && before.isSafe());
  }

  /** Names the nearest queen that attacks this column of the next row. */
  private String attackOn(int column) {
    Queens queen = this;
    while (queen.newest != column && Math.abs(queen.newest - column) != placed + 1 - queen.placed) {
      queen = queen.before;
    }
    String line = queen.newest == column ? "same column" : "same diagonal";
    return line + " as the queen in row " + queen.placed + ", column " + (queen.newest + 1);
  }

  /** The column of each queen, from the top row down, counting from 0. */
  public List<Integer> columns() {
    Integer[] columns = new Integer[placed];
    for (Queens queen = this; queen.before != null; queen = queen.before) {
      columns[queen.placed - 1] = (int) queen.newest;
    }
    return List.of(columns);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public String label(int row, int column) {
    return row < placed && columns().get(row) == column ? "♛" : "";
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Queens board
        && size == board.size
        && placed == board.placed
        && newest == board.newest
        && (before == null || before.equals(board.before));
  }

  @Override
  public int hashCode() {
    return before == null ? size : 31 * before.hashCode() + newest + 1;
  }

  /** The queens' columns from 1, such as "2 4 1"; "empty" before the first. */
  @Override
  public String toString() {
    if (placed == 0) {
      return "empty";
    }
    return (placed == 1 ? "" : before + " ") + (newest + 1);
  }
}
