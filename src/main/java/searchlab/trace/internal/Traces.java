package searchlab.trace.internal;

import java.util.Iterator;
import searchlab.search.Algorithm;
import searchlab.trace.Action;
import searchlab.trace.Entry;
import searchlab.trace.Trace;

/** What kind of search a trace is of, and how it ranked its states. */
public final class Traces {
  private Traces() {}

  /** Whether the search kept a stack, stepping into each state as soon as it reached it. */
  public static <S> boolean isDepthFirst(Trace<S> trace) {
    Iterator<Entry<S>> entries = trace.entries().iterator();
    return entries.hasNext() && entries.next().action() != Action.START;
  }

  /** Whether the search looked at costs or estimates. */
  public static boolean usesCosts(Trace<?> trace) {
    Algorithm algorithm = trace.algorithm();
    return algorithm == Algorithm.DIJKSTRA
        || algorithm == Algorithm.GREEDY
        || algorithm == Algorithm.A_STAR
        || algorithm == Algorithm.IDA_STAR;
  }

  /** The f of an entry's state. */
  public static <S> double rank(Trace<S> trace, Entry<S> entry) {
    return (trace.algorithm() == Algorithm.GREEDY ? 0 : entry.cost()) + estimate(trace, entry);
  }

  /** The h of an entry's state. */
  public static <S> double estimate(Trace<S> trace, Entry<S> entry) {
    return trace.algorithm() == Algorithm.DIJKSTRA ? 0 : trace.problem().estimate(entry.state());
  }
}
