package searchlab.search;

/** How a search ended. Only the first two are answers. */
public enum Outcome {
  /** There is a solution. */
  FOUND,
  /** Everything was tried, which proves that there is no solution. */
  EXHAUSTED,
  /** The search reached more states than the problem's limit. */
  STATE_LIMIT,
  /** Some paths were cut off at the problem's depth limit. */
  DEPTH_LIMIT,
  /** Going on would have filled the heap. */
  MEMORY_LIMIT,
  /** The thread was interrupted, as Jupyter's stop button does. */
  INTERRUPTED
}
