package searchlab.exercise;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Values as they appear in verdicts: short, and the same in every locale. */
final class Words {
  private static final int MOST_ITEMS = 16;
  private static final int MOST_CHARACTERS = 500;

  private Words() {}

  /** Shows spaces, which a page would otherwise run together. */
  static String quoted(CharSequence text) {
    return '"' + text.toString().replace(' ', '␣') + '"';
  }

  static String brief(Object value) {
    String text = full(value);
    return text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "…" : text;
  }

  private static String full(Object value) {
    if (value instanceof Collection<?> items) {
      String rest =
          items.size() > MOST_ITEMS ? ", and " + (items.size() - MOST_ITEMS) + " more" : "";
      return items.stream()
          .limit(MOST_ITEMS)
          .map(Words::brief)
          .collect(Collectors.joining(", ", "[", rest + "]"));
    }
    if (value instanceof Double number && Math.abs(number) < 1e9) {
      return String.format(Locale.ROOT, "%.6f", number).replaceFirst("\\.?0+$", "");
    }
    return String.valueOf(value);
  }
}
