package searchlab.exercise;

/**
 * Memory held back from the learner's code, and a watch on the rest. Dropping the ballast leaves
 * room for the verdict and the next cell, even if what the code filled is still in use.
 */
final class Ballast {
  private static final Runtime RUNTIME = Runtime.getRuntime();
  private static final int BLOCKS = 10;
  private static final int BLOCK_BYTES = 4 << 20;
  private static final long FIRST_LOOK_BYTES = 32 << 20;
  private static final long BYTES_TO_LEAVE = 64 << 20;

  private final byte[][] blocks = new byte[BLOCKS][];
  private boolean runaway;
  private long nextLook = FIRST_LOOK_BYTES;
  private long tooMuch;

  Ballast() {
    for (int i = 0; i < BLOCKS && RUNTIME.maxMemory() - used() > BYTES_TO_LEAVE; i++) {
      blocks[i] = new byte[BLOCK_BYTES];
    }
    tooMuch = (used() + RUNTIME.maxMemory()) / 2;
  }

  /** Hears how much one run has allocated, and says whether that is a lot. */
  boolean watch(long allocated) {
    if (!runaway && allocated > nextLook) {
      nextLook = allocated + allocated / 3;
      System.gc(); // Code that only makes garbage does no harm.
      long used = used();
      tooMuch = Math.min(tooMuch, (used + RUNTIME.maxMemory()) / 2);
      runaway = used > tooMuch;
    }
    return allocated > FIRST_LOOK_BYTES;
  }

  /** Whether the code has been seen to keep half of the memory that was free. */
  boolean sawRunaway() {
    return runaway;
  }

  void drop() {
    for (int i = 0; i < BLOCKS; i++) { // No call here, since linking one takes memory.
      blocks[i] = null;
    }
  }

  private static long used() {
    return RUNTIME.totalMemory() - RUNTIME.freeMemory();
  }
}
