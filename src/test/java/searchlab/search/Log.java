package searchlab.search;

import java.util.ArrayList;
import java.util.List;

/** Writes down what a search does, one line a step. */
public final class Log<S> implements Observer<S> {
  public final List<String> lines = new ArrayList<>();

  @Override
  public void saw(Event event, S state, String move, int depth, double cost) {
    lines.add(event + " " + state);
  }

  @Override
  public void rejected(String move, String reason, int depth) {
    lines.add("REJECT " + move + ": " + reason);
  }

  /** How many lines begin like this. */
  public long count(String start) {
    return lines.stream().filter(line -> line.startsWith(start)).count();
  }
}
