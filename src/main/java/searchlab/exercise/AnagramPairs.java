package searchlab.exercise;

import java.util.List;
import java.util.function.BiPredicate;

/** Testing two words for anagrams, in any script. */
record AnagramPairs(BiPredicate<CharSequence, CharSequence> code) implements TextExercise {
  private static final List<String> PAIRS =
      List.of(
          "listen silent",
          "ad bc",
          "aabb abbb",
          "zebra braze",
          "triangle integral",
          "triangle integers",
          "кот ток",
          "ёж еж",
          "été tée",
          "αβγ γαβ",
          "ხელი ლეხი",
          "牛奶 奶牛",
          "국왕 왕국",
          // The codes of these letters differ by 26, 32, 128 and 256.
          "да дъ",
          "და დჰ",
          "má ma",
          "aš aa");

  /** Anagrams in which a count is too large for Java's shared Integers. */
  static final List<String> LONG_WORDS = List.of("a".repeat(130) + "h", "h" + "a".repeat(130));

  @Override
  public List<Texts> inputs() {
    List<Texts> pairs = Texts.allPairs("abc", 3);
    for (String pair : PAIRS) {
      String[] words = pair.split(" ", -1);
      pairs.add(new Texts(words[0], words[1]));
      pairs.add(new Texts(words[1], words[0]));
    }
    pairs.add(new Texts(LONG_WORDS.get(0), LONG_WORDS.get(1)));
    return pairs;
  }

  @Override
  public String tidy(String text) {
    return AnagramGroups.sorted(text);
  }

  @Override
  public boolean isWithin(String part, String whole) {
    return part.chars().allMatch(c -> count(part, c) <= count(whole, c));
  }

  private static long count(String text, int symbol) {
    return text.chars().filter(c -> c == symbol).count();
  }

  @Override
  public Mistake ownMistake(Evidence<Texts, Boolean> evidence) {
    if (LONG_WORDS.contains(evidence.failure().input().a())) {
      return evidence.failure().gave(false) ? Mistake.LARGE_COUNTS : null;
    }
    var english =
        evidence.on(t -> (t.a() + t.b()).matches("[a-z]*") && !LONG_WORDS.contains(t.a()));
    if (english.allPassed()) {
      return Mistake.SMALL_ALPHABET;
    }
    var sameLength = english.on(t -> t.a().length() == t.b().length());
    if (sameLength.agreesWith(t -> t.a().chars().sum() == t.b().chars().sum())) {
      return Mistake.LETTERS_SUMMED;
    }
    boolean uncounted =
        sameLength.agreesWith(t -> hasEach(t.a(), t.b()))
            || sameLength.agreesWith(t -> hasEach(t.a(), t.b()) && hasEach(t.b(), t.a()));
    return uncounted ? Mistake.COUNTS_IGNORED : null;
  }

  private static boolean hasEach(String part, String whole) {
    return part.chars().allMatch(c -> whole.indexOf(c) >= 0);
  }
}
