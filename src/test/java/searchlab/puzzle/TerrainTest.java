package searchlab.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static searchlab.Refusals.assertRefused;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import searchlab.search.BestFirst;
import searchlab.search.Bidirectional;
import searchlab.search.BreadthFirst;
import searchlab.search.Problem;

class TerrainTest {
  private static final Cell CORNER = new Cell(0, 0);

  @Property(seed = "7", tries = 100)
  void greedySearchVisitsNoCellTwice(@ForAll long seed) {
    Random random = new Random(seed);
    String[] rows = new String[12];
    Arrays.setAll(
        rows, r -> random.ints(12, 1, 10).mapToObj(c -> "" + c).collect(Collectors.joining()));
    rows[10] = rows[10].substring(0, 10) + "##"; // seals the goal in, so that everything is tried
    rows[11] = rows[11].substring(0, 10) + "#.";
    var problem = Terrain.of(rows).problem(CORNER, new Cell(11, 11), true);
    assertEquals(12 * 12 - 4, BestFirst.greedy(problem).visited());
  }

  /** The cheapest cost of each cell from the top left, by Bellman and Ford's method. */
  static double[][] relaxed(String[] rows, boolean diagonals) {
    int width = rows[0].length();
    int cells = rows.length * width;
    double[][] best = new double[rows.length][width];
    Arrays.stream(best).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
    best[0][0] = 0;
    for (int round = 0; round < cells; round++) {
      for (int pair = 0; pair < cells * cells; pair++) {
        int r = pair / cells / width;
        int c = pair / cells % width;
        int toR = pair % cells / width;
        int toC = pair % cells % width;
        double length = Math.sqrt((r - toR) * (r - toR) + (c - toC) * (c - toC));
        if (length < (diagonals ? 2 : 1.1)) {
          String touched = "" + rows[toR].charAt(toC) + rows[r].charAt(toC) + rows[toR].charAt(c);
          String closed = rows[r].charAt(c) == 'W' ? "#@OT" : "#@OTW";
          if (touched.chars().allMatch(symbol -> closed.indexOf(symbol) < 0)) {
            int cost = Math.max(1, Character.digit(touched.charAt(0), 10));
            best[toR][toC] = Math.min(best[toR][toC], best[r][c] + length * cost);
          }
        }
      }
    }
    return best;
  }

  @Property(seed = "1", tries = 300)
  void findsTheCheapestWayToEveryCell(@ForAll long seed, @ForAll boolean diagonals) {
    Random random = new Random(seed);
    String legend = List.of("...GS2359#@OTW", "WWW.#", "3456#").get(Math.floorMod(seed, 3));
    String[] rows = new String[4];
    Arrays.setAll(
        rows,
        row ->
            IntStream.range(5 * row, 5 * row + 5)
                .mapToObj(i -> "" + legend.charAt(i == 0 ? 0 : random.nextInt(legend.length())))
                .collect(Collectors.joining()));
    Terrain terrain = Terrain.of(rows);
    double[][] expected = relaxed(rows, diagonals);
    for (int i = 0; i < 20; i++) {
      Cell goal = new Cell(i / 5, i % 5);
      if (!terrain.isWall(goal)) {
        Problem<Cell> problem = terrain.problem(CORNER, goal, diagonals);
        assertEquals(expected[i / 5][i % 5], BestFirst.aStar(problem).cost(), 1e-9);
        assertEquals(expected[i / 5][i % 5], BestFirst.dijkstra(problem).cost(), 1e-9);
        assertEquals(
            BreadthFirst.search(problem).moves().size(),
            Bidirectional.search(problem).moves().size());
      }
    }
    assertEquals(terrain, Terrain.of(terrain.toString()));
  }

  @Test
  void cutsNoCornerAndEntersNoWaterFromLand() {
    assertEquals(
        List.of("down", "right"),
        BestFirst.aStar(Terrain.of(".T", "..").problem(CORNER, new Cell(1, 1), true)).moves());
    assertFalse(BestFirst.aStar(Terrain.of(".W").problem(CORNER, new Cell(0, 1), true)).found());
    assertTrue(BestFirst.aStar(Terrain.of("WW.").problem(CORNER, new Cell(0, 2), true)).found());
  }

  @Test
  void refusesBadTerrain() {
    assertRefused(() -> Terrain.of("..", "."), "Row 1");
    assertRefused(() -> Terrain.of("..", ".0"), "'0' at row 1, column 1");
    assertRefused(Terrain::of, "0 rows");
    assertRefused(() -> Terrain.of("#.").problem(CORNER, CORNER, true), "start is in a wall");
    assertRefused(() -> Terrain.of("..").problem(CORNER, new Cell(0, 2), true), "goal (0, 2)");
  }
}
