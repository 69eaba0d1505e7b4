package searchlab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import searchlab.puzzle.Cell;
import searchlab.puzzle.Direction;
import searchlab.puzzle.Maze;
import searchlab.puzzle.NumberGame;
import searchlab.puzzle.Tiles;
import searchlab.search.BreadthFirst;
import searchlab.search.Problem;
import searchlab.trace.Trace;

/**
 * One breadth-first search, stated for us, for the peers, and as a primitive loop. Each goal is at
 * the far end of its space, so that every contestant goes through nearly all the states.
 */
record Workload<S>(
    Problem<?> problem, S start, S goal, Function<S, List<S>> next, IntSupplier primitiveLoop) {
  static final int SIDE = 1024;
  static final int LARGE_SIDE = 3238; // ten times the cells
  private static final Tiles FARTHEST = Tiles.of(8, 0, 6, 5, 4, 7, 2, 3, 1);

  static Workload<?> named(String name) {
    return switch (name) {
      case "number game" -> numberGame();
      case "grid" -> grid(SIDE);
      case "grid x10" -> grid(LARGE_SIDE);
      case "8-puzzle" -> eightPuzzle(Tiles.solved(3).problem(FARTHEST));
      case "8-puzzle, no numbering" ->
          eightPuzzle(Problem.of(Tiles.solved(3), Tiles::moves, FARTHEST::equals));
      default -> throw new IllegalArgumentException(name);
    };
  }

  Supplier<List<? extends Number>> contestant(String who) {
    IntSupplier search =
        switch (who) {
          case Race.OURS -> () -> BreadthFirst.search(problem).length();
          case Race.TRACED -> () -> traced(problem);
          case Race.LOOP -> primitiveLoop;
          case "JGraphT" -> Peers.jgrapht(this);
          case "aima-core" -> () -> Peers.aima(this);
          case "Hipster" -> () -> Peers.hipster(this);
          default -> throw new IllegalArgumentException(who);
        };
    return () -> List.of(search.getAsInt());
  }

  private static <T> int traced(Problem<T> problem) {
    return BreadthFirst.search(problem, new Trace<>()).length();
  }

  /** A quarter of the cells are walls. With this seed, both sizes in use have a way through. */
  static Maze maze(int side) {
    return Maze.random(side, side, 0.25, 4);
  }

  private static Workload<Integer> numberGame() {
    Function<Integer, List<Integer>> next =
        n -> {
          List<Integer> numbers = new ArrayList<>(4);
          if (n / 1000 < 9) {
            numbers.add(n + 1000);
          }
          if (n % 10 > 1) {
            numbers.add(n - 1);
          }
          numbers.add(n % 1000 * 10 + n / 1000);
          numbers.add(n % 10 * 1000 + n / 10);
          return numbers;
        };
    return new Workload<>(
        NumberGame.problem(1111, 9999), 1111, 9999, next, () -> Primitive.numberGame(1111, 9999));
  }

  private static Workload<Cell> grid(int side) {
    Maze maze = maze(side);
    Direction[] directions = Direction.values();
    Function<Cell, List<Cell>> next =
        cell -> {
          List<Cell> cells = new ArrayList<>(4);
          for (Direction direction : directions) {
            Cell neighbour = cell.step(direction);
            if (!maze.isWall(neighbour)) {
              cells.add(neighbour);
            }
          }
          return cells;
        };
    int width = side + 2;
    boolean[] ringed = new boolean[width * width];
    for (int i = 0; i < ringed.length; i++) {
      ringed[i] = !maze.isWall(new Cell(i / width - 1, i % width - 1));
    }
    IntSupplier loop = () -> Primitive.grid(ringed, width, width + 1, side * width + side);
    return new Workload<>(maze.problem(), maze.start(), maze.exit(), next, loop);
  }

  private static Workload<Packed> eightPuzzle(Problem<Tiles> problem) {
    Packed start = new Packed(0x876543210L, 0);
    Packed goal = new Packed(0x132745608L, 1);
    IntSupplier loop = () -> Primitive.eightPuzzle(start.tiles(), start.blank(), goal.tiles());
    return new Workload<>(problem, start, goal, Packed::next, loop);
  }

  /** The peers get a board as compact, and as well hashed, as our own. */
  private record Packed(long tiles, int blank) {
    List<Packed> next() {
      List<Packed> boards = new ArrayList<>(4);
      for (int square : Primitive.BESIDE[blank]) {
        boards.add(new Packed(Primitive.slide(tiles, blank, square), square));
      }
      return boards;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Packed board && tiles == board.tiles;
    }

    @Override
    public int hashCode() {
      return Primitive.mix(tiles);
    }
  }
}
