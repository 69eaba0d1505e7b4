package searchlab.puzzle;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import searchlab.search.BreadthFirst;
import searchlab.search.Event;
import searchlab.search.Observer;
import searchlab.search.Problem;

/** The depth at which a search first reached each state. */
final class Depths<S> implements Observer<S> {
  final Map<S, Integer> of = new HashMap<>();

  /** Runs breadth-first search, for as far as the problem lets it go. */
  static <S> Depths<S> from(Problem<S> problem) {
    Depths<S> depths = new Depths<>();
    BreadthFirst.search(problem, depths);
    return depths;
  }

  @Override
  public void saw(Event event, S state, String move, int depth, double cost) {
    if (event == Event.REACH) {
      of.put(state, depth);
    }
  }

  List<Integer> layerSizes() {
    int[] sizes = new int[Collections.max(of.values()) + 1];
    of.values().forEach(depth -> sizes[depth]++);
    return Arrays.stream(sizes).boxed().toList();
  }
}
