package searchlab.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static searchlab.Refusals.assertRefused;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import searchlab.PublicData;
import searchlab.search.BestFirst;
import searchlab.search.Bidirectional;
import searchlab.search.BreadthFirst;
import searchlab.search.IterativeDeepening;
import searchlab.search.Problem;

class RoadMapTest {
  private static final RoadMap TRIANGLE =
      RoadMap.of(
          List.of(
              new RoadMap.Road("Ash", "Elm", 9),
              new RoadMap.Road("Ash", "Oak", 3),
              new RoadMap.Road("Oak", "Elm", 4),
              new RoadMap.Road("Isle", "Port", 1)));

  @Test
  void crossesRomaniaAsTheTextbookDoes() {
    RoadMap romania =
        RoadMap.of(
            PublicData.rows("figures/romania_roads.tsv").stream()
                .map(
                    row -> new RoadMap.Road(row.get(0), row.get(1), Double.parseDouble(row.get(2))))
                .toList());
    Map<String, Double> straight = new HashMap<>();
    PublicData.rows("figures/romania_sld.tsv")
        .forEach(row -> straight.put(row.get(0), Double.valueOf(row.get(1))));
    Problem<String> problem = romania.problem("Arad", "Bucharest").withEstimate(straight::get);
    assertEquals(418, BestFirst.dijkstra(problem).cost());
    assertEquals(418, BestFirst.aStar(problem).cost());
    assertEquals(418, IterativeDeepening.idaStar(problem).cost());
    assertEquals(450, BreadthFirst.search(problem).cost());
    assertEquals(450, Bidirectional.search(problem).cost());
    assertEquals(450, BestFirst.greedy(problem).cost());
  }

  @Test
  void roadsGoBothWays() {
    assertEquals(List.of("Ash", "Elm", "Oak", "Isle", "Port"), TRIANGLE.towns());
    assertEquals(
        List.of("to Oak", "to Ash"), BestFirst.dijkstra(TRIANGLE.problem("Elm", "Ash")).moves());
    assertFalse(BestFirst.aStar(TRIANGLE.problem("Elm", "Isle")).found());
    assertEquals(Map.of(), TRIANGLE.positions());
  }

  @Property(seed = "1", tries = 200)
  void noPositionsMakeTheEstimateTooHigh(@ForAll long seed) {
    Random random = new Random(seed);
    Map<String, RoadMap.Position> positions = new HashMap<>();
    for (String town : TRIANGLE.towns()) {
      positions.put(town, new RoadMap.Position(random.nextInt(20), random.nextInt(20)));
    }
    Problem<String> problem = TRIANGLE.withPositions(positions).problem("Ash", "Elm");
    assertTrue(problem.estimate("Ash") <= 7 + 1e-9 && problem.estimate("Oak") <= 4 + 1e-9);
    assertEquals(7, BestFirst.aStar(problem).cost());
  }

  @Test
  void theEstimateIsTheStraightLine() {
    RoadMap map =
        RoadMap.of(List.of(new RoadMap.Road("A", "B", 6)))
            .withPositions(
                Map.of("A", new RoadMap.Position(0, 0), "B", new RoadMap.Position(3, 4)));
    assertEquals(5, map.problem("A", "B").estimate("A"));
  }

  @Test
  void refusesBadMaps() {
    assertRefused(() -> TRIANGLE.problem("Ash", "oack"), "no town \"oack\"", "are Oak,");
    assertRefused(() -> new RoadMap.Road("A", "B", -1), "from A to B", "-1");
    assertRefused(() -> new RoadMap.Road("A", " ", 1), "a town at each end");
    assertRefused(() -> new RoadMap.Position(Double.NaN, 0), "finite");
    assertRefused(() -> RoadMap.of(List.of()), "at least one road");
    assertRefused(() -> TRIANGLE.withPositions(Map.of()), "Ash has no position");
  }
}
