package searchlab.trace;

import java.util.Arrays;
import java.util.Locale;
import searchlab.search.Event;

/** What a row of {@link Trace#steps()} records: an {@link Event}, a start, or a rejection. */
public enum Action {
  /** A start joins the frontier. */
  START,
  /** {@link Event#REACH}. */
  REACH,
  /** {@link Event#VISIT}. */
  VISIT,
  /** {@link Event#SKIP}. */
  SKIP,
  /** {@link Event#IMPROVE}. */
  IMPROVE,
  /** {@link Event#UNDO}. */
  UNDO,
  /** {@link Event#GOAL}. */
  GOAL,
  /** {@link Event#CUT}. */
  CUT,
  /** {@link Event#ROUND}. */
  ROUND,
  /** {@link Event#TURN}. */
  TURN,
  /** The problem refused a move. */
  REJECT;

  private static final Action[] BY_EVENT =
      Arrays.stream(Event.values()).map(event -> valueOf(event.name())).toArray(Action[]::new);

  @SuppressWarnings("EnumOrdinal") // A switch would be a jump that the processor mispredicts.
  static Action of(Event event) {
    return BY_EVENT[event.ordinal()];
  }

  /** The word in the tables. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
