package searchlab.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static searchlab.Refusals.assertMentions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlab.internal.Progress;
import searchlab.puzzle.Maze;

class LimitsTest {
  /** Endless both ways, and the two ends never meet. */
  private static Problem<Long> endless(Runnable onMove) {
    return Problem.<Long>of(
            1L,
            (n, moves) -> {
              onMove.run();
              moves.add("up", n + 1);
            },
            n -> n == 0)
        .withWayBack(0L, (n, moves) -> moves.add("up", n - 1));
  }

  @AfterEach
  void tidy() {
    Thread.interrupted();
    Progress.reportTo(null);
  }

  @ParameterizedTest
  @EnumSource
  void stopsAtTheStateLimit(Algorithm algorithm) {
    Result<Long> result = algorithm.search(endless(() -> {}).withStateLimit(1000));
    assertEquals(Outcome.STATE_LIMIT, result.outcome());
    assertEquals(1001, result.reached());
    assertMentions(result.toString(), "1,000 states", "withStateLimit");
    assertThrows(SearchStoppedException.class, result::found);
    assertThrows(SearchStoppedException.class, result::count);
    assertThrows(SearchStoppedException.class, result::path);
    assertThrows(SearchStoppedException.class, result::moves);
    assertThrows(SearchStoppedException.class, result::cost);
    assertThrows(SearchStoppedException.class, result::goals);
  }

  @ParameterizedTest
  @EnumSource
  void stopsAtTheDepthLimit(Algorithm algorithm) {
    Result<Long> result = algorithm.search(endless(() -> {}).withDepthLimit(30));
    assertEquals(Outcome.DEPTH_LIMIT, result.outcome());
    assertMentions(result.toString(), "30 moves", "withDepthLimit");
  }

  @ParameterizedTest
  @EnumSource
  void stopsAtOnceWhenInterruptedAndKeepsTheFlag(Algorithm algorithm) {
    int[] calls = {0};
    Runnable interruptLater =
        () -> {
          if (++calls[0] == 5000) {
            Thread.currentThread().interrupt();
          }
        };
    assertEquals(Outcome.INTERRUPTED, algorithm.search(endless(interruptLater)).outcome());
    assertEquals(5000, calls[0], 1);
    assertTrue(Thread.currentThread().isInterrupted());
  }

  @Test
  void aCountThatStoppedIsNoCount() {
    Result<?> result = Backtracking.count(Maze.open(5, 5).problem().withStateLimit(2000));
    assertThrows(SearchStoppedException.class, result::count);
    assertMentions(result.toString(), "solutions so far");
    assertThrows(
        SearchStoppedException.class,
        () -> Backtracking.exists(endless(() -> {}).withStateLimit(9)));
  }

  @Test
  void tooManyShortestPathsStopAtTheLimit() {
    Problem<?> problem = Maze.open(30, 30).problem().withStateLimit(5000);
    assertEquals(Outcome.STATE_LIMIT, BreadthFirst.allShortestPaths(problem).outcome());
  }

  @Test
  void knuthsEstimateOfAnEndlessTreeStops() {
    Problem<Long> problem = endless(() -> {}).asTree();
    assertThrows(SearchStoppedException.class, () -> Backtracking.estimateSize(problem, 1, 0));
    assertEquals(8, Backtracking.estimateSize(problem.withDepthLimit(7), 1, 0));
    Thread.currentThread().interrupt();
    assertThrows(
        SearchStoppedException.class,
        () -> Backtracking.estimateSize(problem.withDepthLimit(7), 1, 0));
  }

  @Test
  void aLongSearchReportsProgressAndThenItsEnd() {
    List<String> heard = new ArrayList<>();
    Progress.reportTo(
        new Progress() {
          @Override
          public void running(String what, long visited) {
            heard.add(what);
            Thread.currentThread().interrupt();
          }

          @Override
          public void done() {
            heard.add("done");
          }
        });
    Runnable dawdle = () -> LockSupport.parkNanos(2_000_000);
    BreadthFirst.search(endless(dawdle).withStateLimit(5000));
    assertEquals(List.of("breadth-first search", "done"), heard);
  }

  @Test
  void aDeepTrailLeavesRoomForEachStatesMovesAndReturnsToItsStarts() {
    Problem<Integer> wide =
        Problem.of(0, n -> Collections.nCopies(n < 250 ? 5000 : 0, n + 1), n -> n == 250);
    assertEquals(250, Backtracking.first(wide).length());
    Problem<Integer> lines =
        Problem.of(0, n -> n % 1000 == 999 ? List.of() : List.of(n + 1), n -> n % 1000 == 999);
    assertEquals(
        List.of(999, 2999, 1999),
        Backtracking.all(lines.withStarts(List.of(0, 2000, 1000))).goals());
    assertEquals(999, IterativeDeepening.search(lines).length());
  }

  /** A comb: each state on the spine has a tooth before and after the way on. */
  @ParameterizedTest
  @ValueSource(ints = {255, 256, 257, 513, 3000})
  void aDeepTrailResumesEachStateWhereItLeftOff(int depth) {
    Problem<Integer> comb =
        Problem.of(
            0,
            n -> n < 0 || n == depth ? List.of() : List.of(-2 * n - 1, n + 1, -2 * n - 2),
            n -> n < 0);
    List<Integer> teeth = new ArrayList<>();
    IntStream.range(0, depth).forEach(n -> teeth.add(-2 * n - 1));
    IntStream.range(0, depth).forEach(n -> teeth.add(-2 * (depth - 1 - n) - 2));
    assertEquals(teeth, Backtracking.all(comb).goals());
    assertEquals(teeth, Backtracking.all(comb.asTree()).goals());
  }

  /** The same comb, where a step along the spine costs 2 and one onto a tooth 0.5. */
  @ParameterizedTest
  @ValueSource(ints = {255, 256, 257, 600})
  void aDeepTrailKeepsItsPathAndCostBothWays(int depth) {
    Problem<Integer> comb =
        Problem.of(
            0,
            (n, moves) -> {
              if (n >= 0 && n < depth) {
                moves.add("on", n + 1, 2);
                moves.add("off", -n - 1, 0.5);
              }
            },
            n -> n < 0);
    List<Double> costs = new ArrayList<>();
    Observer<Integer> teeth =
        new Observer<>() {
          @Override
          public void saw(Event event, Integer state, String move, int at, double cost) {
            if (event == Event.VISIT && state < 0) {
              costs.add(0, cost);
            }
          }
        };
    List<List<Integer>> paths = Backtracking.all(comb, teeth).paths();
    for (int n = 0; n < depth; n++) {
      List<Integer> path = new ArrayList<>(IntStream.rangeClosed(0, n).boxed().toList());
      path.add(-n - 1);
      assertEquals(path, paths.get(depth - 1 - n));
      assertEquals(2 * n + 0.5, costs.get(n));
    }
  }
}
