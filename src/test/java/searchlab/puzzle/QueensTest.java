package searchlab.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static searchlab.Refusals.assertRefused;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import searchlab.PublicData;
import searchlab.search.Backtracking;
import searchlab.search.BreadthFirst;
import searchlab.search.Log;
import searchlab.search.Problem;

class QueensTest {
  @Test
  void countsAsPublished() {
    for (List<String> row : PublicData.rows("figures/nqueens.tsv")) {
      int n = Integer.parseInt(row.get(0));
      if (n <= (PublicData.full() ? 15 : 11)) {
        assertEquals(Long.parseLong(row.get(1)), Backtracking.count(Queens.problem(n)).count());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void bothWaysFindWhatBruteForceFinds(int n) {
    List<List<Integer>> expected = new ArrayList<>();
    for (int code = 0; code < Math.pow(n, n); code++) {
      List<Integer> columns = new ArrayList<>();
      for (int rest = code; columns.size() < n; rest /= n) {
        columns.add(0, rest % n);
      }
      if (isPeaceful(columns)) {
        expected.add(columns);
      }
    }
    for (Problem<Queens> problem : List.of(Queens.problem(n), Queens.checkedAtLeaves(n))) {
      assertEquals(
          expected, Backtracking.all(problem).goals().stream().map(Queens::columns).toList());
      assertEquals(expected.size(), Backtracking.count(problem, new Log<>()).count());
    }
  }

  private static boolean isPeaceful(List<Integer> columns) {
    for (int row = 0; row < columns.size(); row++) {
      for (int above = 0; above < row; above++) {
        int apart = Math.abs(columns.get(row) - columns.get(above));
        if (apart == 0 || apart == row - above) {
          return false;
        }
      }
    }
    return true;
  }

  @Test
  void solvesABoardWiderThanHalfAnInt() {
    List<Integer> columns = Backtracking.first(Queens.problem(25)).goal().columns();
    assertEquals(25, columns.size());
    assertTrue(isPeaceful(columns));
  }

  /** Knuth gives 2,057 states for the tree of eight queens. */
  @Test
  void randomProbesEstimateTheTree() {
    assertEquals(2057, Backtracking.count(Queens.problem(8)).visited());
    assertEquals(2057, Backtracking.estimateSize(Queens.problem(8), 5000, 1), 100);
    assertEquals(1 + 4 + 16 + 64 + 256, Backtracking.estimateSize(Queens.checkedAtLeaves(4), 1, 1));
  }

  @Test
  void namesTheAttacker() {
    Log<Queens> log = new Log<>();
    Backtracking.first(Queens.problem(4), log);
    assertEquals(
        List.of(
            "VISIT empty",
            "VISIT 1",
            "REJECT column 1: same column as the queen in row 1, column 1",
            "REJECT column 2: same diagonal as the queen in row 1, column 1",
            "VISIT 1 3",
            "REJECT column 1: same column as the queen in row 1, column 1",
            "REJECT column 2: same diagonal as the queen in row 2, column 3"),
        log.lines.subList(0, 7));
  }

  @Test
  void boardsAreValues() {
    List<Queens> boards = Backtracking.all(Queens.problem(4)).goals();
    Queens again = BreadthFirst.search(Queens.problem(4)).goal();
    assertEquals(boards.get(0), again);
    assertEquals(boards.get(0).hashCode(), again.hashCode());
    assertNotEquals(boards.get(1), again);
    assertNotEquals(Queens.problem(4).start(), Queens.problem(5).start());
    assertEquals("2 4 1 3", again.toString());
    assertEquals(List.of("", "♛"), List.of(again.label(0, 0), again.label(0, 1)));
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 31, 260, 1_000_000})
  void refusesAbsurdSizes(int n) {
    assertRefused(() -> Queens.problem(n), "1 to 30", "not " + n);
    assertRefused(() -> Queens.checkedAtLeaves(n), "1 to 30");
  }
}
