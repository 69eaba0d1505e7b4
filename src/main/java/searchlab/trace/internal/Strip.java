package searchlab.trace.internal;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import searchlab.internal.Text;

/**
 * An array or a string at one moment, as much of it as a picture can hold.
 *
 * @param name what the algorithm calls it
 * @param length how many cells it has in all
 * @param cells what its first cells hold
 * @param marks what is known of each of those
 */
public record Strip(String name, int length, List<String> cells, List<Mark> marks) {
  private static final int MOST_CELLS = 64;

  /** What is known of a cell. */
  public enum Mark {
    /** Not dealt with yet. */
    PLAIN,
    /** In use at this step. */
    CURRENT,
    /** Dealt with. */
    DONE,
    /** Out of play: a hole, a struck symbol. */
    GONE
  }

  /** The first cells of something this long. */
  public static Strip of(
      String name, int length, IntFunction<Object> cell, IntFunction<Mark> mark) {
    int shown = Math.min(length, MOST_CELLS);
    return new Strip(
        name,
        length,
        IntStream.range(0, shown).mapToObj(i -> Text.of(cell.apply(i))).toList(),
        IntStream.range(0, shown).mapToObj(mark).toList());
  }

  /** The first values of a list, with nothing known of any. */
  public static Strip of(String name, List<?> values) {
    return of(name, values.size(), i -> Text.of(values.get(i)).replace(' ', '␣'), i -> Mark.PLAIN);
  }

  /** A symbol as a cell shows it: a space is made visible. */
  public static String symbol(int codePoint) {
    return codePoint == ' ' ? "␣" : Character.toString(codePoint);
  }
}
