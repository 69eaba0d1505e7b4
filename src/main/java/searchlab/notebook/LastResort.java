package searchlab.notebook;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Ends a kernel that can no longer answer, so that Jupyter starts a new one. */
final class LastResort {
  private static final int RESERVE_BYTES = 4 << 20;
  private static final double FULL_SHARE = 0.85;

  @SuppressWarnings("unused") // Held only to be let go: even the last words need memory.
  private static byte[] reserve;

  private LastResort() {}

  static void install() {
    reserve = new byte[RESERVE_BYTES];
    Thread.UncaughtExceptionHandler previous = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, error) -> {
          if (error instanceof OutOfMemoryError) {
            reserve = null;
          }
          if (thread.getName().startsWith("Shell-")) {
            halt();
          } else if (previous != null) {
            previous.uncaughtException(thread, error);
          } else {
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            error.printStackTrace();
          }
        });
  }

  /** Tells a heap that stays full from one request that was too large. */
  static boolean isHeapFull() {
    reserve = null;
    System.gc();
    Runtime runtime = Runtime.getRuntime();
    boolean full = runtime.totalMemory() - runtime.freeMemory() > FULL_SHARE * runtime.maxMemory();
    if (!full) {
      reserve = new byte[RESERVE_BYTES];
    }
    return full;
  }

  private static void halt() {
    try {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(300)); // for the last message to leave
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}
