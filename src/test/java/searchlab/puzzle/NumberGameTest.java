package searchlab.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static searchlab.Refusals.assertRefused;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import searchlab.PublicData;
import searchlab.search.Bidirectional;
import searchlab.search.BreadthFirst;
import searchlab.search.Event;
import searchlab.search.Observer;
import searchlab.search.Problem;
import searchlab.search.Result;

class NumberGameTest {
  private static final int[] NUMBERS =
      IntStream.rangeClosed(1111, 9999).filter(n -> !("" + n).contains("0")).toArray();

  private static Problem<Integer> everythingFrom(int start) {
    return Problem.of(start, NumberGame::moves, n -> false).withNumbering(10_000, n -> n, n -> n);
  }

  @Test
  void triesTheMovesInOrder() {
    assertEquals(
        "[add 1 → 2234, subtract 1 → 1233, rotate left → 2341, rotate right → 4123]",
        everythingFrom(1234).movesFrom(1234).toString());
    assertEquals(2, everythingFrom(9231).movesFrom(9231).size());
  }

  @Test
  void findsTheKnownChainWithTheKnownWork() {
    Result<Integer> result = BreadthFirst.search(NumberGame.problem(1234, 4321));
    assertEquals(List.of(1234, 2234, 3234, 4323, 4322, 4321), result.path());
    assertEquals(133, result.visited());
    assertEquals(268, result.reached());
    assertEquals(2, BreadthFirst.allShortestPaths(NumberGame.problem(1234, 4321)).count());
    assertEquals(List.of(1234), BreadthFirst.search(NumberGame.problem(1234, 1234)).path());
  }

  @Test
  void hasTheKnownLayers() {
    assertEquals(
        List.of(
            1, 4, 11, 29, 67, 115, 189, 251, 320, 395, 464, 510, 528, 532, 524, 495, 447, 386, 323,
            268, 214, 163, 118, 82, 55, 35, 20, 10, 4, 1),
        Depths.from(everythingFrom(1234)).layerSizes());
  }

  @Test
  void everyPairHasItsKnownDistance() {
    long[] sum = {0};
    List<String> hardest = new ArrayList<>();
    for (int start : PublicData.full() ? NUMBERS : new int[] {1111, 1234, 5555, 9999}) {
      Observer<Integer> adder =
          new Observer<>() {
            @Override
            public void saw(Event event, Integer state, String move, int depth, double cost) {
              sum[0] += event == Event.VISIT ? depth : 0;
              if (event == Event.VISIT && depth >= 35) {
                hardest.add(start + " to " + state + " in " + depth);
              }
            }
          };
      assertEquals(6561, BreadthFirst.search(everythingFrom(start), adder).visited());
    }
    if (PublicData.full()) {
      assertEquals(477_593_682, sum[0]);
    }
    assertEquals(List.of("1111 to 9999 in 35", "9999 to 1111 in 35"), hardest);
  }

  @Property(seed = "1", tries = 200)
  void theWayBackMirrorsTheMoves(
      @ForAll @IntRange(max = 6560) int from, @ForAll @IntRange(max = 6560) int to) {
    Problem<Integer> problem = NumberGame.problem(NUMBERS[from], NUMBERS[to]);
    assertEquals(
        BreadthFirst.search(problem).length(), Bidirectional.search(problem).moves().size());
  }

  @Test
  void refusesNumbersOutsideTheGame() {
    assertRefused(() -> NumberGame.problem(1204, 4321), "Digit 3", "start 1204");
    assertRefused(() -> NumberGame.problem(1234, 321), "goal 321", "four-digit");
    assertRefused(() -> NumberGame.problem(-1234, 4321), "start -1234");
  }
}
