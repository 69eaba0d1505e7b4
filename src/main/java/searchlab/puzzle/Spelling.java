package searchlab.puzzle;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the names that a mistyped one may have meant. */
final class Spelling {
  private Spelling() {}

  static List<String> nearest(String typed, Collection<String> names, int most) {
    String wanted = typed.toLowerCase(Locale.ROOT);
    return names.stream()
        .map(name -> Map.entry(name, edits(wanted, name.toLowerCase(Locale.ROOT))))
        .sorted(Map.Entry.comparingByValue())
        .limit(most)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Levenshtein's distance: the fewest letters to insert, delete or replace. */
  private static int edits(String a, String b) {
    int[] above = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int[] row = new int[above.length];
      row[0] = i;
      for (int j = 1; j < row.length; j++) {
        int replace = above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(replace, 1 + Math.min(above[j], row[j - 1]));
      }
      above = row;
    }
    return above[b.length()];
  }
}
