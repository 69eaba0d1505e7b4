package searchlab.trace;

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

  static Action of(Event event) {
    return switch (event) {
      case REACH -> REACH;
      case VISIT -> VISIT;
      case SKIP -> SKIP;
      case IMPROVE -> IMPROVE;
      case UNDO -> UNDO;
      case GOAL -> GOAL;
      case CUT -> CUT;
      case ROUND -> ROUND;
      case TURN -> TURN;
    };
  }

  /** The word in the tables. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
