package searchlab.notebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.spencerpark.jupyter.channels.Loop;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.concurrent.locks.LockSupport;

/** Ends a kernel that can no longer answer, so that Jupyter starts a new one. */
final class LastResort {
  private static final int RESERVE_BYTES = 4 << 20;
  private static final long PAUSE_NANOS = 300_000_000;
  private static final int MOST_WAITS = 100;
  private static final double FULL_SHARE = 0.95;

  @SuppressWarnings("unused") // Held only to be let go: even the last words need memory.
  private static byte[] reserve;

  private LastResort() {}

  static void install() {
    reserve = new byte[RESERVE_BYTES];
    // Linking a call or a constant for the first time takes memory too, so rehearse.
    looksFull();
    isVital(Thread.currentThread());
    waitsOut(new OutOfMemoryError());
    LockSupport.parkNanos(0);
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread instanceof Loop loop) {
        loop.onError(
            error -> {
              if (!waitsOut(error)) {
                throw new IllegalStateException(error);
              }
              return 0;
            });
      }
    }
    Thread.UncaughtExceptionHandler previous = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, error) -> {
          if (isVital(thread)) {
            reviveOrHalt(thread, error);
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
      pause(); // for the last message to leave
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  /** Whether this is one of the threads that answer Jupyter or carry its messages. */
  private static boolean isVital(Thread thread) {
    String name = thread.getName();
    return name.startsWith("Shell-")
        || name.startsWith("Heartbeat-")
        || name.startsWith("iothread-");
  }

  // This runs on the dying thread, whose run method is a loop that can be entered again.
  @SuppressWarnings("DoNotCall")
  private static void reviveOrHalt(Thread thread, Throwable first) {
    Throwable error = first;
    while (waitsOut(error)) {
      try {
        thread.run();
        return;
      } catch (Throwable again) {
        error = again;
      }
    }
    try {
      // To the server's log: System.err leads to the notebook, by way of this very thread.
      error.printStackTrace(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    } finally {
      halt();
    }
  }

  /**
   * When a learner's code fills the heap, the error may strike any thread. The kernel's own wait
   * for that code to fail too, and carry on if it leaves room. False for any other error.
   */
  private static boolean waitsOut(Throwable error) {
    if (!(error instanceof OutOfMemoryError)) {
      return false;
    }
    for (int wait = 0; wait < MOST_WAITS && looksFull(); wait++) {
      pause();
    }
    if (isHeapFull()) {
      halt();
    }
    return true;
  }

  private static void pause() {
    LockSupport.parkNanos(PAUSE_NANOS);
  }
}
