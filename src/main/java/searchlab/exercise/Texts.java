package searchlab.exercise;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import searchlab.internal.Text;

/** Two strings that record which of their characters are read. */
final class Texts {
  /** A look at one character of "a" or "b". */
  record Read(String name, int index, boolean inside) {}

  private final String a;
  private final String b;
  private final List<Read> reads = new ArrayList<>();

  Texts(String a, String b) {
    this.a = a;
    this.b = b;
  }

  /** Every pair of strings of these symbols, up to a length; the shortest pairs first. */
  static List<Texts> allPairs(String symbols, int longest) {
    List<String> strings = new ArrayList<>(List.of(""));
    for (int i = 0; strings.get(i).length() < longest; i++) {
      for (int k = 0; k < symbols.length(); k++) {
        strings.add(strings.get(i) + symbols.charAt(k));
      }
    }
    List<Texts> pairs = new ArrayList<>();
    strings.forEach(a -> strings.forEach(b -> pairs.add(new Texts(a, b))));
    pairs.sort(Comparator.comparingInt(pair -> pair.a.length() + pair.b.length()));
    return pairs;
  }

  String a() {
    return a;
  }

  String b() {
    return b;
  }

  List<Read> reads() {
    return reads;
  }

  boolean test(BiPredicate<CharSequence, CharSequence> code) {
    return code.test(watched("a", a), watched("b", b));
  }

  private CharSequence watched(String name, String text) {
    return new CharSequence() {
      @Override
      public int length() {
        Budget.glance();
        return text.length();
      }

      @Override
      public char charAt(int index) {
        Budget.step();
        boolean inside = index >= 0 && index < text.length();
        reads.add(new Read(name, index, inside));
        if (!inside) {
          throw new StringIndexOutOfBoundsException(
              "it read %s.charAt(%s), and %s has %s."
                  .formatted(name, index, name, Text.count(text.length(), "character")));
        }
        return text.charAt(index);
      }

      @Override
      public CharSequence subSequence(int start, int end) {
        return text.subSequence(start, end);
      }

      @Override
      public String toString() {
        return text;
      }
    };
  }
}
