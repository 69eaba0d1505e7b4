package searchlab.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import searchlab.search.Algorithm;

/** Reads a log from its beginning, working out what it leaves unsaid: parents and the frontier. */
final class Replay<S> implements Iterator<Entry<S>> {
  private static final int STEPS_SEARCHED_FOR_TIES = 100_000;

  private final Trace<S> trace;
  private final EventLog log;
  private final boolean depthFirst;
  private final Map<S, Entry<S>> waitingForward = new LinkedHashMap<>();
  private final Map<S, Entry<S>> waitingBackward = new LinkedHashMap<>();
  private final List<S> stack = new ArrayList<>();
  private Map<Object, Integer> visitOrder; // made on first use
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
      case START, REACH, IMPROVE -> waiting().put(entry.state(), entry);
      case VISIT -> {
        current = entry.state();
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

  /** The first few states of the frontier, in the order that they will leave it. */
  List<S> frontier(int most) {
    if (depthFirst) {
      List<S> top = new ArrayList<>();
      for (int i = stack.size() - 1; i >= 0 && top.size() < most; i--) {
        top.add(stack.get(i));
      }
      return top;
    }
    if (!trace.usesCosts()) {
      return waiting().keySet().stream().limit(most).toList();
    }
    Comparator<Entry<S>> order =
        Comparator.<Entry<S>>comparingDouble(this::rank)
            .thenComparingDouble(entry -> -entry.cost())
            .thenComparingInt(entry -> visitOrder().getOrDefault(entry.state(), Integer.MAX_VALUE));
    return waiting().values().stream().sorted(order).limit(most).map(Entry::state).toList();
  }

  /** The f of a state that is waiting. */
  double rankOf(S state) {
    return rank(waiting().get(state));
  }

  double rank(Entry<S> entry) {
    return (trace.algorithm() == Algorithm.GREEDY ? 0 : entry.cost()) + estimate(entry);
  }

  double estimate(Entry<S> entry) {
    return trace.algorithm() == Algorithm.DIJKSTRA ? 0 : trace.problem().estimate(entry.state());
  }

  // A heap breaks ties in no order that can be stated, so look at what it went on to do.
  private Map<Object, Integer> visitOrder() {
    if (visitOrder == null) {
      visitOrder = new HashMap<>();
      for (int i = 0; i < Math.min(log.size(), STEPS_SEARCHED_FOR_TIES); i++) {
        if (log.action(i) == Action.VISIT) {
          visitOrder.putIfAbsent(log.subject(i), i);
        }
      }
    }
    return visitOrder;
  }
}
