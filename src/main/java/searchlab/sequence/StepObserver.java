package searchlab.sequence;

/** Watches an algorithm on a table or a string. Each algorithm lists the steps that it reports. */
@FunctionalInterface
public interface StepObserver {
  /** Watches nothing. */
  StepObserver NONE = (action, values) -> {};

  /** The algorithm took a step, with these indices and counts. */
  void step(String action, long... values);
}
