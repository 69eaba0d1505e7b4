package searchlab.search;

import java.util.ArrayList;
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

  // Only this many of the deepest states keep their moves. Others list them again on return.
  private static final int KEPT = 256;

  private final Run<S> run;
  private final Reached<S> marked; // null if the search marks nothing
  private final Moves<S> starts = new Moves<>(false);
  private final List<Moves<S>> kept = new ArrayList<>();
  private final int[] keptFor = new int[KEPT]; // the level whose moves each list holds, or 0

  // Level 0 stands before the starts, and level k holds the state at depth k - 1.
  private Object[] states = new Object[64];
  private int[] tried = new int[64];
  private double[] costs = new double[64];
  private int level;

  /** A trail that marks each state that it enters, unless the table is null. */
  Trail(Run<S> run, Reached<S> marked) {
    this.run = run;
    this.marked = marked;
    run.problem().starts().forEach(start -> starts.add("", start, 0));
  }

  /** A trail that marks states only if the problem could lead it round in a circle. */
  static <S> Trail<S> avoidingCircles(Run<S> run) {
    return new Trail<>(run, run.problem().isTree() ? null : run.newReached());
  }

  boolean hasMoreToTry() {
    return level > 0 || tried[0] < starts.size();
  }

  /** Makes a trail that has nothing more to try begin again. */
  void restart(double bound) {
    tried[0] = 0;
    run.tell(Event.ROUND, run.problem().start(), "", 0, bound);
  }

  /** The lowest rank of any start, for a trail that is empty. */
  double lowestAtStart(ToDoubleBiFunction<Trail<S>, Move<S>> rank) {
    double lowest = Double.POSITIVE_INFINITY;
    for (Move<S> start : starts.listed()) {
      lowest = Math.min(lowest, rank.applyAsDouble(this, start));
    }
    return lowest;
  }

  /** The next move from the last state, or null if all have been tried. */
  Move<S> nextMove() {
    Moves<S> moves = level == 0 ? starts : movesFromLast();
    return tried[level] < moves.size() ? moves.get(tried[level]++) : null;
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

  void advance(Move<S> move) {
    if (++level == states.length) {
      grow();
    }
    states[level] = move.to();
    tried[level] = 0;
    costs[level] = costs[level - 1] + move.cost();
    keptFor[level % KEPT] = 0;
    run.enter(move, depth(), cost());
  }

  /** Steps back out of the last state, which stays marked. */
  void retreat() {
    run.tell(Event.UNDO, last(), "", depth(), cost());
    level--;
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

  private Moves<S> movesFromLast() {
    int slot = level % KEPT;
    if (keptFor[slot] != level) {
      while (kept.size() <= slot) {
        kept.add(new Moves<>(run.isObserved()));
      }
      run.listMoves(last(), depth(), kept.get(slot));
      keptFor[slot] = level;
    }
    return kept.get(slot);
  }

  private void grow() {
    int capacity = level + level / 2;
    states = Arrays.copyOf(states, capacity);
    tried = Arrays.copyOf(tried, capacity);
    costs = Arrays.copyOf(costs, capacity);
  }
}
