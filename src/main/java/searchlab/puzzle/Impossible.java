package searchlab.puzzle;

import java.util.function.BiConsumer;
import searchlab.search.Moves;

/** A puzzle that is proved to have no solution need not be searched for ever to show it. */
final class Impossible {
  private Impossible() {}

  /** A moves function that offers nothing. A depth-first trace shows the reason. */
  static <S> BiConsumer<S, Moves<S>> moves(String reason) {
    return (state, moves) -> moves.reject("any move", reason);
  }
}
