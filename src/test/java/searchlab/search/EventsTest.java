package searchlab.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The order of events, worked out by hand on a diamond: a to b or c, then to d. */
class EventsTest {
  private static final Map<String, Map<String, Integer>> ROADS =
      Map.of("a", Map.of("b", 1, "c", 2), "b", Map.of("d", 5), "c", Map.of("d", 1), "d", Map.of());

  private static void moves(String from, Moves<String> moves) {
    ROADS.get(from).keySet().stream()
        .sorted()
        .forEach(to -> moves.add(to, to, ROADS.get(from).get(to)));
  }

  private static void movesInto(String to, Moves<String> moves) {
    Stream.of("a", "b", "c")
        .filter(from -> ROADS.get(from).containsKey(to))
        .forEach(from -> moves.add(to, from));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "BREADTH_FIRST | REACH a, VISIT a, REACH b, REACH c, VISIT b, REACH d, VISIT c, SKIP d,"
            + " VISIT d, GOAL d",
        "DEPTH_FIRST | VISIT a, VISIT b, VISIT d, GOAL d",
        "DIJKSTRA | REACH a, VISIT a, REACH b, REACH c, VISIT b, REACH d, VISIT c, IMPROVE d,"
            + " VISIT d, GOAL d",
        "BIDIRECTIONAL | REACH a, TURN a, REACH d, TURN a, VISIT a, REACH b, REACH c, TURN a,"
            + " VISIT d, REACH b, GOAL b",
        "ITERATIVE_DEEPENING | ROUND a, VISIT a, CUT b, CUT c, UNDO a, ROUND a, VISIT a, VISIT b,"
            + " CUT d, UNDO b, VISIT c, CUT d, UNDO c, UNDO a, ROUND a, VISIT a, VISIT b, VISIT d,"
            + " GOAL d"
      })
  void stepsComeInOrder(Algorithm algorithm, String expected) {
    Log<String> log = new Log<>();
    algorithm.search(
        Problem.of("a", EventsTest::moves, "d"::equals).withWayBack("d", EventsTest::movesInto),
        log);
    assertEquals(expected, String.join(", ", log.lines));
  }

  @Test
  void countingGoesOnPastAGoal() {
    Log<String> log = new Log<>();
    Backtracking.count(Problem.of("a", EventsTest::moves, "d"::equals), log);
    assertEquals(
        "VISIT a, VISIT b, VISIT d, GOAL d, UNDO d, UNDO b, VISIT c, VISIT d, GOAL d, UNDO d,"
            + " UNDO c, UNDO a",
        String.join(", ", log.lines));
  }

  @Test
  void anEstimateThatIsTooHighCostsTheCheapestPath() {
    Problem<String> problem = Problem.of("a", EventsTest::moves, "d"::equals);
    assertEquals(3, BestFirst.aStar(problem).cost());
    assertEquals(6, BestFirst.aStar(problem.withEstimate(s -> s.equals("c") ? 9 : 0)).cost());
  }
}
