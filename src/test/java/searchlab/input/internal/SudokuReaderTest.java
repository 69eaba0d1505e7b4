package searchlab.input.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static searchlab.Refusals.assertRefused;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import searchlab.puzzle.Sudoku;

class SudokuReaderTest {
  // The first and the last row are empty, as the gaps between grids are.
  private static final String ROWS =
      """
      .........
      ..3.1...9
      45.....2.
      .1.9.3...
      ....2....
      8..4...6.
      .7....3..
      2...5...1
      .........
      """;
  private static final String LINE = ROWS.replace("\n", "");
  private static final Sudoku PUZZLE = Sudoku.of(ROWS);
  private static final String CSV = each("$1,").replace(",\n", "\n").replace(".", "");

  private static String each(String replacement) {
    return ROWS.replaceAll("(.)", replacement);
  }

  private static String ruled(String row, String rule) {
    String rows = ROWS.replaceAll("(.)(.)(.)(.)(.)(.)(.)(.)(.)", row);
    return rule + "\n" + rows.replaceAll("(.*\n.*\n.*\n)", "$1" + rule + "\n");
  }

  @Test
  void readsEveryStyleAloneAndInARun() {
    String boxes = ruled("| $1 $2 $3 | $4 $5 $6 | $7 $8 $9 |", "+-------+-------+-------+");
    Stream.of(
            ROWS,
            LINE + "\n",
            LINE.replace('.', '0') + ":12\n",
            "7," + LINE + "," + "123456789".repeat(9) + "\n",
            LINE + "  # easy\n",
            LINE.replaceAll("(.)", "$1,").replace(".", "") + "\n",
            "Grid 01\n" + ROWS.replace('.', '0'),
            ROWS.replace('.', '-'),
            each("$1 ").replace('.', '_') + "\n",
            each("$1;").replace(".", "0").replace(";", ",0;"),
            each("$1\t").replace(".", ""),
            CSV,
            boxes,
            boxes.replace('.', ' '),
            ruled("$1$2$3|$4$5$6|$7$8$9", "-----------"),
            ruled("$1$2$3 $4$5$6 $7$8$9", "").replace('.', '0'),
            ruled("║$1 $2 $3│$4 $5 $6│$7 $8 $9║", "╟─────┼─────┼─────╢"))
        .forEach(
            text -> {
              assertEquals(List.of(PUZZLE), Read.sudokus(text), text);
              assertEquals(List.of(PUZZLE, PUZZLE), Read.sudokus(text + text), text);
            });
  }

  @Test
  void readsAnArrayLiteral() {
    String rows = each("$1,").replace('.', '0').replaceAll("(.+),\n", "  [$1],\n");
    assertEquals(List.of(PUZZLE), Read.sudokus("board = [\n" + rows + "]"));
  }

  @Test
  void tellsEmptyRowsFromGapsOrSaysThatItCannot() {
    String gap = ",,,,,,,,\n";
    String full = CSV.replaceAll("(?m)^,{8}$", "9,,,,,,,,");
    Sudoku filled = Sudoku.of(ROWS.replace(".........", "9........"));
    assertEquals(
        List.of(filled, filled), Read.sudokus("Title,,\n" + gap + full + gap + full + gap));
    assertRefused(() -> Read.sudokus(gap + CSV), "line 1", "a gap or a row");
  }

  @Test
  void refusesDamageWhereItIs() {
    assertRefused(() -> Read.sudokus(ROWS.replace("45", "4k")), "line 3, column 2", "\"k\"");
    assertRefused(() -> Read.sudokus(ROWS.replace("45", "4")), "line 3", "8 cells");
    assertRefused(() -> Read.sudokus(ROWS.substring(10)), "line 8", "each sudoku has 9");
    assertRefused(() -> Read.sudokus(LINE + "\n" + LINE + "1"), "line 2, column 82", "82 cells");
    assertRefused(() -> Read.sudokus(LINE + "\n" + LINE.replace("45.", "why")), "line 2", "\"w\"");
    assertRefused(() -> Read.sudokus(LINE.substring(1) + "," + "123456789".repeat(9)), "80 cells");
    assertRefused(() -> Read.sudokus("Only a title"), "no sudoku", "Only a title");
  }
}
