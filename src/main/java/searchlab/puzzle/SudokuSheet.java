package searchlab.puzzle;

import static searchlab.puzzle.SudokuUnits.BOX;
import static searchlab.puzzle.SudokuUnits.CELLS;
import static searchlab.puzzle.SudokuUnits.COLUMN;
import static searchlab.puzzle.SudokuUnits.ROW;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A sudoku grid to write on. A set of digits is an int in which bit d stands for the digit d. */
final class SudokuSheet {
  static final int ALL_DIGITS = 0b11_1111_1110;

  private final byte[] digits; // 0 for an empty cell
  private final short[] used; // the set of digits in each unit
  private final short[] options; // the set that each cell allows; read far more than it changes
  private int empty;

  /** One digit to try in one cell. */
  record Guess(int cell, int digit) {}

  SudokuSheet() {
    digits = new byte[81];
    used = new short[SudokuUnits.COUNT];
    options = new short[81];
    Arrays.fill(options, (short) ALL_DIGITS);
    empty = 81;
  }

  SudokuSheet(SudokuSheet original) {
    digits = original.digits.clone();
    used = original.used.clone();
    options = original.options.clone();
    empty = original.empty;
  }

  /** A copy with one more digit. */
  SudokuSheet with(int cell, int digit) {
    SudokuSheet copy = new SudokuSheet(this);
    copy.write(cell, digit);
    return copy;
  }

  void write(int cell, int digit) {
    short bit = (short) (1 << digit);
    digits[cell] = (byte) digit;
    options[cell] = 0;
    use(ROW[cell], bit);
    use(COLUMN[cell], bit);
    use(BOX[cell], bit);
    empty--;
  }

  private void use(int unit, short bit) {
    used[unit] |= bit;
    for (int cell : CELLS[unit]) {
      options[cell] &= (short) ~bit;
    }
  }

  int digit(int cell) {
    return digits[cell];
  }

  /** The digits that may go in a cell; none if it is filled. */
  int options(int cell) {
    return options[cell];
  }

  /** The digits that a unit still needs. */
  int missing(int unit) {
    return ALL_DIGITS & ~used[unit];
  }

  boolean allows(int cell, int digit) {
    return (options(cell) & (1 << digit)) != 0;
  }

  /** Names the unit that keeps a digit out of an empty cell. */
  String whyNot(int cell, int digit) {
    int unit = has(ROW[cell], digit) ? ROW[cell] : COLUMN[cell];
    return SudokuUnits.unitName(has(unit, digit) ? unit : BOX[cell]) + " has its " + digit;
  }

  private boolean has(int unit, int digit) {
    return (used[unit] & (1 << digit)) != 0;
  }

  int emptyCells() {
    return empty;
  }

  boolean isFull() {
    return empty == 0;
  }

  boolean isSolved() {
    int unit = 0;
    while (unit < SudokuUnits.COUNT && missing(unit) == 0) {
      unit++;
    }
    return unit == SudokuUnits.COUNT;
  }

  /** The first empty cell, or 81 if there is none. */
  int firstEmptyCell() {
    int cell = 0;
    while (cell < 81 && digits[cell] != 0) {
      cell++;
    }
    return cell;
  }

  /** The first of the empty cells that allow the fewest digits, or 81 if there is none. */
  int cellWithFewestOptions() {
    int best = 81;
    int fewest = 10;
    for (int cell = 0; cell < 81 && fewest > 0; cell++) {
      if (digits[cell] == 0 && Integer.bitCount(options(cell)) < fewest) {
        best = cell;
        fewest = Integer.bitCount(options(cell));
      }
    }
    return best;
  }

  /**
   * The fewest guesses of which exactly one must be right: the digits for one cell, or the places
   * for one digit in a unit. Without the second kind, a nearly empty grid can hide a plain
   * contradiction behind billions of guesses made elsewhere.
   */
  List<Guess> narrowestChoice() {
    if (isFull() || SudokuProof.isSparseAndCrowded(this)) {
      return List.of();
    }
    List<Guess> best = digitsFor(cellWithFewestOptions());
    for (int unit = 0; unit < SudokuUnits.COUNT && best.size() > 2; unit++) {
      for (int digit = 1; digit <= 9; digit++) {
        List<Guess> places = has(unit, digit) ? best : placesFor(digit, unit);
        best = places.size() < best.size() ? places : best;
      }
    }
    return best;
  }

  private List<Guess> digitsFor(int cell) {
    List<Guess> guesses = new ArrayList<>();
    for (int left = options(cell); left != 0; left &= left - 1) {
      guesses.add(new Guess(cell, Integer.numberOfTrailingZeros(left)));
    }
    return guesses;
  }

  List<Guess> placesFor(int digit, int unit) {
    List<Guess> guesses = new ArrayList<>();
    for (int cell : CELLS[unit]) {
      if (allows(cell, digit)) {
        guesses.add(new Guess(cell, digit));
      }
    }
    return guesses;
  }

  /** Writes forced digits until no more are forced. False if that runs into a dead end. */
  boolean propagate() {
    int emptyBefore;
    do {
      emptyBefore = empty;
      if (!fillCellsWithOneDigit() || !fillDigitsWithOnePlace()) {
        return false;
      }
    } while (empty < emptyBefore);
    return true;
  }

  /** Fills each cell that allows only one digit. False if some cell allows none. */
  private boolean fillCellsWithOneDigit() {
    for (int cell = 0; cell < 81; cell++) {
      if ((options[cell] | digits[cell]) == 0) {
        return false;
      }
      if (Integer.bitCount(options[cell]) == 1) {
        write(cell, Integer.numberOfTrailingZeros(options[cell]));
      }
    }
    return true;
  }

  /** Writes each digit that has only one place in a unit. False if some digit has none. */
  private boolean fillDigitsWithOnePlace() {
    for (int unit = 0; unit < SudokuUnits.COUNT; unit++) {
      int once = 0; // the digits with at least one place
      int twice = 0; // and those with at least two
      for (int cell : CELLS[unit]) {
        twice |= once & options(cell);
        once |= options(cell);
      }
      if (once != missing(unit)) {
        return false;
      }
      for (int i = 0; i < 9 && once != twice; i++) {
        int forced = options(CELLS[unit][i]) & ~twice;
        if (forced != 0) {
          write(CELLS[unit][i], Integer.numberOfTrailingZeros(forced));
        }
      }
    }
    return true;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof SudokuSheet sheet && Arrays.equals(digits, sheet.digits);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(digits);
  }
}
