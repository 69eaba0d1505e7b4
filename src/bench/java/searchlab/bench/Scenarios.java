package searchlab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import searchlab.puzzle.Cell;
import searchlab.puzzle.Terrain;
import searchlab.search.BestFirst;

/** A* on scenarios spread evenly through each of four Moving AI files. */
final class Scenarios {
  private static final List<String> MAPS =
      List.of("arena", "AR0011SR", "maze512-1-0", "random512-10-0");
  private static final int PER_MAP = 20;

  // The terrain's own value. With Math.sqrt(2), rounding makes JGraphT reopen a cell and throw.
  private static final double DIAGONAL =
      Terrain.of("..", "..").problem(new Cell(0, 0), new Cell(1, 1), true).estimate(new Cell(0, 0));

  private Scenarios() {}

  static Supplier<List<? extends Number>> contestant(String who) {
    List<DoubleSupplier> searches = new ArrayList<>();
    for (String name : MAPS) {
      List<String> map = Data.lines("movingai/" + name + ".map");
      Terrain terrain = Terrain.of(map.subList(4, map.size()).toArray(String[]::new));
      ToDoubleBiFunction<Cell, Cell> cheapest =
          who.equals(Race.OURS)
              ? (start, goal) -> BestFirst.aStar(terrain.problem(start, goal, true)).cost()
              : jgrapht(terrain);
      List<String> lines = Data.lines("movingai/" + name + ".map.scen");
      for (int i = 0; i < PER_MAP; i++) {
        String[] fields = lines.get(1 + (2 * i + 1) * lines.size() / (2 * PER_MAP)).split("\\s+");
        Cell start = new Cell(Integer.parseInt(fields[5]), Integer.parseInt(fields[4]));
        Cell goal = new Cell(Integer.parseInt(fields[7]), Integer.parseInt(fields[6]));
        searches.add(() -> cheapest.applyAsDouble(start, goal));
      }
    }
    return () -> searches.stream().map(DoubleSupplier::getAsDouble).toList();
  }

  private static ToDoubleBiFunction<Cell, Cell> jgrapht(Terrain terrain) {
    Graph<Cell, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    Cell[][] cells = new Cell[terrain.rows()][terrain.columns()];
    for (int row = 0; row < terrain.rows(); row++) {
      for (int column = 0; column < terrain.columns(); column++) {
        Cell cell = new Cell(row, column);
        cells[row][column] = cell;
        if (!terrain.isWall(cell)) {
          graph.addVertex(cell);
          for (var move : terrain.problem(cell, cell, true).movesFrom(cell)) {
            if (graph.containsVertex(move.to())) {
              Graphs.addEdge(graph, cell, cells[move.to().row()][move.to().column()], move.cost());
            }
          }
        }
      }
    }
    var search = new AStarShortestPath<>(graph, Scenarios::octile);
    return (start, goal) -> search.getPath(start, goal).getWeight();
  }

  private static double octile(Cell from, Cell to) {
    int down = Math.abs(from.row() - to.row());
    int across = Math.abs(from.column() - to.column());
    return DIAGONAL * Math.min(down, across) + Math.abs(down - across);
  }
}
