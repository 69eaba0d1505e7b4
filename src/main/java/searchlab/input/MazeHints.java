package searchlab.input;

import java.util.List;
import java.util.Objects;
import searchlab.puzzle.Cell;

/**
 * What the caller knows about a maze file that the file does not say. Hints never change: each
 * {@code with} method returns a changed copy.
 *
 * <pre>{@code
 * var hints = MazeHints.none().withWall("0").withStart(new Cell(0, 0)).withGoal("F");
 * hints; // => wall "0", start (0, 0), goal "F"
 * }</pre>
 */
public final class MazeHints {
  private final List<String> walls;
  private final End start;
  private final End goal;

  /** An end of the path, named by a symbol, by a cell or, with both null, not at all. */
  record End(String symbol, Cell cell) {
    boolean isNamed() {
      return symbol != null || cell != null;
    }

    @Override
    public String toString() {
      return symbol != null ? Words.quoted(symbol) : Objects.toString(cell, "not named");
    }
  }

  private MazeHints(List<String> walls, End start, End goal) {
    this.walls = walls;
    this.start = start;
    this.goal = goal;
  }

  /** No hints: everything is to be told from the file. */
  public static MazeHints none() {
    return new MazeHints(List.of(), new End(null, null), new End(null, null));
  }

  /** These symbols are the walls, and every other symbol can be walked on. */
  public MazeHints withWall(String... symbols) {
    return new MazeHints(List.of(symbols), start, goal);
  }

  /** The start is the one cell with this symbol. */
  public MazeHints withStart(String symbol) {
    return new MazeHints(walls, new End(Objects.requireNonNull(symbol, "symbol"), null), goal);
  }

  /** The start is this cell, whatever the file marks. Rows and columns count from 0. */
  public MazeHints withStart(Cell cell) {
    return new MazeHints(walls, new End(null, Objects.requireNonNull(cell, "cell")), goal);
  }

  /** The goal is the one cell with this symbol. */
  public MazeHints withGoal(String symbol) {
    return new MazeHints(walls, start, new End(Objects.requireNonNull(symbol, "symbol"), null));
  }

  /** The goal is this cell, whatever the file marks. Rows and columns count from 0. */
  public MazeHints withGoal(Cell cell) {
    return new MazeHints(walls, start, new End(null, Objects.requireNonNull(cell, "cell")));
  }

  List<String> walls() {
    return walls;
  }

  End start() {
    return start;
  }

  End goal() {
    return goal;
  }

  @Override
  public String toString() {
    String named = Words.list(walls.stream().map(Words::quoted).toList());
    return "wall %s, start %s, goal %s"
        .formatted(walls.isEmpty() ? "not named" : named, start, goal);
  }
}
