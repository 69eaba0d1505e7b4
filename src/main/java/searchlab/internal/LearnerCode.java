package searchlab.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.function.Supplier;

/** What the exercises and the live controls both need in order to run a learner's code. */
public final class LearnerCode {
  /** Takes what is printed. */
  public interface Sink {
    /** Takes part of an array of UTF-8 bytes. */
    void write(byte[] bytes, int offset, int length);
  }

  private LearnerCode() {}

  /** A stream that writes to the printing thread's sink, or to the usual stream if that is null. */
  public static PrintStream routed(Supplier<? extends Sink> sinkOfThread, PrintStream usual) {
    OutputStream router =
        new OutputStream() {
          @Override
          public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            Sink sink = sinkOfThread.get();
            if (sink == null) {
              usual.write(bytes, offset, length);
            } else {
              sink.write(bytes, offset, length);
            }
          }
        };
    return new PrintStream(router, false, UTF_8) {
      // A contest program may close System.out when it is done; later code still needs it.
      @Override
      public void close() {}
    };
  }

  /** " in " and the learner's method that threw this, or empty if it came from none. */
  public static String place(Throwable thrown) {
    // JShell puts a notebook's code in the package REPL, and a $ in the names that it makes up.
    return Arrays.stream(thrown.getStackTrace())
        .filter(frame -> frame.getClassName().startsWith("REPL."))
        .map(StackTraceElement::getMethodName)
        .filter(method -> !method.contains("$"))
        .findFirst()
        .map(method -> " in " + method)
        .orElse("");
  }
}
