package searchlab.puzzle;

import java.util.Optional;
import java.util.function.BiConsumer;
import searchlab.search.BadInputException;
import searchlab.search.Moves;
import searchlab.search.Problem;

/**
 * A sudoku, partly or wholly filled in. It never changes. Text counts rows and columns from 1.
 *
 * <pre>{@code
 * var sudoku = Sudoku.of("123456789" + ".".repeat(72));
 * Backtracking.first(sudoku.problem()).goal().label(0, 8); // => 9
 * Sudoku.of("55" + ".".repeat(79)).whyImpossible().get(); // => There are two 5s in row 1: at row 1, column 1 and at row 1, column 2.
 * }</pre>
 */
public final class Sudoku implements Board {
  private static final long PROPAGATING_STATE_LIMIT = 1_000_000; // its states are dear

  private final SudokuSheet sheet; // never written to once it is here

  /** Ways to search, each pruning more than the one before. All find the same solutions. */
  public enum Strategy {
    /** Tries every digit in the first empty cell, and checks only a full grid. */
    AT_LEAVES,
    /** Tries in the first empty cell only the digits that its row, column and box allow. */
    EARLY,
    /** The same, but in the cell that allows the fewest digits. */
    MOST_CONSTRAINED,
    /** Makes the narrowest choice, then fills in every digit that it forces. */
    PROPAGATE
  }

  private Sudoku(SudokuSheet sheet) {
    this.sheet = sheet;
  }

  /** Reads 81 cells row by row: 1 to 9, and 0 or a dot for an empty one. Ignores white space. */
  public static Sudoku of(String cells) {
    int[] symbols = cells.codePoints().filter(c -> !Character.isWhitespace(c)).toArray();
    SudokuSheet sheet = new SudokuSheet();
    for (int cell = 0; cell < Math.min(symbols.length, 81); cell++) {
      int symbol = symbols[cell];
      if (symbol >= '1' && symbol <= '9') {
        sheet.write(cell, symbol - '0');
      } else if (symbol != '0' && symbol != '.') {
        throw new BadInputException(
            "The sudoku has '%s' at %s, but a cell is 1 to 9, or 0 or a dot if it is empty."
                .formatted(Character.toString(symbol), SudokuUnits.cellName(cell)));
      }
    }
    if (symbols.length != 81) {
      throw new BadInputException("A sudoku has 81 cells, not " + symbols.length + ".");
    }
    return new Sudoku(sheet);
  }

  /** Filling in the grid by the best strategy, {@link Strategy#PROPAGATE}. */
  public Problem<Sudoku> problem() {
    return problem(Strategy.PROPAGATE);
  }

  /** Filling in the grid. If {@link #whyImpossible} has a reason, there is no move to try. */
  public Problem<Sudoku> problem(Strategy strategy) {
    Optional<String> reason = whyImpossible();
    if (reason.isPresent()) {
      return Problem.of(this, Impossible.moves(reason.get()), sudoku -> false);
    }
    return switch (strategy) {
      case AT_LEAVES -> Problem.of(this, Sudoku::anyDigit, s -> s.sheet.isSolved()).asTree();
      case EARLY -> filling(Sudoku::firstCell);
      case MOST_CONSTRAINED -> filling(Sudoku::mostConstrainedCell);
      case PROPAGATE -> filling(Sudoku::propagating).withStateLimit(PROPAGATING_STATE_LIMIT);
    };
  }

  /**
   * Why there can be no solution, where that shows without guessing: givens that clash, or a
   * contradiction among the digits that they force. If it is empty, only a search can tell.
   */
  public Optional<String> whyImpossible() {
    return SudokuProof.whyImpossible(sheet);
  }

  private Problem<Sudoku> filling(BiConsumer<Sudoku, Moves<Sudoku>> moves) {
    return Problem.of(this, moves, sudoku -> sudoku.sheet.isFull()).asTree();
  }

  /** Offers all nine digits for the first empty cell. */
  private void anyDigit(Moves<Sudoku> moves) {
    int cell = sheet.firstEmptyCell();
    for (int digit = 1; digit <= 9 && !sheet.isFull(); digit++) {
      moves.add(SudokuUnits.moveName(cell, digit), new Sudoku(sheet.with(cell, digit)));
    }
  }

  private void firstCell(Moves<Sudoku> moves) {
    allowedDigits(sheet.firstEmptyCell(), moves);
  }

  private void mostConstrainedCell(Moves<Sudoku> moves) {
    allowedDigits(sheet.cellWithFewestOptions(), moves);
  }

  /** Offers the digits that the cell's row, column and box do not have yet. */
  private void allowedDigits(int cell, Moves<Sudoku> moves) {
    for (int digit = 1; digit <= 9 && !sheet.isFull(); digit++) {
      if (sheet.allows(cell, digit)) {
        moves.add(SudokuUnits.moveName(cell, digit), new Sudoku(sheet.with(cell, digit)));
      } else if (moves.wantsReasons()) {
        moves.reject(SudokuUnits.moveName(cell, digit), sheet.whyNot(cell, digit));
      }
    }
  }

  /** Offers each way to make the narrowest choice, with all that follows from it filled in. */
  private void propagating(Moves<Sudoku> moves) {
    for (SudokuSheet.Guess guess : sheet.narrowestChoice()) {
      String name = SudokuUnits.moveName(guess.cell(), guess.digit());
      SudokuSheet next = sheet.with(guess.cell(), guess.digit());
      if (next.propagate()) {
        moves.add(name, new Sudoku(next));
      } else if (moves.wantsReasons()) {
        moves.reject(name, "then " + SudokuProof.deadEnd(next));
      }
    }
  }

  @Override
  public int size() {
    return 9;
  }

  @Override
  public int blockSize() {
    return 3;
  }

  @Override
  public String label(int row, int column) {
    int digit = sheet.digit(9 * row + column);
    return digit == 0 ? "" : Integer.toString(digit);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Sudoku sudoku && sheet.equals(sudoku.sheet);
  }

  @Override
  public int hashCode() {
    return sheet.hashCode();
  }

  /** The 81 cells on one line, with a dot for an empty one. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(81);
    for (int cell = 0; cell < 81; cell++) {
      text.append(".123456789".charAt(sheet.digit(cell)));
    }
    return text.toString();
  }
}
