package searchlab.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static searchlab.Refusals.assertMentions;
import static searchlab.Refusals.assertRefused;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import searchlab.PublicData;
import searchlab.search.Algorithm;
import searchlab.search.Bidirectional;
import searchlab.search.BreadthFirst;
import searchlab.search.IterativeDeepening;
import searchlab.search.Outcome;
import searchlab.search.Problem;
import searchlab.search.Result;

class TilesTest {
  private static final Tiles GOAL = Tiles.solved(3);
  private static final Depths<Tiles> DISTANCES = distancesFrom(GOAL);

  private static Depths<Tiles> distancesFrom(Tiles board) {
    return Depths.from(Problem.of(board, Tiles::moves, any -> false));
  }

  private static Tiles shuffled(int side, long seed) {
    List<Integer> tiles = new ArrayList<>(IntStream.range(0, side * side).boxed().toList());
    Collections.shuffle(tiles, new Random(seed));
    return Tiles.of(tiles.stream().mapToInt(tile -> tile).toArray());
  }

  @Test
  void hasThePublishedLayers() {
    assertEquals(
        PublicData.rows("figures/8puzzle_depths.tsv").stream()
            .map(row -> Integer.valueOf(row.get(1)))
            .toList(),
        DISTANCES.layerSizes());
  }

  @Test
  void estimatesRiseInOrderAndAreNeverTooHigh() {
    for (Tiles goal : List.of(GOAL, Tiles.of(1, 2, 3, 8, 0, 4, 7, 6, 5))) {
      Map<Tiles, Integer> distances = distancesFrom(goal).of;
      assertEquals(181_440, distances.size());
      distances.forEach(
          (board, distance) -> {
            int weaker = 0;
            for (Tiles.Estimate kind : Tiles.Estimate.values()) {
              int estimate = board.estimate(goal, kind);
              assertTrue(weaker <= estimate && estimate <= distance, () -> board + " " + kind);
              weaker = estimate;
            }
          });
    }
  }

  /** Three tiles in reverse are three pairs in conflict, but only two need step aside. */
  @Test
  void estimatesAReversedRow() {
    Tiles board = Tiles.of(0, 1, 2, 5, 4, 3, 6, 7, 8);
    assertEquals(
        List.of(0, 2, 4, 8),
        Arrays.stream(Tiles.Estimate.values()).map(kind -> board.estimate(GOAL, kind)).toList());
  }

  @Property(seed = "1", tries = 100)
  void parityTellsWhichBoardsCanBeSolved(@ForAll long seed) {
    Tiles board = shuffled(3, seed);
    Integer distance = DISTANCES.of.get(board);
    assertEquals(distance == null, board.whyImpossible(GOAL).isPresent());
    for (Algorithm algorithm :
        List.of(Algorithm.BIDIRECTIONAL, Algorithm.A_STAR, Algorithm.IDA_STAR)) {
      double cost = algorithm.search(board.problem()).cost();
      assertEquals(distance == null ? Double.POSITIVE_INFINITY : distance, cost);
    }
  }

  @Property(seed = "2", tries = 50)
  void solvesFifteenPuzzlesTowardAnyGoal(@ForAll long seed, @ForAll @IntRange(max = 18) int moves) {
    Tiles goal = shuffled(4, seed);
    Problem<Tiles> problem = goal.scrambled(moves, seed).problem(goal);
    int fewest = IterativeDeepening.idaStar(problem).length();
    assertEquals(Bidirectional.search(problem).length(), fewest);
    assertTrue(fewest <= moves && (moves - fewest) % 2 == 0);
  }

  @ParameterizedTest
  @EnumSource
  void answersLoydsPuzzleAtOnce(Algorithm algorithm) {
    Tiles loyd = Tiles.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0);
    Tiles goal = Tiles.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0);
    Result<Tiles> result = algorithm.search(loyd.problem(goal));
    assertEquals(Outcome.EXHAUSTED, result.outcome());
    assertEquals(1, result.visited());
    assertMentions(loyd.whyImpossible(goal).orElseThrow(), "even here and odd in the goal");
  }

  @Test
  void solvesKorfsInstancesInTheFewestMoves() {
    Set<String> sample = Set.of("12", "42", "55", "79", "94");
    for (List<String> row : PublicData.rows("tiles/korf100.tsv")) {
      if (PublicData.full() || sample.contains(row.get(0))) {
        int[] tiles =
            Arrays.stream(row.get(1).split(" ", -1)).mapToInt(Integer::parseInt).toArray();
        Result<Tiles> result = IterativeDeepening.idaStar(Tiles.of(tiles).problem());
        assertEquals(Integer.parseInt(row.get(2)), result.moves().size(), row.get(0));
      }
    }
  }

  @Test
  void namesMovesForTheBlank() {
    Tiles board = Tiles.of(1, 4, 2, 3, 0, 5, 6, 7, 8);
    assertEquals(List.of("up", "left"), BreadthFirst.search(board.problem()).moves());
    assertEquals("1 4 2 / 3 0 5 / 6 7 8", board.toString());
    assertEquals(List.of("", "5"), List.of(board.label(1, 1), board.label(1, 2)));
  }

  @Test
  void refusesBadBoards() {
    assertRefused(() -> Tiles.of(0, 1, 2, 3), "9 or 16", "not 4");
    assertRefused(() -> Tiles.of(0, 1, 2, 3, 4, 5, 6, 7, 9), "Number 9", "1 to 8");
    assertRefused(() -> Tiles.of(0, 1, 2, 3, 4, 5, 6, 7, 1), "Numbers 2 and 9");
    assertRefused(() -> Tiles.solved(5), "3 or 4");
    assertRefused(() -> GOAL.problem(Tiles.solved(4)), "3 by 3", "4 by 4");
    assertRefused(() -> GOAL.scrambled(-1, 0), "-1");
  }
}
