package searchlab.sequence;

import searchlab.search.BadInputException;

/**
 * Three ways to exchange the first m elements of an array with the rest: a left rotation by m.
 *
 * <pre>{@code
 * int[] a = {1, 2, 3, 4, 5};
 * Rotation.CYCLES.rotate(a, 2);
 * Arrays.toString(a); // => [3, 4, 5, 1, 2]
 * }</pre>
 */
public enum Rotation {
  /** Follow the hole: in place, and no element is written twice. */
  CYCLES,
  /** Reverse each block, then the whole: in place, and most elements are written twice. */
  REVERSALS,
  /** Copy into a second array, and back. */
  COPY;

  /** Rotates the array in place. m may be 0 to its length. */
  public void rotate(int[] a, int m) {
    rotate(a, m, StepObserver.NONE);
  }

  /** Rotates the array in place. Each step reports the indices that it touched. */
  public void rotate(int[] a, int m, StepObserver observer) {
    if (m < 0 || m > a.length) {
      throw new BadInputException(
          "m is " + m + ", but it must be from 0 to the array's length, " + a.length + ".");
    }
    if (m == 0 || m == a.length) {
      return;
    }
    switch (this) {
      case CYCLES -> byCycles(a, m, observer);
      case REVERSALS -> byReversals(a, m, observer);
      case COPY -> byCopy(a, m, observer);
    }
  }

  /**
   * Puts one element aside, and fills each hole with the element that belongs there.
   *
   * <p>Invariant: every element that has been written is in its final place. Cost: n + gcd(n, m)
   * moves, and room for one element.
   */
  private static void byCycles(int[] a, int m, StepObserver observer) {
    int n = a.length;
    int placed = 0; // [start]
    for (int start = 0; placed < n; start++) {
      int aside = a[start]; // [lift]
      observer.step("lift", start);
      int hole = start;
      for (int from = (hole + m) % n; from != start; from = (hole + m) % n) {
        a[hole] = a[from]; // [fill]
        placed++;
        observer.step("fill", hole, from);
        hole = from;
      }
      a[hole] = aside; // [drop]
      placed++;
      observer.step("drop", hole);
    }
  }

  /**
   * Reversing the whole array puts each block where it belongs, but backwards; so each block is
   * reversed beforehand. Cost: about n swaps of three moves each.
   */
  private static void byReversals(int[] a, int m, StepObserver observer) {
    reverse(a, 0, m - 1, observer); // [start]
    reverse(a, m, a.length - 1, observer);
    reverse(a, 0, a.length - 1, observer);
  }

  private static void reverse(int[] a, int first, int last, StepObserver observer) {
    for (int i = first, j = last; i < j; i++, j--) {
      int aside = a[i];
      a[i] = a[j]; // [swap]
      a[j] = aside;
      observer.step("swap", i, j);
    }
  }

  /** Cost: 2 n moves, and a second array. */
  private static void byCopy(int[] a, int m, StepObserver observer) {
    int[] copy = new int[a.length]; // [start]
    for (int i = 0; i < a.length; i++) {
      copy[i] = a[(i + m) % a.length]; // [copy out]
      observer.step("copy out", i, (i + m) % a.length);
    }
    for (int i = 0; i < a.length; i++) {
      a[i] = copy[i]; // [copy back]
      observer.step("copy back", i);
    }
  }
}
