package searchlab.trace;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import searchlab.search.Algorithm;

/** Reads a log from its beginning, working out what it leaves unsaid: parents and the frontier. */
final class Replay<S> implements Iterator<Entry<S>> {
  private final Trace<S> trace;
  private final EventLog log;
  private final boolean depthFirst;
  private final Map<S, Entry<S>> waitingForward = new LinkedHashMap<>();
  private final Map<S, Entry<S>> waitingBackward = new LinkedHashMap<>();
  private final List<S> stack = new ArrayList<>();
  private RankedFrontier<S> ranked; // null unless a search by cost has its frontier named
  private S current;
  private boolean backward;
  private int index;

  Replay(Trace<S> trace, EventLog log) {
    this.trace = trace;
    this.log = log;
    this.depthFirst = trace.isDepthFirst();
  }

  @Override
  public boolean hasNext() {
    return index < log.size();
  }

  @Override
  @SuppressWarnings("unchecked") // The subject of anything but a rejection is a state.
  public Entry<S> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    Action action = log.action(index);
    Object subject = log.subject(index);
    String move = log.move(index);
    int depth = log.depth(index);
    double cost = log.cost(index++);
    if (action == Action.REJECT) {
      return new Entry<>(action, null, parentAt(depth), move, (String) subject, depth, cost, false);
    }
    S state = (S) subject;
    backward ^= action == Action.TURN;
    Entry<S> arrival = action == Action.VISIT ? waiting().remove(state) : null;
    Entry<S> entry =
        arrival == null
            ? new Entry<>(action, state, parentFor(action, depth), move, "", depth, cost, backward)
            : new Entry<>(
                action, state, arrival.parent(), arrival.move(), "", depth, cost, backward);
    follow(entry);
    return entry;
  }

  /** What the next entry does, or null at the end. */
  Action peek() {
    return hasNext() ? log.action(index) : null;
  }

  private S parentFor(Action action, int depth) {
    return switch (action) {
      case START, ROUND, TURN -> null;
      case VISIT, GOAL, UNDO -> depthFirst ? parentAt(depth) : null;
      default -> parentAt(depth);
    };
  }

  private S parentAt(int depth) {
    if (!depthFirst) {
      return current;
    }
    return depth > 0 && depth <= stack.size() ? stack.get(depth - 1) : null;
  }

  private void follow(Entry<S> entry) {
    switch (entry.action()) {
      case START, REACH, IMPROVE -> {
        waiting().put(entry.state(), entry);
        if (ranked != null) {
          ranked.put(entry, rank(entry), index - 1);
        }
      }
      case VISIT -> {
        current = entry.state();
        if (ranked != null) {
          ranked.remove(current);
        }
        if (depthFirst) {
          popTo(entry.depth());
          stack.add(current);
        }
      }
      case UNDO -> popTo(entry.depth());
      default -> {}
    }
  }

  private void popTo(int size) {
    stack.subList(Math.max(0, Math.min(size, stack.size())), stack.size()).clear();
  }

  private Map<S, Entry<S>> waiting() {
    return backward ? waitingBackward : waitingForward;
  }

  int frontierSize() {
    return depthFirst ? stack.size() : waiting().size();
  }

  /** Keeping the frontier in order takes work, so it must be asked for, before the first step. */
  void startNamingFrontier() {
    ranked = trace.usesCosts() && !depthFirst ? new RankedFrontier<>(log) : null;
  }

  void stopNamingFrontier() {
    ranked = null;
  }

  /** The first few states of the frontier, the next to leave first, each with its f if ranked. */
  List<String> frontier(int most) {
    if (depthFirst) {
      return IntStream.rangeClosed(1, Math.min(most, stack.size()))
          .mapToObj(i -> Text.of(stack.get(stack.size() - i)))
          .toList();
    }
    if (ranked == null) {
      return waiting().keySet().stream().limit(most).map(Text::of).toList();
    }
    return ranked.first(most).stream()
        .map(place -> Text.of(place.state()) + " [" + Text.rounded(place.f()) + "]")
        .toList();
  }

  double rank(Entry<S> entry) {
    return (trace.algorithm() == Algorithm.GREEDY ? 0 : entry.cost()) + estimate(entry);
  }

  double estimate(Entry<S> entry) {
    return trace.algorithm() == Algorithm.DIJKSTRA ? 0 : trace.problem().estimate(entry.state());
  }
}
