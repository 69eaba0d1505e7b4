package searchlab.exercise;

/** What came of running the learner's code on one input. The answer is null if it threw. */
record Trial<I, A>(I input, A answer, Throwable thrown, boolean passed, String printed) {
  boolean answered() {
    return answer != null;
  }

  boolean gave(Object value) {
    return answered() && answer.equals(value);
  }

  boolean wasStopped(Stop.Reason reason) {
    return thrown instanceof Stop stop && stop.reason() == reason;
  }

  /** Whether the code kept using its input and did not come to an end. */
  boolean ranOn() {
    return wasStopped(Stop.Reason.OVER_BUDGET) || thrown instanceof StackOverflowError;
  }
}
