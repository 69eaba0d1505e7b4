package searchlab.search;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/**
 * The path that a depth-first search is on, and for each state on it the next move to try. A
 * recursive search keeps the same things on the call stack, which overflows a few thousand states
 * deep; this grows with the heap.
 */
final class Trail<S> {
  static final long BYTES_TO_GROW_PER_STATE = 16;

  // At most this many of the deepest states keep their moves. Others list them again on return.
  private static final int KEPT = 256;

  private final Run<S> run;
  private final Reached<S> marked; // null if the search marks nothing
  private final Moves<S> moves; // a stack: the moves of each level from firstKept on
  private final int[] ends = new int[KEPT]; // where each of those levels' moves end
  private int firstKept;

  // Level 0 stands before the starts, and level k holds the state at depth k - 1.
  private Object[] states = new Object[64];
  private double[] costs = new double[64];
  private int[] untriedAt = new int[64];
  private int level;
  private int untried; // how many of the last state's moves are left

  /** A trail that marks each state that it enters, unless the table is null. */
  Trail(Run<S> run, Reached<S> marked) {
    this.run = run;
    this.marked = marked;
    this.moves = new Moves<>(run.isObserved(), run.isObserved());
    listStarts();
    untried = moves.size();
  }

  /** A trail that marks states only if the problem could lead it round in a circle. */
  static <S> Trail<S> avoidingCircles(Run<S> run) {
    return new Trail<>(run, run.problem().isTree() ? null : run.newReached());
  }

  boolean hasMoreToTry() {
    return untried > 0;
  }

  /** Whether the trail ends in a state that has no move left to try. */
  boolean isAtDeadEnd() {
    return untried == 0 && level > 0;
  }

  /** Makes a trail that has nothing more to try begin again. */
  void restart(double bound) {
    untried = moves.size();
    run.tell(Event.ROUND, run.problem().start(), "", 0, bound);
  }

  /** The lowest rank of any start, for a trail that is empty. */
  double lowestAtStart(ToDoubleBiFunction<Trail<S>, Move<S>> rank) {
    double lowest = Double.POSITIVE_INFINITY;
    for (Move<S> start : moves.listed()) {
      lowest = Math.min(lowest, rank.applyAsDouble(this, start));
    }
    return lowest;
  }

  /** The next untried move from the last state. */
  Move<S> nextMove() {
    return moves.get(moves.size() - untried--);
  }

  /** Passes over a move that the problem rejected, and tells the observer why. */
  void reject(Move<S> move) {
    run.reject(move, level);
  }

  /** Marks the state that a move leads to, or else says false: it was marked already. */
  boolean mark(Move<S> move) {
    return marked == null || marked.add(move.to(), last());
  }

  void skip(Move<S> move) {
    run.skip(move, level);
  }

  void cut(Move<S> move, double rank) {
    run.tell(Event.CUT, move.to(), move.name(), level, rank);
  }

  /** Steps into a state. Its moves wait for {@link #listMoves}, since a goal may need none. */
  void advance(Move<S> move) {
    untriedAt[level] = untried;
    ends[level & (KEPT - 1)] = moves.size();
    if (++level == states.length) {
      grow();
    }
    states[level] = move.to();
    costs[level] = costs[level - 1] + move.cost();
    run.enter(move, depth(), cost());
  }

  /** Asks the problem for the moves from the state that was just entered. */
  void listMoves() {
    if (level - firstKept == KEPT) {
      moves.keepFirst(0);
      firstKept = level;
    }
    int before = moves.size();
    run.addMoves(last(), depth(), moves);
    untried = moves.size() - before;
  }

  /** Steps back out of the last state, which stays marked. */
  void retreat() {
    if (run.isObserved()) { // spares fetching the state and its cost
      run.tell(Event.UNDO, last(), "", depth(), cost());
    }
    untried = untriedAt[--level];
    if (level >= firstKept) {
      moves.keepFirst(ends[level & (KEPT - 1)]);
    } else {
      listMovesAgain();
    }
  }

  /** Steps back out of the last state and erases its mark, so that another path may use it. */
  void retreatAndErase() {
    if (marked != null) {
      marked.removeLatest(last());
    }
    retreat();
  }

  @SuppressWarnings("unchecked") // Only states are stored.
  S last() {
    return (S) states[level];
  }

  /** The number of moves on the trail. */
  int depth() {
    return level - 1;
  }

  double cost() {
    return costs[level];
  }

  @SuppressWarnings("unchecked") // Only states are stored.
  List<S> path() {
    return (List<S>) Arrays.asList(Arrays.copyOfRange(states, 1, level + 1));
  }

  private void listMovesAgain() {
    moves.keepFirst(0);
    firstKept = level;
    if (level == 0) {
      listStarts();
    } else if (untried > 0) {
      run.addMoves(last(), depth(), moves);
    }
    if (moves.size() < untried) {
      throw new BadInputException(
          "The moves function gave fewer moves from "
              + last()
              + " when asked again: it must give equal moves every time.");
    }
  }

  private void listStarts() {
    run.problem().starts().forEach(start -> moves.add("", start, 0));
  }

  private void grow() {
    int capacity = level + level / 2;
    states = Arrays.copyOf(states, capacity);
    untriedAt = Arrays.copyOf(untriedAt, capacity);
    costs = Arrays.copyOf(costs, capacity);
  }
}
