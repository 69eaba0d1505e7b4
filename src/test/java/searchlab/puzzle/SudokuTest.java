package searchlab.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static searchlab.Refusals.assertMentions;
import static searchlab.Refusals.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import searchlab.PublicData;
import searchlab.search.Backtracking;
import searchlab.search.Log;
import searchlab.search.Outcome;
import searchlab.search.Result;

class SudokuTest {
  /** A full grid: each row is the one above, shifted. */
  private static final String FULL =
      IntStream.range(0, 81)
          .mapToObj(i -> "" + ((i / 9 * 3 + i / 27 + i % 9) % 9 + 1))
          .collect(Collectors.joining());

  private static Sudoku beginning(String cells) {
    return Sudoku.of(cells + ".".repeat(81 - cells.length()));
  }

  /** Empties some cells, and half the time writes one digit at random. */
  private static char[] puzzle(long seed, int holes) {
    Random random = new Random(seed);
    char[] cells = FULL.toCharArray();
    random.ints(holes, 0, 81).forEach(cell -> cells[cell] = '.');
    if (random.nextBoolean()) {
      cells[random.nextInt(81)] = (char) ('1' + random.nextInt(9));
    }
    return cells;
  }

  private static boolean fits(char[] cells, int a) {
    for (int b = 0; b < 81; b++) {
      boolean sameBox = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
      if (a != b && cells[a] == cells[b] && (a / 9 == b / 9 || a % 9 == b % 9 || sameBox)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isConsistent(char[] cells) {
    return IntStream.range(0, 81).allMatch(cell -> cells[cell] == '.' || fits(cells, cell));
  }

  private static List<String> bruteForce(char[] cells) {
    int cell = new String(cells).indexOf('.');
    if (cell < 0) {
      return List.of(new String(cells));
    }
    List<String> solutions = new ArrayList<>();
    for (cells[cell] = '1'; cells[cell] <= '9'; cells[cell]++) {
      solutions.addAll(fits(cells, cell) ? bruteForce(cells) : List.of());
    }
    cells[cell] = '.';
    return solutions;
  }

  @Property(seed = "1", tries = 150)
  void everyStrategyFindsWhatBruteForceFinds(
      @ForAll long seed, @ForAll @IntRange(max = 75) int holes) {
    char[] cells = puzzle(seed, holes);
    List<String> expected = isConsistent(cells) ? bruteForce(cells) : List.of();
    Sudoku sudoku = Sudoku.of(new String(cells));
    for (Sudoku.Strategy strategy : Sudoku.Strategy.values()) {
      if (strategy != Sudoku.Strategy.AT_LEAVES || holes <= 4) {
        List<Sudoku> goals = Backtracking.all(sudoku.problem(strategy), new Log<>()).goals();
        assertEquals(expected, goals.stream().map(Sudoku::toString).sorted().toList());
      }
    }
  }

  /** Seventeen or so digits thrown in at random: the kind on which plain search gets lost. */
  @Test
  void answersSparsePuzzles() {
    Random random = new Random(1);
    for (int i = 0; i < (PublicData.full() ? 100_000 : 2000); i++) {
      char[] cells = ".".repeat(81).toCharArray();
      for (int cell : random.ints(14 + random.nextInt(14), 0, 81).toArray()) {
        cells[cell] = (char) ('1' + random.nextInt(9));
        cells[cell] = fits(cells, cell) ? cells[cell] : '.';
      }
      String givens = new String(cells);
      Result<Sudoku> result = Backtracking.first(Sudoku.of(givens).problem());
      assertFalse(result.stopped(), givens);
      for (Sudoku goal : result.goals()) {
        assertTrue(goal.toString().matches(givens) && isConsistent(goal.toString().toCharArray()));
      }
    }
  }

  @Test
  void doesNotWanderBelowAGuessThatCrowdsDigitsOut() {
    Sudoku sparse =
        beginning(
            "2.....................4...1..9.....7........4.6...4..8..........87.1.5........9");
    assertTrue(Backtracking.first(sparse.problem().withStateLimit(1000)).found());
  }

  @Test
  void solvesTheHardPuzzlesAsPublished() throws IOException {
    assertEquals(
        Files.readAllLines(PublicData.path("sudoku/top95.solutions.txt")),
        Files.readAllLines(PublicData.path("sudoku/top95.txt")).stream()
            .map(line -> Backtracking.first(Sudoku.of(line).problem()).goal().toString())
            .toList());
  }

  @Test
  void explainsWhatIsImpossible() {
    assertMentions(
        beginning("5.........5").whyImpossible().orElseThrow(),
        "two 5s in the top left box",
        "row 2, column 2");
    assertMentions(
        beginning("12345678.........9").whyImpossible().orElseThrow(),
        "no digit fits at row 1, column 9");
    assertMentions(
        beginning("......234" + "1........" + "...1.....").whyImpossible().orElseThrow(),
        "row 1 has no place for its 1");
    assertMentions(
        beginning("......4.." + "123......" + "...123...").whyImpossible().orElseThrow(),
        "digits 1, 2, 3 have only 2 places in row 1");
    assertTrue(beginning("").whyImpossible().isEmpty());
  }

  @Test
  void namesMovesAndRejections() {
    Log<Sudoku> log = new Log<>();
    Result<Sudoku> result =
        Backtracking.first(beginning(".1.......2").problem(Sudoku.Strategy.EARLY), log);
    assertEquals(
        List.of(
            "REJECT 1 at row 1, column 1: row 1 has its 1",
            "REJECT 2 at row 1, column 1: column 1 has its 2"),
        log.lines.subList(1, 3));
    assertEquals("3 at row 1, column 1", result.moves().get(0));
  }

  @Test
  void countingTheEmptyGridStopsAtItsLimit() {
    assertEquals(Outcome.STATE_LIMIT, Backtracking.count(beginning("").problem()).outcome());
  }

  @Test
  void readsAndRefuses() {
    Sudoku spaced = Sudoku.of("1 0\t3\r\n" + "0".repeat(78));
    assertEquals(beginning("1.3"), spaced);
    assertEquals(beginning("1.3").hashCode(), spaced.hashCode());
    assertEquals(List.of("", "3"), List.of(spaced.label(0, 1), spaced.label(0, 2)));
    assertRefused(() -> Sudoku.of("123"), "81 cells, not 3");
    assertRefused(() -> Sudoku.of(".".repeat(82)), "not 82");
    assertRefused(() -> beginning("..........x"), "'x' at row 2, column 2");
  }
}
