package searchlab.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import searchlab.search.BadInputException;
import searchlab.search.Moves;
import searchlab.search.Problem;

/**
 * Towns joined by two-way roads. A state is the name of a town. A map never changes.
 *
 * <pre>{@code
 * var map = RoadMap.of(List.of(new RoadMap.Road("Ash", "Elm", 9),
 *                              new RoadMap.Road("Ash", "Oak", 3),
 *                              new RoadMap.Road("Oak", "Elm", 4)));
 * BestFirst.dijkstra(map.problem("Elm", "Ash")).path(); // => [Elm, Oak, Ash]
 * }</pre>
 */
public final class RoadMap {
  private final List<Road> roads;
  private final Map<String, List<Exit>> exits = new LinkedHashMap<>();
  private final Map<String, Position> positions;

  /** A road that costs the same either way. The cost is finite and not negative. */
  public record Road(String from, String to, double cost) {
    /** Refuses a town with no name, and a cost that no search could use. */
    public Road {
      if (from == null || to == null || from.isBlank() || to.isBlank()) {
        throw new BadInputException(
            "The road from \"%s\" to \"%s\" needs a town at each end.".formatted(from, to));
      }
      if (!(cost >= 0 && cost < Double.POSITIVE_INFINITY)) {
        throw new BadInputException(
            "The road from %s to %s costs %s, but a cost must be finite and 0 or more."
                .formatted(from, to, cost));
      }
    }
  }

  /** Where a town lies, in the same unit as the costs. */
  public record Position(double x, double y) {
    /** Refuses a place that is not on the map. */
    public Position {
      if (!Double.isFinite(x) || !Double.isFinite(y)) {
        throw new BadInputException("The position (%s, %s) must be finite.".formatted(x, y));
      }
    }
  }

  private record Exit(String name, String town, double cost) {}

  private RoadMap(List<Road> roads, Map<String, Position> positions) {
    this.roads = roads;
    this.positions = positions;
    for (Road road : roads) {
      addExit(road.from(), road.to(), road.cost());
      addExit(road.to(), road.from(), road.cost());
    }
  }

  /** The map of these roads. A search tries a town's roads in this order. */
  public static RoadMap of(List<Road> roads) {
    if (roads.isEmpty()) {
      throw new BadInputException("A road map needs at least one road.");
    }
    return new RoadMap(List.copyOf(roads), Map.of());
  }

  /** The same roads with a position for every town, to draw it and to estimate from. */
  public RoadMap withPositions(Map<String, Position> byTown) {
    Map<String, Position> ordered = new LinkedHashMap<>();
    for (String town : exits.keySet()) {
      if (byTown.get(town) == null) {
        throw new BadInputException(town + " has no position, but every town needs one.");
      }
      ordered.put(town, byTown.get(town));
    }
    return new RoadMap(roads, Collections.unmodifiableMap(ordered));
  }

  /** Every town, in the order that the roads first name them. */
  public List<String> towns() {
    return List.copyOf(exits.keySet());
  }

  /** The roads as they were given, each once. */
  public List<Road> roads() {
    return roads;
  }

  /** Where each town lies; empty if the map has no positions. */
  public Map<String, Position> positions() {
    return positions;
  }

  /**
   * Getting from one town to another. With positions, the estimate is the straight line to the
   * goal. If some road costs less than its own straight line, every estimate is scaled down to
   * match, so that none is ever too high.
   */
  public Problem<String> problem(String from, String to) {
    requireTown(from);
    requireTown(to);
    Problem<String> problem =
        Problem.of(from, this::moves, to::equals).withWayBack(to, this::movesInto);
    if (positions.isEmpty()) {
      return problem;
    }
    double scale = lowestCostOfDistance();
    return problem.withEstimate(town -> scale * straightLine(town, to));
  }

  private void moves(String town, Moves<String> moves) {
    requireTown(town);
    for (Exit exit : exits.get(town)) {
      moves.add(exit.name(), exit.town(), exit.cost());
    }
  }

  private void movesInto(String town, Moves<String> moves) {
    for (Exit exit : exits.get(town)) {
      moves.add("to " + town, exit.town(), exit.cost());
    }
  }

  private double straightLine(String from, String to) {
    requireTown(from);
    Position a = positions.get(from);
    Position b = positions.get(to);
    return Math.hypot(a.x() - b.x(), a.y() - b.y());
  }

  private double lowestCostOfDistance() {
    double lowest = 1;
    for (Road road : roads) {
      double distance = straightLine(road.from(), road.to());
      lowest = road.cost() < lowest * distance ? road.cost() / distance : lowest;
    }
    return lowest;
  }

  private void addExit(String from, String to, double cost) {
    exits.computeIfAbsent(from, town -> new ArrayList<>()).add(new Exit("to " + to, to, cost));
  }

  private void requireTown(String name) {
    if (!exits.containsKey(name)) {
      List<String> near = Spelling.nearest(String.valueOf(name), exits.keySet(), 3);
      throw new BadInputException(
          "The map has no town \"%s\"; the nearest names are %s."
              .formatted(name, String.join(", ", near)));
    }
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof RoadMap map
        && roads.equals(map.roads)
        && positions.equals(map.positions);
  }

  @Override
  public int hashCode() {
    return Objects.hash(roads, positions);
  }

  @Override
  public String toString() {
    return "A road map (towns: " + exits.size() + ", roads: " + roads.size() + ")";
  }
}
