package searchlab.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import searchlab.search.Problem;

/** A small puzzle made of arrows. Its states are numbered from 0, which is the start. */
record Graph(int size, List<Arrow> arrows, int goal) {
  /** A move. */
  record Arrow(int from, int to, double cost) {}

  // Each word is from, to and cost. These are the smallest graphs that trip the usual mistakes.
  private static final List<String> TRAPS =
      List.of(
          "011 121 029",
          "023 011 121",
          "011 131 021 231",
          "011 029 121 231",
          "011 021 121 231",
          "011 021 141 231 341",
          "011 021 121 231 341",
          "011 021 131 241 341",
          "011 121 231 341 451");

  /** Every graph of up to three states, the traps, and seeded larger ones; smallest first. */
  static List<Graph> samples() {
    List<Graph> graphs = new ArrayList<>(List.of(new Graph(1, List.of(), 0)));
    for (int size = 2; size <= 3; size++) {
      List<Arrow> all = allArrows(size);
      for (int chosen = 0; chosen < 1 << all.size(); chosen++) {
        int bits = chosen;
        List<Arrow> some = all.stream().filter(a -> (bits >> all.indexOf(a) & 1) == 1).toList();
        graphs.add(new Graph(size, some, size - 1));
      }
    }
    graphs.add(new Graph(2, allArrows(2), 0));
    for (String trap : TRAPS) {
      List<Arrow> arrows = new ArrayList<>();
      for (String word : trap.split(" ", -1)) {
        arrows.add(new Arrow(word.charAt(0) - '0', word.charAt(1) - '0', word.charAt(2) - '0'));
      }
      int last = arrows.stream().mapToInt(Arrow::to).max().orElseThrow();
      graphs.add(new Graph(last + 1, List.copyOf(arrows), last));
      Collections.reverse(arrows);
      graphs.add(new Graph(last + 1, arrows, last));
    }
    Random random = new Random(1);
    for (int i = 0; i < 150; i++) {
      graphs.add(random(4 + i % 6, random));
    }
    graphs.sort(Comparator.comparingInt(Graph::size).thenComparingInt(g -> g.arrows.size()));
    return graphs;
  }

  private static Graph random(int size, Random random) {
    List<Arrow> all = allArrows(size);
    Collections.shuffle(all, random);
    List<Arrow> arrows =
        all.stream()
            .limit(size + (long) random.nextInt(size + 1))
            .map(arrow -> new Arrow(arrow.from, arrow.to, 1 + random.nextInt(9)))
            .toList();
    return new Graph(size, arrows, 1 + random.nextInt(size - 1));
  }

  private static List<Arrow> allArrows(int size) {
    List<Arrow> all = new ArrayList<>();
    for (int i = 0; i < size * size; i++) {
      if (i / size != i % size) {
        all.add(new Arrow(i / size, i % size, 1));
      }
    }
    return all;
  }

  Graph scaled(double factor) {
    return new Graph(
        size, arrows.stream().map(a -> new Arrow(a.from, a.to, a.cost * factor)).toList(), goal);
  }

  /** The graph as a problem. It asks for a state each time that it offers one. */
  <S> Problem<S> problem(IntFunction<S> stateOf, boolean withCosts) {
    return Problem.of(
        stateOf.apply(0),
        (state, moves) -> {
          for (Arrow arrow : arrows) {
            if (stateOf.apply(arrow.from).equals(state)) {
              moves.add("", stateOf.apply(arrow.to), withCosts ? arrow.cost : 1);
            }
          }
        },
        state -> stateOf.apply(goal).equals(state));
  }
}
