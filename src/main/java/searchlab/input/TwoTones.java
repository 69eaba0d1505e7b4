package searchlab.input;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import searchlab.puzzle.Cell;
import searchlab.puzzle.Direction;

/**
 * A maze of 1 and 0, or of black and white. Most people make the first the wall, but some do the
 * opposite, and the two readings give different answers.
 */
record TwoTones(MazeCells cells, String usual, String other) {
  private static final List<List<String>> PAIRS =
      List.of(List.of("1", "0"), List.of("⬛", "⬜"), List.of("■", "□"), List.of("◼", "◻"));
  private static final int PIECES_THAT_LOOK_LIKE_WALLS = 5; // three more than the two ends need

  static Optional<TwoTones> of(MazeCells cells, Set<String> symbols) {
    return PAIRS.stream()
        .filter(pair -> symbols.equals(Set.copyOf(pair)))
        .map(pair -> new TwoTones(cells, pair.get(0), pair.get(1)))
        .findFirst();
  }

  /** The wall: what a legend says, or else the usual one unless the maze's shape speaks against. */
  String wall(TextFile file, MazeHints hints, Advice advice, Cell start, Cell goal) {
    for (Span line : file.passedOver()) {
      if (callsWall(line, usual) != callsWall(line, other)) {
        file.note("Line " + line.line() + " says which symbol is the wall.");
        return callsWall(line, usual) ? usual : other;
      }
    }
    String passOther = advice.toPass(hints.withWall(other));
    boolean onFloor = !cells.symbol(start).equals(usual) && !cells.symbol(goal).equals(usual);
    if (!onFloor || isRingedBy(usual)) {
      return usual;
    }
    Pieces ifUsual = pieces(usual, start, goal);
    Pieces ifOther = pieces(other, start, goal);
    if (ifOther.joinEnds() && isRingedBy(other) && !ifUsual.joinEnds()) {
      file.note(
          "%s surrounds the maze, and only %s leads from start to goal. If %s is the wall all the same, pass %s."
              .formatted(other, usual, usual, advice.toPass(hints.withWall(usual))));
      return other;
    }
    boolean likeCorridors = ifOther.count() == 1 && ifUsual.count() >= PIECES_THAT_LOOK_LIKE_WALLS;
    if (ifOther.joinEnds() && (isRingedBy(other) || likeCorridors)) {
      throw file.error(
          "the wall is usually %s, but here %s. Say which is the wall: pass %s or %s."
              .formatted(
                  usual,
                  likeCorridors
                      ? "those cells join up like passages"
                      : other + " surrounds the maze",
                  passOther,
                  advice.toPass(hints.withWall(usual))));
    }
    file.note(
        ifOther.joinEnds() && !ifUsual.joinEnds()
            ? "The wall is taken to be %s, as is usual, which leaves no path. With %s as the wall there is one: for that, pass %s."
                .formatted(usual, other, passOther)
            : "The wall is taken to be %s, as is usual. If it is %s, pass %s."
                .formatted(usual, other, passOther));
    return usual;
  }

  private static boolean callsWall(Span line, String symbol) {
    String alone = "(?<![\\w.-])['\"]?" + symbol + "(?:'?s)?['\"]?(?!\\w)";
    String is = "\\s*+(?:=|:|-|–|->|is|are|means|for|represents?)?\\s*+(?:an? |the )?";
    String wall = "(?:walls?|blocked|obstacles?)";
    // In "0 wall 1 path", the word belongs to the symbol before it.
    String legend = alone + is + wall + "|" + wall + "\\s*+(?:=|:|is|are)\\s*+" + alone;
    return Pattern.compile(legend, Pattern.CASE_INSENSITIVE).matcher(line.text()).find();
  }

  /** Whether the edge is all this symbol, but for a way in and a way out. */
  private boolean isRingedBy(String symbol) {
    int gaps = 0;
    for (int row = 0; row < cells.rows(); row++) {
      boolean isEdge = row == 0 || row == cells.rows() - 1;
      int step = isEdge ? 1 : Math.max(1, cells.columns() - 1);
      for (int column = 0; column < cells.columns(); column += step) {
        gaps += cells.symbol(new Cell(row, column)).equals(symbol) ? 0 : 1;
      }
    }
    return gaps <= 2 && cells.rows() > 2 && cells.columns() > 2;
  }

  private record Pieces(int count, boolean joinEnds) {}

  /** How many separate areas of floor there are with this wall, by union-find. */
  private Pieces pieces(String wall, Cell start, Cell goal) {
    int[] parent = new int[cells.rows() * cells.columns()];
    Arrays.setAll(parent, i -> i);
    int count = 0;
    for (int i = 0; i < parent.length; i++) {
      Cell cell = new Cell(i / cells.columns(), i % cells.columns());
      if (cells.symbol(cell).equals(wall)) {
        continue;
      }
      count++;
      for (Cell before : List.of(cell.step(Direction.LEFT), cell.step(Direction.UP))) {
        if (cells.contains(before) && !cells.symbol(before).equals(wall)) {
          int a = root(parent, before);
          int b = root(parent, cell);
          parent[b] = a;
          count -= a == b ? 0 : 1;
        }
      }
    }
    return new Pieces(count, root(parent, start) == root(parent, goal));
  }

  private int root(int[] parent, Cell cell) {
    int i = cell.row() * cells.columns() + cell.column();
    while (parent[i] != i) {
      parent[i] = parent[parent[i]];
      i = parent[i];
    }
    return i;
  }
}
