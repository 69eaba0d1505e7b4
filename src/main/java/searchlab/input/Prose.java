package searchlab.input;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells lines of words, such as titles and legends, from lines of cells. */
final class Prose {
  private static final Pattern LETTERS = Pattern.compile("\\p{L}++");
  private static final Pattern UNDERLINE = Pattern.compile("\\s*+(={3,}+|-{3,}+|~{3,}+|#|//)\\s*+");
  private static final String CELL_LETTERS = "segfabpxwoc";
  private static final Set<String> CELL_WORDS =
      Set.of(
          "wall", "path", "open", "floor", "empty", "start", "end", "exit", "goal", "finish",
          "true", "false");

  private Prose() {}

  /** Whether a line has more kinds of letter than a row of cells would. */
  static boolean isProse(Span line) {
    String text = line.text();
    Set<Integer> letters = new HashSet<>();
    boolean onlyCellWords = text.chars().noneMatch(c -> c == ':' || c == '=' || c == '(');
    boolean hasWord = false;
    for (Matcher run = LETTERS.matcher(text); run.find(); ) {
      String word = run.group().toLowerCase(Locale.ROOT);
      onlyCellWords &= word.length() == 1 || CELL_WORDS.contains(word);
      hasWord |= word.length() > 1;
      word.chars().forEach(letters::add);
    }
    return hasWord
        && !onlyCellWords
        && letters.stream().anyMatch(c -> CELL_LETTERS.indexOf(c) < 0)
        && letters.size() >= (letters.stream().anyMatch(c -> c > 0x2E80) ? 2 : 3);
  }

  /** Whether a line could be the rule under a title, or an empty line of a comment. */
  static boolean isUnderline(Span line) {
    return UNDERLINE.matcher(line.text()).matches();
  }
}
