package searchlab.exercise;

import com.sun.management.ThreadMXBean;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Runs an exercise's trials on a thread of their own, so that no code can hang the kernel. */
final class Worker<I, A> {
  private static final long SECOND = 1_000_000_000;
  // Processor time, so that a right answer does not fail on a busy machine.
  private static final long WORK_BETWEEN_STEPS = 2 * SECOND;
  private static final long WORK_IN_ALL = 10 * SECOND;
  private static final long WAIT_PER_INPUT = 8 * SECOND;
  private static final long MILLIS_TO_STOP = 1500;
  // Looking at the thread takes memory, for which this one should not compete.
  private static final long MILLIS_IF_CROWDED = 8000;
  private static final long STACK_BYTES = 8 << 20;
  private static final int MOST_CRASHES = 60;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  // Catching a class for the first time links it, which takes memory that a full heap lacks.
  @SuppressWarnings("unused")
  private static final List<Class<?>> LINKED =
      List.of(OutOfMemoryError.class, InterruptedException.class, Throwable.class);

  private record Running<I>(I input, Budget budget) {}

  private final Exercise<I, A> exercise;
  private final List<I> inputs;
  private final List<Trial<I, A>> trials = Collections.synchronizedList(new ArrayList<>());
  private final Thread thread = new Thread(null, this::work, "searchlab-check", STACK_BYTES);
  private final Stop full = new Stop(Stop.Reason.FULL_HEAP); // Made while there is room.
  private final Ballast ballast = new Ballast();
  private volatile Running<I> running;
  private volatile boolean abandoned;

  private Worker(Exercise<I, A> exercise) {
    this.exercise = exercise;
    this.inputs = exercise.inputs();
    this.running = new Running<>(inputs.get(0), new Budget(0));
  }

  /** Tries the inputs in order. A trial that leaves no point in going on is the last. */
  static synchronized <I, A> Evidence<I, A> run(Exercise<I, A> exercise) {
    Worker<I, A> worker = new Worker<>(exercise);
    PrintStream out = System.out;
    PrintStream err = System.err;
    System.setOut(Budget.capturing(out));
    System.setErr(Budget.capturing(err));
    try {
      return new Evidence<>(worker.supervise());
    } finally {
      worker.ballast.drop();
      System.setOut(out);
      System.setErr(err);
    }
  }

  private void work() {
    int crashes = 0;
    for (int i = 0; i < inputs.size() && crashes < MOST_CRASHES && !abandoned; i++) {
      Trial<I, A> trial = attempt(inputs.get(i));
      trials.add(trial);
      crashes += trial.thrown() == null ? 0 : 1;
      crashes += trial.thrown() instanceof StackOverflowError ? MOST_CRASHES / 3 : 0; // It is slow.
      if (trial.thrown() instanceof OutOfMemoryError
          || trial.wasStopped(Stop.Reason.FULL_HEAP)
          || trial.wasStopped(Stop.Reason.FLOOD)
          || trial.wasStopped(Stop.Reason.LABOURED)
          || trial.wasStopped(Stop.Reason.NOT_ATTEMPTED)) {
        return;
      }
    }
  }

  private Trial<I, A> attempt(I input) {
    Budget budget = new Budget(exercise.budget(input));
    running = new Running<>(input, budget);
    try {
      A answer = budget.run(() -> exercise.call(input));
      boolean passed = answer != null && exercise.accepts(input, answer);
      return new Trial<>(input, answer, null, passed, budget.printed());
    } catch (Throwable thrown) {
      if (thrown instanceof OutOfMemoryError) {
        ballast.drop();
      }
      Throwable cause = budget.stop() == null ? thrown : budget.stop();
      return new Trial<>(input, null, cause, false, budget.printed());
    }
  }

  private List<Trial<I, A>> supervise() {
    thread.setDaemon(true);
    thread.start();
    try {
      return finishesInTime() ? List.copyOf(trials) : abandon(Stop.Reason.TOO_SLOW);
    } catch (InterruptedException e) {
      return abandon(Stop.Reason.INTERRUPTED);
    }
  }

  private boolean finishesInTime() throws InterruptedException {
    int done = 0;
    long began = System.nanoTime();
    long workBefore = 0;
    long bytesBefore = 0;
    while (thread.isAlive()) {
      try {
        thread.join(ballast.sawRunaway() ? MILLIS_IF_CROWDED : 10);
        if (!thread.isAlive()) {
          break;
        }
        long work = THREADS.getThreadCpuTime(thread.getId());
        long bytes = THREADS.getThreadAllocatedBytes(thread.getId());
        if (trials.size() != done) {
          done = trials.size();
          began = System.nanoTime();
          workBefore = work;
          bytesBefore = bytes;
        }
        if (running.budget().wasUsedLately()) {
          workBefore = work; // Slow code that is getting on is held to its budget of steps.
        }
        boolean hungry = ballast.watch(bytes - bytesBefore);
        if (ballast.sawRunaway()) {
          running.budget().end(full);
        }
        // Hungry code spends most of its time waiting for the collector.
        long patience = hungry ? 8 * WAIT_PER_INPUT : WAIT_PER_INPUT;
        // Code that is filling the heap will fail by itself. Abandoned, it would sink the kernel.
        boolean overworked = work - workBefore > WORK_BETWEEN_STEPS || work > WORK_IN_ALL;
        if ((overworked && !ballast.sawRunaway()) || System.nanoTime() - began > patience) {
          return false;
        }
      } catch (OutOfMemoryError e) {
        // The learner's code has filled the heap, and is about to be told so.
      }
    }
    return true;
  }

  private List<Trial<I, A>> abandon(Stop.Reason reason) {
    abandoned = true;
    ballast.drop();
    Running<I> last = running;
    last.budget().end(new Stop(reason));
    thread.interrupt();
    try {
      thread.join(MILLIS_TO_STOP);
    } catch (InterruptedException again) {
      Thread.currentThread().interrupt();
    }
    Stop stop = new Stop(thread.isAlive() ? Stop.Reason.UNSTOPPABLE : reason);
    List<Trial<I, A>> all = new ArrayList<>(trials);
    all.removeIf(trial -> trial.wasStopped(reason));
    all.add(new Trial<>(last.input(), null, stop, false, last.budget().printed()));
    return all;
  }
}
