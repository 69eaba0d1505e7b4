package searchlab.puzzle;

import static searchlab.puzzle.SudokuUnits.CELLS;
import static searchlab.puzzle.SudokuUnits.cellName;
import static searchlab.puzzle.SudokuUnits.unitName;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds, without guessing, reasons why a sudoku has no solution, and puts them into words. */
final class SudokuProof {
  private static final int SPARSE = 56; // empty cells

  private SudokuProof() {}

  static Optional<String> whyImpossible(SudokuSheet givens) {
    Optional<String> clash = clash(givens);
    if (clash.isPresent()) {
      return clash;
    }
    SudokuSheet forced = new SudokuSheet(givens);
    Optional<String> reason = forced.propagate() ? crowding(forced) : Optional.of(deadEnd(forced));
    String opening =
        forced.equals(givens) ? "With these givens, " : "Once the forced digits are filled in, ";
    return reason.map(words -> opening + words + ".");
  }

  /**
   * Whether a nearly empty sheet has digits that crowd each other out. A search could wander below
   * such a sheet for millions of guesses; in a fuller one it finds out sooner than this test would.
   */
  static boolean isSparseAndCrowded(SudokuSheet sheet) {
    return sheet.emptyCells() >= SPARSE && crowding(sheet).isPresent();
  }

  /** What stopped {@link SudokuSheet#propagate} on this sheet. */
  static String deadEnd(SudokuSheet sheet) {
    for (int cell = 0; cell < 81; cell++) {
      if (sheet.digit(cell) == 0 && sheet.options(cell) == 0) {
        return "no digit fits at " + cellName(cell);
      }
    }
    for (int unit = 0; unit < SudokuUnits.COUNT; unit++) {
      for (int digit : members(sheet.missing(unit)).toArray()) {
        if (sheet.placesFor(digit, unit).isEmpty()) {
          return unitName(unit) + " has no place for its " + digit;
        }
      }
    }
    throw new IllegalStateException("This sheet is not a dead end.");
  }

  private static Optional<String> clash(SudokuSheet sheet) {
    for (int unit = 0; unit < SudokuUnits.COUNT; unit++) {
      Integer[] seenAt = new Integer[10];
      for (int cell : CELLS[unit]) {
        int digit = sheet.digit(cell);
        if (digit != 0 && seenAt[digit] != null) {
          return Optional.of(
              "There are two %ss in %s: at %s and at %s."
                  .formatted(digit, unitName(unit), cellName(seenAt[digit]), cellName(cell)));
        }
        seenAt[digit] = cell;
      }
    }
    return Optional.empty();
  }

  /** Looks for some digits that, between them, have fewer places in a unit than they need. */
  private static Optional<String> crowding(SudokuSheet sheet) {
    int[] placesOf = new int[SudokuSheet.ALL_DIGITS + 1]; // for each set of digits, a set of 0 to 8
    for (int unit = 0; unit < SudokuUnits.COUNT; unit++) {
      int missing = sheet.missing(unit);
      // This visits every subset of the missing digits, each after all of its own subsets.
      for (int some = -missing & missing; some != 0; some = (some - missing) & missing) {
        int lowest = Integer.lowestOneBit(some);
        placesOf[some] =
            some == lowest ? places(sheet, unit, some) : placesOf[lowest] | placesOf[some - lowest];
        if (Integer.bitCount(placesOf[some]) < Integer.bitCount(some)) {
          return Optional.of(crowded(unit, some, placesOf[some]));
        }
      }
    }
    return Optional.empty();
  }

  private static int places(SudokuSheet sheet, int unit, int digits) {
    int places = 0;
    for (int i = 0; i < 9; i++) {
      places |= (sheet.options(CELLS[unit][i]) & digits) == 0 ? 0 : 1 << i;
    }
    return places;
  }

  private static String crowded(int unit, int digits, int places) {
    return "the digits %s have only %s places in %s: at %s"
        .formatted(
            members(digits).mapToObj(Integer::toString).collect(Collectors.joining(", ")),
            Integer.bitCount(places),
            unitName(unit),
            members(places)
                .mapToObj(i -> cellName(CELLS[unit][i]))
                .collect(Collectors.joining(" and at ")));
  }

  private static IntStream members(int set) {
    return IntStream.rangeClosed(0, 9).filter(i -> (set & (1 << i)) != 0);
  }
}
