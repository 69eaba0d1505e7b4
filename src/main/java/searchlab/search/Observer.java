package searchlab.search;

/** Watches a search. Each method does nothing until it is overridden. */
public interface Observer<S> {
  /** The search is about to begin. */
  default void started(Algorithm algorithm, Problem<S> problem) {}

  /**
   * The search took a step.
   *
   * @param state the state concerned; a start, for a new round or a turn
   * @param move the name of the move that was tried, or empty if the step tried none
   * @param depth how many moves from its start the state lies, on the path being followed
   * @param cost the cost of those moves; the depth again, if the algorithm ignores costs
   */
  default void saw(Event event, S state, String move, int depth, double cost) {}

  /** The problem refused a move from the current state of a depth-first search. */
  default void rejected(String move, String reason, int depth) {}

  /** The search has ended. */
  default void finished(Result<S> result) {}
}
