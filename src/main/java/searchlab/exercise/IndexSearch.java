package searchlab.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import searchlab.view.Html;
import searchlab.view.Show;

/** Binary search, for any place that holds a value or for the first. */
record IndexSearch(ToIntBiFunction<List<Integer>, Integer> code, boolean wantsFirst)
    implements Exercise<Probes, Integer> {
  private static final int HUGE = 2_000_000_000;
  private static final List<Integer> EXTREMES =
      List.of(Integer.MIN_VALUE, -HUGE, 1000, HUGE, Integer.MAX_VALUE);

  @Override
  public List<Probes> inputs() {
    List<Probes> tables = new ArrayList<>();
    for (int size : new int[] {1, 2, 3, 0, 4, 5, 6, 7, 8, 15}) {
      for (int x = 5; x <= 10 * size + 5; x += 5) {
        tables.add(new Probes(size, i -> 10 * i + 10, x));
      }
      for (int run = 2; run <= size; run++) {
        int length = run;
        tables.add(new Probes(size, i -> i < size - length ? 10 : 20, 20));
      }
    }
    Random random = new Random(6);
    for (int size = 16; size < 60; size++) {
      int[] values = random.ints(size, -20, 20).map(v -> 100 * v).sorted().toArray();
      tables.add(new Probes(size, i -> values[i], 100 * (random.nextInt(44) - 22)));
    }
    EXTREMES.forEach(x -> tables.add(new Probes(EXTREMES.size(), EXTREMES::get, x)));

    for (int x : new int[] {0, 701, 1400, 1998}) {
      tables.add(new Probes(1000, i -> 2 * i, x));
    }
    tables.add(new Probes(1000, i -> 7, 7));
    tables.add(new Probes(HUGE, i -> i, HUGE - 2)); // Its numbers are worked out, not stored.
    return tables;
  }

  @Override
  public long budget(Probes table) {
    return table.isSmall() ? 300 : 6L * table.halvings() + 12;
  }

  @Override
  public Integer call(Probes table) {
    return code.applyAsInt(table, table.target());
  }

  @Override
  public boolean accepts(Probes table, Integer index) {
    return index == table.firstMatch() || (!wantsFirst && table.isMatch(index));
  }

  @Override
  public Html draw(Probes table) {
    Html numbers =
        table.isSmall()
            ? Pictures.cells("table", table.values())
            : Pictures.text("table = " + table);
    return Show.stack(numbers, Pictures.text("x = " + table.target()));
  }

  @Override
  public String expected(Probes table) {
    int first = table.firstMatch();
    String answer = first < 0 ? "-1, since x is not there" : String.valueOf(first);
    answer +=
        !wantsFirst && first >= 0 && table.isMatch(first + 1)
            ? ", or any other place that holds x"
            : "";
    return table.isSmall()
        ? answer
        : answer + ", after reading about " + table.halvings() + " places";
  }

  @Override
  public Mistake diagnose(Evidence<Probes, Integer> evidence) {
    Trial<Probes, Integer> failure = evidence.failure();
    Probes table = failure.input();
    List<Integer> reads = table.reads();
    if (table.isSmall() && table.values().contains(HUGE)) {
      return Mistake.EXTREME_VALUES;
    }
    if (!reads.isEmpty() && !table.isInside(reads.get(reads.size() - 1))) {
      boolean wrapped = table.size() == HUGE && reads.get(reads.size() - 1) < -1;
      return wrapped ? Mistake.MIDPOINT_OVERFLOW : Mistake.READS_OUTSIDE;
    }
    if (failure.ranOn() && reads.size() > 20) {
      int places = Set.copyOf(reads.subList(reads.size() - 20, reads.size())).size();
      return places <= 3 ? Mistake.STOPS_SHRINKING : table.isSmall() ? null : Mistake.LINEAR_SCAN;
    }
    if (failure.answered() && table.isMatch(failure.answer())) {
      return Mistake.ANY_MATCH;
    }
    return failure.gave(-1)
        ? ofMiss(evidence.on(t -> t.firstMatch() >= 0 && !t.isMatch(t.firstMatch() + 1)))
        : null;
  }

  /** Why a value that is there once was not found. */
  private static Mistake ofMiss(Evidence<Probes, Integer> once) {
    Evidence<Probes, Integer> misses = once.failures();
    if (!once.any(Trial::passed)) {
      return null;
    }
    if (misses.all(t -> t.input().reads().contains(t.input().firstMatch()))) {
      return Mistake.MIDPOINT_DROPPED;
    }
    return misses.all(t -> leavesOnlyTheMatch(t.input())) ? Mistake.MIXED_BOUNDS : null;
  }

  private static boolean leavesOnlyTheMatch(Probes table) {
    int match = table.firstMatch();
    return !table.reads().contains(match)
        && IntStream.of(match - 1, match + 1)
            .allMatch(i -> !table.isInside(i) || table.reads().contains(i));
  }

  @Override
  public boolean isShowcase(Probes table) {
    return table.size() == 15 && table.target() == 110;
  }

  @Override
  public Html replay(Trial<Probes, Integer> trial, Mistake mistake) {
    return Replays.ofProbes(trial, mistake);
  }
}
