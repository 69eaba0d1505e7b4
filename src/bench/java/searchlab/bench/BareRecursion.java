package searchlab.bench;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Backtracking that lists the next states as objects and tests each, and does nothing else. It has
 * no limits, interrupt, observer, path or costs, so it shows what those cost the library.
 */
final class BareRecursion<S> implements Consumer<S> {
  private final BiConsumer<S, Consumer<S>> moves;
  private final Predicate<S> isGoal;
  private Object[] listed = new Object[64];
  private int size;

  private record Board(int all, int straight, int fromLeft, int fromRight) {
    void moves(Consumer<Board> next) {
      for (int free = all & ~(straight | fromLeft | fromRight); free != 0; free &= free - 1) {
        int bit = free & -free;
        next.accept(new Board(all, straight | bit, (fromLeft | bit) << 1, (fromRight | bit) >>> 1));
      }
    }
  }

  private BareRecursion(BiConsumer<S, Consumer<S>> moves, Predicate<S> isGoal) {
    this.moves = moves;
    this.isGoal = isGoal;
  }

  static long queens(int n) {
    return new BareRecursion<Board>(Board::moves, board -> board.straight() == board.all())
        .count(new Board((1 << n) - 1, 0, 0, 0));
  }

  @SuppressWarnings("unchecked") // Only states are stored.
  private long count(S state) {
    long count = isGoal.test(state) ? 1 : 0;
    int first = size;
    moves.accept(state, this);
    for (int i = first, end = size; i < end; i++) {
      count += count((S) listed[i]);
    }
    size = first;
    return count;
  }

  @Override
  public void accept(S state) {
    if (size == listed.length) {
      listed = Arrays.copyOf(listed, 2 * size);
    }
    listed[size++] = state;
  }
}
