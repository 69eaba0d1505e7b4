package searchlab.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A small directed graph, with loops and free moves, and its answers found by other means than the
 * searches under test. A missing edge costs infinity.
 */
record RandomGraph(double[][] costs, List<Integer> starts, int goal, boolean numbered) {
  static final double NONE = Double.POSITIVE_INFINITY;

  static RandomGraph from(long seed) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    int size = 1 + random.nextInt(8);
    double density = 0.1 + 0.5 * random.nextDouble();
    double unit = random.nextBoolean() ? 1 : 0.1; // tenths do not add up exactly
    double[][] costs = new double[size][size];
    for (double[] row : costs) {
      Arrays.setAll(row, to -> random.nextDouble() < density ? unit * random.nextInt(8) : NONE);
    }
    List<Integer> starts = random.ints(1 + random.nextInt(3), 0, size).boxed().toList();
    return new RandomGraph(costs, starts, random.nextInt(size), random.nextBoolean());
  }

  int size() {
    return costs.length;
  }

  /** With an estimate that is never too high, but that jumps about from state to state. */
  Problem<Integer> problem() {
    double[][] cheapest = floydWarshall(false);
    Problem<Integer> problem =
        Problem.of(starts.get(0), this::moves, n -> n == goal)
            .withStarts(starts)
            .withWayBack(goal, this::movesInto)
            .withEstimate(n -> Math.min(99, cheapest[n][goal]) * (n % 3) / 2);
    return numbered ? problem.withNumbering(size(), n -> n, n -> n) : problem;
  }

  private void moves(int from, Moves<Integer> moves) {
    for (int to = 0; to < size(); to++) {
      if (costs[from][to] < NONE) {
        moves.add(from + ">" + to, to, costs[from][to]);
      } else {
        moves.reject(from + ">" + to, "no edge");
      }
    }
  }

  private void movesInto(int to, Moves<Integer> moves) {
    for (int from = 0; from < size(); from++) {
      if (costs[from][to] < NONE) {
        moves.add(from + ">" + to, from, costs[from][to]);
      }
    }
  }

  double fewestMoves(int to) {
    double[][] distances = floydWarshall(true);
    return starts.stream().mapToDouble(start -> distances[start][to]).min().orElseThrow();
  }

  double lowestCost() {
    double[][] distances = floydWarshall(false);
    return starts.stream().mapToDouble(start -> distances[start][goal]).min().orElseThrow();
  }

  long reachable() {
    return IntStream.range(0, size()).filter(n -> fewestMoves(n) < NONE).count();
  }

  /** Every path from a start that does not cross itself, in the order of the moves. */
  List<List<Integer>> simplePaths() {
    List<List<Integer>> paths = new ArrayList<>();
    starts.stream().distinct().forEach(start -> extend(List.of(start), paths));
    return paths;
  }

  List<List<Integer>> solutions() {
    return simplePaths().stream().filter(path -> path.get(path.size() - 1) == goal).toList();
  }

  private void extend(List<Integer> path, List<List<Integer>> paths) {
    paths.add(path);
    for (int to = 0; to < size(); to++) {
      if (costs[path.get(path.size() - 1)][to] < NONE && !path.contains(to)) {
        List<Integer> longer = new ArrayList<>(path);
        longer.add(to);
        extend(longer, paths);
      }
    }
  }

  private double[][] floydWarshall(boolean countMoves) {
    double[][] best = new double[size()][size()];
    for (int from = 0; from < size(); from++) {
      double[] row = costs[from];
      Arrays.setAll(best[from], to -> countMoves && row[to] < NONE ? 1 : row[to]);
      best[from][from] = 0;
    }
    for (int via = 0; via < size(); via++) {
      for (double[] row : best) {
        for (int to = 0; to < size(); to++) {
          row[to] = Math.min(row[to], row[via] + best[via][to]);
        }
      }
    }
    return best;
  }
}
