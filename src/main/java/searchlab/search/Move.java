package searchlab.search;

/** One way out of a state: what it is called, where it leads and what it costs. */
public final class Move<S> {
  // Not final: a search fills the same few Move objects again for each state that it visits.
  String name; // left out if nobody is watching the search
  S to;
  double cost;
  String rejection;

  // A Trail sets these when it takes the move. The last two are places in its stack of moves.
  double costFromStart;
  int takenBefore;
  int endOfSiblings;

  Move() {}

  /** What the move is called, such as "rotate right"; empty if the problem gave it no name. */
  public String name() {
    return name;
  }

  /** The state that the move leads to. */
  public S to() {
    return to;
  }

  /** What the move costs: 1 unless the problem says otherwise. */
  public double cost() {
    return cost;
  }

  boolean isRejected() {
    return rejection != null;
  }

  @Override
  public String toString() {
    return name.isEmpty() ? String.valueOf(to) : name + " → " + to;
  }
}
