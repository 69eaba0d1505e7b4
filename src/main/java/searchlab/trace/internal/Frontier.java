package searchlab.trace.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import searchlab.internal.Text;
import searchlab.trace.Entry;
import searchlab.trace.Trace;

/** A search's queue or stack, kept up to date by following its entries from the first. */
public final class Frontier<S> {
  private final Trace<S> trace;
  private final boolean depthFirst;
  private final Map<S, Entry<S>> waitingForward = new LinkedHashMap<>();
  private final Map<S, Entry<S>> waitingBackward = new LinkedHashMap<>();
  private final List<S> stack = new ArrayList<>();
  private RankedFrontier<S> ranked; // null unless a search by cost has its frontier named
  private boolean backward;
  private int step;

  /** The frontier before the trace's first step. */
  public Frontier(Trace<S> trace, boolean depthFirst) {
    this.trace = trace;
    this.depthFirst = depthFirst;
  }

  /** For each of the first few steps, the {@link #names} after it. */
  public static <S> List<List<String>> afterEach(Trace<S> trace, int steps, int most) {
    Frontier<S> frontier = new Frontier<>(trace, Traces.isDepthFirst(trace));
    frontier.startNaming();
    List<List<String>> all = new ArrayList<>();
    for (Entry<S> entry : trace.entries()) {
      if (all.size() == steps) {
        break;
      }
      frontier.follow(entry);
      all.add(frontier.names(most));
    }
    return all;
  }

  /** Takes the search's next step. */
  public void follow(Entry<S> entry) {
    backward = entry.backward();
    switch (entry.action()) {
      case START, REACH, IMPROVE -> {
        waiting().put(entry.state(), entry);
        if (ranked != null) {
          ranked.put(entry, Traces.rank(trace, entry), step);
        }
      }
      case VISIT -> {
        waiting().remove(entry.state());
        if (ranked != null) {
          ranked.remove(entry.state());
        }
        if (depthFirst) {
          popTo(entry.depth());
          stack.add(entry.state());
        }
      }
      case UNDO -> popTo(entry.depth());
      default -> {}
    }
    step++;
  }

  /** The step that put a state in the queue, or null if it is not waiting there. */
  public Entry<S> arrivalOf(S state) {
    return waiting().get(state);
  }

  /** The state on the stack at this depth, or null if there is none. */
  public S stateAt(int depth) {
    return depth >= 0 && depth < stack.size() ? stack.get(depth) : null;
  }

  /** How many states it holds. */
  public int size() {
    return depthFirst ? stack.size() : waiting().size();
  }

  /** Keeping the frontier in order takes work, so it must be asked for, before the first step. */
  public void startNaming() {
    ranked = Traces.usesCosts(trace) && !depthFirst ? new RankedFrontier<>(trace) : null;
  }

  /** Ends that work. */
  public void stopNaming() {
    ranked = null;
  }

  /** The first few states, the next to leave first, each with its f if ranked. */
  public List<String> names(int most) {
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

  private void popTo(int size) {
    stack.subList(Math.max(0, Math.min(size, stack.size())), stack.size()).clear();
  }

  private Map<S, Entry<S>> waiting() {
    return backward ? waitingBackward : waitingForward;
  }
}
