package searchlab.sequence;

import java.util.function.LongPredicate;
import searchlab.search.BadInputException;

/**
 * Binary search in a sorted table, or on any test that is false up to some number and true after.
 *
 * <pre>{@code
 * var table = BinarySearch.in(10, 20, 20, 30);
 * table.place(20); // => 2
 * table.indexOf(20); // => 1
 * table.indexOf(25); // => -1
 * BinarySearch.firstTrue(0, 1000, n -> n * n >= 2000); // => 45
 * }</pre>
 */
public final class BinarySearch {
  private final int[] a;

  private BinarySearch(int[] sorted) {
    this.a = sorted;
  }

  /** Copies a table and checks its order, once, so that no search has to read all of it. */
  public static BinarySearch in(int... table) {
    for (int i = 1; i < table.length; i++) {
      if (table[i - 1] > table[i]) {
        throw new BadInputException(
            "The table is not sorted: element %s (counting from 1) is %s, which is less than the %s before it."
                .formatted(i + 1, table[i], table[i - 1]));
      }
    }
    return new BinarySearch(table.clone());
  }

  /** Where x belongs, counting from 1: the first element that is at least x, or else n + 1. */
  public int place(int x) {
    return place(x, StepObserver.NONE);
  }

  /** Finds the place of x. Elements count from 1 and Java's arrays from 0, hence {@code r - 1}. */
  public int place(int x, StepObserver observer) {
    return (int) firstTrue(0, a.length + 1L, r -> a[(int) r - 1] >= x, observer);
  }

  /** The index from 0 of the first element that equals x, or -1 if none does. */
  public int indexOf(int x) {
    int index = place(x) - 1;
    return index < a.length && a[index] == x ? index : -1;
  }

  /** The first number after p that passes the test, or q if none before q does. */
  public static long firstTrue(long p, long q, LongPredicate test) {
    return firstTrue(p, q, test, StepObserver.NONE);
  }

  /**
   * Finds the first number that passes the test, and reports start, raise, lower and end.
   *
   * <p>Invariant: p fails the test, q passes it, and p is less than q. The first p and q are taken
   * on trust and never tested. Cost: at most log2(q - p) probes, rounded up.
   */
  public static long firstTrue(long p, long q, LongPredicate test, StepObserver observer) {
    requireInterval(p, q);
    observer.step("start", p, q); // [start]
    while (q - p > 1) {
      long r = p + (q - p) / 2; // the middle, without the sum that could overflow
      if (test.test(r)) {
        q = r; // [lower]
        observer.step("lower", p, q);
      } else {
        p = r; // [raise]
        observer.step("raise", p, q);
      }
    }
    observer.step("end", p, q);
    return q; // [end]
  }

  private static void requireInterval(long p, long q) {
    if (p >= q) {
      throw new BadInputException("p must be less than q, but p is " + p + " and q is " + q + ".");
    }
    if (q - p < 0) {
      throw new BadInputException("The distance from " + p + " to " + q + " overflows a long.");
    }
  }
}
