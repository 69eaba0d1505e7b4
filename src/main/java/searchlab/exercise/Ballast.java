package searchlab.exercise;

import java.util.ArrayList;
import java.util.List;

/**
 * Memory held back from the learner's code. Code that fills the heap then fails in moments, not
 * after minutes of collecting, and dropping the ballast leaves room for the verdict and the next
 * cell even if what it filled is still in use. Only the waiting thread takes it or watches.
 */
final class Ballast {
  private static final Runtime RUNTIME = Runtime.getRuntime();
  private static final long BLOCK_BYTES = 4 << 20;
  private static final long FIRST_BYTES = 40 << 20;
  private static final long MOST_BYTES = 1 << 30;
  private static final long BYTES_TO_LEAVE = 64 << 20;
  private static final long FIRST_LOOK_BYTES = 32 << 20;
  private static final long SUSPECT_GROWTH = 12 << 20;

  private final List<byte[]> blocks = new ArrayList<>();
  private volatile boolean dropped;
  private boolean runaway;
  private long held;
  private long nextLook = FIRST_LOOK_BYTES;
  private long leastUsed;
  private long tooMuch;

  /** Takes a little, in case the heap fills before anyone notices. */
  Ballast() {
    take(FIRST_BYTES);
    leastUsed = used();
    tooMuch = (leastUsed + RUNTIME.maxMemory()) / 2;
  }

  /**
   * Hears how much one run has allocated, and says whether that is a lot. Takes most of what is
   * free once the memory in use is seen to grow while the input lies idle. Code that only makes
   * garbage is left alone, and code that uses its input can be stopped through it.
   */
  boolean watch(long allocated, Budget budget) {
    if (!dropped && !isCrowded() && allocated > nextLook) {
      nextLook = allocated + allocated / 3;
      System.gc();
      long used = used();
      tooMuch = Math.min(tooMuch, (used + RUNTIME.maxMemory()) / 2);
      runaway = used > tooMuch;
      if (budget.wasUsedLately()) {
        leastUsed = used;
      } else if (used - leastUsed > SUSPECT_GROWTH) {
        take(MOST_BYTES);
      }
      leastUsed = Math.min(leastUsed, used);
    }
    return allocated > FIRST_LOOK_BYTES;
  }

  /** Whether the code has been seen to keep half of the memory that was free. */
  boolean sawRunaway() {
    return runaway;
  }

  /** Whether the heap may be so full that the waiting thread had better keep still. */
  boolean isCrowded() {
    return runaway || held > FIRST_BYTES;
  }

  void drop() {
    dropped = true;
    synchronized (blocks) {
      blocks.clear();
    }
  }

  // Large blocks first, since the code goes on allocating meanwhile, and every small object that
  // it makes slows each of the collections to come.
  private void take(long most) {
    synchronized (blocks) {
      for (long size = next(most); !dropped && size >= BLOCK_BYTES; size = next(most)) {
        blocks.add(new byte[(int) size]);
        held += size;
      }
    }
  }

  private long next(long most) {
    long free = RUNTIME.maxMemory() - used() - held;
    return Math.min(most - held, (free - BYTES_TO_LEAVE) * 3 / 5);
  }

  /** The bytes in use, garbage included, apart from the ballast. */
  private long used() {
    return RUNTIME.totalMemory() - RUNTIME.freeMemory() - held;
  }
}
