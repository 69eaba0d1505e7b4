package searchlab.exercise;

import java.util.ArrayList;
import java.util.List;

/**
 * Memory held back from the learner's code. Code that fills the heap then fails in moments, not
 * after minutes of collecting, and dropping the ballast leaves room for the verdict and the next
 * cell even if what it filled is still in use.
 */
final class Ballast {
  private static final Runtime RUNTIME = Runtime.getRuntime();
  private static final int BLOCK_BYTES = 4 << 20;
  private static final long BYTES_TO_LEAVE = 32 << 20;
  private static final long MOST_BYTES = 1 << 30;
  private static final long FIRST_LOOK_BYTES = 32 << 20;
  private static final long GROWTH_BYTES = 12 << 20;
  private static final int FIRST_BLOCKS = 10;

  private final List<byte[]> blocks = new ArrayList<>();
  private volatile boolean settled;
  private long nextLook = FIRST_LOOK_BYTES;
  private long mostFree;

  /** Takes a little, in case the heap fills before anyone notices. */
  Ballast() {
    take(FIRST_BLOCKS);
  }

  /**
   * Hears how much one run has allocated, and says whether that is a lot. Takes nearly all that is
   * free once the memory in use is seen to grow: code that only makes garbage is left alone.
   */
  boolean watch(long allocated) {
    if (!settled && allocated > nextLook) {
      nextLook = allocated + allocated / 2;
      System.gc();
      if (free() + GROWTH_BYTES < mostFree) {
        take(MOST_BYTES / BLOCK_BYTES);
        settled = true;
      }
      mostFree = Math.max(mostFree, free());
    }
    return allocated > FIRST_LOOK_BYTES;
  }

  boolean isSettled() {
    return settled;
  }

  void drop() {
    settled = true;
    synchronized (blocks) {
      blocks.clear();
    }
  }

  private void take(long most) {
    synchronized (blocks) {
      while (!settled && blocks.size() < most && free() > BYTES_TO_LEAVE) {
        blocks.add(new byte[BLOCK_BYTES]);
      }
    }
  }

  private static long free() {
    return RUNTIME.maxMemory() - RUNTIME.totalMemory() + RUNTIME.freeMemory();
  }
}
