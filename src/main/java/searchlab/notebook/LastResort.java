package searchlab.notebook;

import io.github.spencerpark.jupyter.channels.Loop;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Ends a kernel that can no longer answer, so that Jupyter starts a new one. */
final class LastResort {
  private static final int RESERVE_BYTES = 4 << 20;
  private static final double FULL_SHARE = 0.95;

  @SuppressWarnings("unused") // Held only to be let go: even the last words need memory.
  private static byte[] reserve;

  private LastResort() {}

  static void install() {
    reserve = new byte[RESERVE_BYTES];
    looksFull(); // Linking a call for the first time takes memory too.
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread instanceof Loop loop) {
        boolean runsCells = loop.getName().equals("Shell-0");
        loop.onError(error -> recover(error, runsCells));
      }
    }
    Thread.UncaughtExceptionHandler previous = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, error) -> {
          if (error instanceof OutOfMemoryError) {
            reserve = null;
          }
          // These threads answer Jupyter, and carry the messages.
          if (thread.getName().startsWith("Shell-") || thread.getName().startsWith("iothread-")) {
            halt();
          } else if (previous != null) {
            previous.uncaughtException(thread, error);
          } else {
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            error.printStackTrace();
          }
        });
  }

  /** Whether the heap is full of things that are still in use. Quick when it is not. */
  static boolean isHeapFull() {
    if (!looksFull()) {
      return false;
    }
    reserve = null;
    System.gc();
    if (looksFull()) {
      return true;
    }
    reserve = new byte[RESERVE_BYTES];
    return false;
  }

  private static boolean looksFull() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() > FULL_SHARE * runtime.maxMemory();
  }

  static void halt() {
    try {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(300)); // for the last message to leave
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  // When a learner's code fills the heap, the error may strike any thread. The kernel's own
  // threads wait for that code to fail too, and carry on if it leaves room.
  private static long recover(Throwable error, boolean runsCells) {
    if (!(error instanceof OutOfMemoryError)) {
      throw new IllegalStateException(error);
    }
    LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(3));
    if (runsCells && isHeapFull()) {
      halt();
    }
    return 0;
  }
}
