package searchlab.sequence;

/**
 * Three programs that ask whether two strings are equal once their spaces are ignored. The first is
 * wrong, on purpose.
 *
 * <pre>{@code
 * SpacedText.SYMMETRIC.equal("a b", " ab "); // => true
 * SpacedText.FAULTY.equal("ab", "a"); // => true
 * SpacedText.MENDED.equal("ab", "a"); // => false
 * }</pre>
 */
public enum SpacedText {
  /** The program that people tend to write first. It has a bug, which a lesson hunts. */
  FAULTY,
  /** The same program with the bug mended. */
  MENDED,
  /** A shorter program that treats both strings alike. */
  SYMMETRIC;

  /** This program's answer. */
  public boolean equal(String a, String b) {
    return equal(a, b, StepObserver.NONE);
  }

  /** This program's answer. Each step reports i and j, which count code points from 0. */
  public boolean equal(String a, String b, StepObserver observer) {
    int[] first = a.codePoints().toArray();
    int[] second = b.codePoints().toArray();
    return switch (this) {
      case FAULTY -> faulty(first, second, observer);
      case MENDED -> mended(first, second, observer);
      case SYMMETRIC -> symmetric(first, second, observer);
    };
  }

  /** Looks right, and passes most tests. */
  private static boolean faulty(int[] a, int[] b, StepObserver observer) {
    int i = -1;
    int j = -1;
    do {
      i = nextNonSpace(a, i); // [advance i]
      observer.step("advance i", i, j);
      if (i == a.length) {
        j = nextNonSpace(b, j); // [a ran out]
        observer.step("a ran out", i, j);
        return j == b.length;
      }
      j = nextNonSpace(b, j); // [advance j]
      observer.step("advance j", i, j);
      if (j == b.length) {
        i = nextNonSpace(a, i); // [b ran out]
        observer.step("b ran out", i, j);
        return i == a.length;
      }
      observer.step("compare", i, j);
    } while (a[i] == b[j]); // [compare]
    return false;
  }

  /** When b runs out, a[i] is a character with no partner, so the answer is already no. */
  private static boolean mended(int[] a, int[] b, StepObserver observer) {
    int i = -1;
    int j = -1;
    do {
      i = nextNonSpace(a, i); // [advance i]
      observer.step("advance i", i, j);
      if (i == a.length) {
        j = nextNonSpace(b, j); // [a ran out]
        observer.step("a ran out", i, j);
        return j == b.length;
      }
      j = nextNonSpace(b, j); // [advance j]
      observer.step("advance j", i, j);
      if (j == b.length) {
        return false; // [unmatched]
      }
      observer.step("compare", i, j);
    } while (a[i] == b[j]); // [compare]
    return false;
  }

  /**
   * Advances in both strings, and only then asks why it had to stop.
   *
   * <p>Invariant: but for spaces, what lies before i in a equals what lies before j in b. Cost: one
   * look at each character, and no copy of either string.
   */
  private static boolean symmetric(int[] a, int[] b, StepObserver observer) {
    int i = -1;
    int j = -1;
    do {
      i = nextNonSpace(a, i);
      j = nextNonSpace(b, j); // [advance both]
      observer.step("advance both", i, j);
    } while (i < a.length && j < b.length && a[i] == b[j]);
    return i == a.length && j == b.length; // [answer]
  }

  /** The first index after i that holds no space, or the length if there is none. */
  private static int nextNonSpace(int[] text, int i) {
    do {
      i++;
    } while (i < text.length && text[i] == ' ');
    return i;
  }
}
