package searchlab.search;

/** What a search can do in one step. */
public enum Event {
  /** A state is seen for the first time and joins the frontier. */
  REACH,
  /** A state is taken from the frontier, or a depth-first search steps into it. */
  VISIT,
  /** A move leads to a state that the search already has, and is passed over. */
  SKIP,
  /** A cheaper way is found to a state that was reached before. */
  IMPROVE,
  /** A depth-first search has tried every move from a state and steps back out of it. */
  UNDO,
  /** A state is a goal, or is where two searches meet. */
  GOAL,
  /** Iterative deepening passes over a state beyond its bound. The event's cost is its f. */
  CUT,
  /** Iterative deepening starts again. The event's cost is the new bound. */
  ROUND,
  /** A search from both ends turns to its other end. */
  TURN
}
