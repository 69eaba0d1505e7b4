package searchlab.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static searchlab.Refusals.assertRefused;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlab.PublicData;
import searchlab.search.Backtracking;
import searchlab.search.Log;

class DivisibleDigitsTest {
  @ParameterizedTest
  @CsvSource({
    "1, 12965408, 126",
    "2, 2076543, 45",
    "3, 3816547290, 99",
    "4, 48965, 59",
    "5, 5612047, 51",
    "6, 6812043, 48",
    "7, 783204165, 134",
    "8, 801654723, 56",
    "9, 92765408, 88"
  })
  void findsTheKnownAnswers(int first, long largest, long prefixes) {
    assertEquals(largest, DivisibleDigits.largest(first));
    assertEquals(prefixes, Backtracking.count(DivisibleDigits.problem(first)).count());
  }

  @Test
  void countsThePolydivisibleNumbers() {
    List<BigInteger> all = Backtracking.all(DivisibleDigits.polydivisible()).goals();
    assertEquals(20_456, all.size());
    assertEquals(25, Collections.max(all).toString().length());
  }

  @Test
  void countsThemByLengthAsPublished() {
    List<List<String>> published = PublicData.rows("figures/polydivisible.tsv");
    Map<Integer, Long> counts =
        Backtracking.all(DivisibleDigits.polydivisible()).goals().stream()
            .collect(Collectors.groupingBy(n -> n.toString().length(), Collectors.counting()));
    for (List<String> row : published) {
      assertEquals(Long.valueOf(row.get(1)), counts.getOrDefault(Integer.valueOf(row.get(0)), 0L));
    }
  }

  @Test
  void saysWhyADigitIsRejected() {
    Log<BigInteger> log = new Log<>();
    Backtracking.count(DivisibleDigits.problem(1), log);
    assertTrue(log.lines.contains("REJECT append 1: 1 is used already"));
    assertTrue(log.lines.contains("REJECT append 3: 13 is not a multiple of 2"));
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 10})
  void refusesABadFirstDigit(int digit) {
    assertRefused(() -> DivisibleDigits.problem(digit), "1 to 9", "not " + digit);
  }
}
