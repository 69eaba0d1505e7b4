package searchlab.search;

import java.util.List;
import java.util.function.BiConsumer;
import searchlab.puzzle.Maze;

/** Run by {@link SmallHeapTest} in a JVM of its own. Prints one line for each search. */
final class SmallHeap {
  private SmallHeap() {}

  /** A state that holds as much memory as it is told to. */
  private record Heavy(long id, byte[] ballast) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Heavy heavy && id == heavy.id;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(id);
    }
  }

  /** Takes "mazes", or the bytes in a state of an endless problem and the algorithms to try. */
  public static void main(String[] arguments) {
    if (arguments[0].equals("mazes")) {
      for (Maze maze : List.of(Maze.open(2048, 2048), Maze.random(2048, 2048, 0.25, 4))) {
        System.out.println(BreadthFirst.search(maze.problem()));
        System.out.println(DepthFirst.search(maze.problem()));
      }
      return;
    }
    for (String name : arguments[1].split(",", -1)) {
      System.out.println(Algorithm.valueOf(name).search(endless(Integer.parseInt(arguments[0]))));
    }
    System.out.println("Room left: " + new byte[100_000_000].length);
  }

  /** Two endless binary trees: one from the start, and one that leads into the goal. */
  private static Problem<Heavy> endless(int bytes) {
    BiConsumer<Heavy, Moves<Heavy>> moves =
        (state, out) -> {
          for (int branch = 1; branch <= 2; branch++) {
            long id = state.id() * 6_364_136_223_846_793_005L + 2 * branch; // keeps its parity
            out.add("on", new Heavy(id, bytes == 0 ? null : new byte[bytes]));
          }
        };
    return Problem.of(new Heavy(0, null), moves, state -> state.id() == 1)
        .withWayBack(new Heavy(1, null), moves);
  }
}
