package searchlab.notebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import searchlab.internal.LearnerCode;
import searchlab.view.Html;
import searchlab.view.Show;

/** One call of a learner's function, on a thread of its own, with whatever it prints or throws. */
final class Call implements LearnerCode.Sink {
  private static final ThreadLocal<Call> CURRENT = new InheritableThreadLocal<>();
  private static final Html NOTHING = new Html("", "");

  private final Thread thread;
  private final long startedAt = System.nanoTime();
  private final Allowance allowance = new Allowance(200, 20_000);
  private final StringBuilder printed = new StringBuilder();
  private volatile String progress = "";
  private volatile Html result = Notes.problem("The function failed, probably for lack of memory.");

  private Call(Supplier<?> function) {
    thread = new Thread(() -> run(function), "searchlab-call");
    thread.setDaemon(true);
  }

  static Call start(Supplier<?> function) {
    Call call = new Call(function);
    call.thread.start();
    return call;
  }

  /** The unfinished call that this thread works for, if any. */
  static Optional<Call> current() {
    return Optional.ofNullable(CURRENT.get()).filter(Call::isRunning);
  }

  private void run(Supplier<?> function) {
    CURRENT.set(this);
    try {
      Object value = function.get();
      result = value == null ? NOTHING : Show.of(value);
    } catch (Throwable thrown) {
      result = Notes.problem(explain(thrown));
    }
  }

  private static String explain(Throwable thrown) {
    if (Notes.SELF_EXPLAINING.contains(thrown.getClass())) {
      return thrown.getMessage();
    }
    String heading = thrown.getClass().getSimpleName() + LearnerCode.place(thrown);
    if (thrown instanceof StackOverflowError) {
      return heading + ": the recursion went too deep. Does it always reach a base case?";
    }
    return thrown.getMessage() == null ? heading : heading + ": " + thrown.getMessage();
  }

  boolean isRunning() {
    return thread.isAlive();
  }

  boolean isOlderThan(Duration age) {
    return System.nanoTime() - startedAt > age.toNanos();
  }

  /** Waits at most the given time, and says whether the call has ended. */
  boolean await(Duration time) throws InterruptedException {
    thread.join(time.toMillis());
    return !isRunning();
  }

  void interrupt() {
    thread.interrupt();
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    printed.append(allowance.take(new String(bytes, offset, length, UTF_8)));
  }

  void report(String line) {
    progress = line;
  }

  /** The last line that a search of ours reported, or "" if there is none. */
  String progress() {
    return progress;
  }

  /** What the function has printed so far. */
  synchronized Html printed() {
    return printed.isEmpty() ? NOTHING : Notes.printed(printed.toString());
  }

  /** What the function returned or threw, once it has ended. */
  Html result() {
    return result;
  }
}
