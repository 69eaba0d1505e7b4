package searchlab.exercise;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import searchlab.search.BadInputException;
import searchlab.view.Html;

/** Counting the ways to colour a map so that no two neighbours match. */
record Colourings(Check.ColouringCounter code) implements Exercise<Colourings.Atlas, Long> {
  private static final int LARGE = 10;
  private static final int LARGEST = 22;
  // Of processor time. A search that prunes needs about a thousandth of this.
  private static final long MOST_NANOS = 300_000_000;

  /** A border is a list of two regions, the lower first. */
  record Atlas(int regions, int colours, List<List<Integer>> borders) {
    boolean touches(int a, int b) {
      return borders.contains(List.of(Math.min(a, b), Math.max(a, b)));
    }

    /** The colourings of the first few regions, when these pairs must differ. */
    long count(int first, BiPredicate<Integer, Integer> mustDiffer) {
      return count(new int[first], 0, mustDiffer);
    }

    long count() {
      return count(regions, this::touches);
    }

    private long count(int[] chosen, int region, BiPredicate<Integer, Integer> mustDiffer) {
      if (region == chosen.length) {
        return 1;
      }
      long ways = 0;
      for (chosen[region] = 0; chosen[region] < colours; chosen[region]++) {
        if (IntStream.range(0, region)
            .noneMatch(r -> chosen[r] == chosen[region] && mustDiffer.test(r, region))) {
          ways += count(chosen, region + 1, mustDiffer);
        }
      }
      return ways;
    }
  }

  @Override
  public List<Atlas> inputs() {
    Set<Atlas> maps = new LinkedHashSet<>();
    Random random = new Random(11);
    for (int i = 0; i < 120; i++) {
      maps.add(atlas(1 + i / 20, 2 + i % 2, (a, b) -> random.nextBoolean()));
    }
    maps.add(atlas(2, 1, (a, b) -> true));
    maps.add(atlas(5, 4, (a, b) -> b - a != 2));
    // A strip of triangles has six colourings, however long it is. Code that has copied the borders
    // cannot be stopped, so the strips grow a region at a time, and the first slow one is the last.
    for (int regions = LARGE; regions <= LARGEST; regions++) {
      maps.add(atlas(regions, 3, (a, b) -> b - a <= 2));
    }
    return List.copyOf(maps);
  }

  private static Atlas atlas(int regions, int colours, BiPredicate<Integer, Integer> touches) {
    List<List<Integer>> borders = new ArrayList<>();
    for (int b = 0; b < regions; b++) {
      for (int a = 0; a < b; a++) {
        if (touches.test(a, b)) {
          borders.add(List.of(a, b));
        }
      }
    }
    return new Atlas(regions, colours, borders);
  }

  @Override
  public long budget(Atlas atlas) {
    return 150_000;
  }

  @Override
  public Long call(Atlas atlas) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long began = clock.getCurrentThreadCpuTime();
    long ways = count(atlas);
    if (atlas.regions >= LARGE && clock.getCurrentThreadCpuTime() - began > MOST_NANOS) {
      throw new Stop(Stop.Reason.LABOURED);
    }
    return ways;
  }

  private long count(Atlas atlas) {
    return code.count(
        atlas.regions,
        atlas.colours,
        (a, b) -> {
          Budget.step();
          if (Math.min(a, b) < 0 || Math.max(a, b) >= atlas.regions) {
            throw new BadInputException(
                "It asked about regions %s and %s, but they run from 0 to %s."
                    .formatted(a, b, atlas.regions - 1));
          }
          return atlas.touches(a, b);
        });
  }

  @Override
  public boolean accepts(Atlas atlas, Long answer) {
    return answer == atlas.count();
  }

  @Override
  public Html draw(Atlas atlas) {
    String borders =
        atlas.borders.stream()
            .map(b -> b.get(0) + "–" + b.get(1))
            .collect(Collectors.joining(", "));
    return Pictures.text(
        "regions = %s\ncolours = %s\nborders: %s"
            .formatted(atlas.regions, atlas.colours, borders.isEmpty() ? "none" : borders));
  }

  @Override
  public String expected(Atlas atlas) {
    return String.valueOf(atlas.count());
  }

  @Override
  public Mistake diagnose(Evidence<Atlas, Long> evidence) {
    var failure = evidence.failure();
    var small = evidence.on(atlas -> atlas.regions < LARGE);
    if (failure.input().regions >= LARGE) {
      boolean slow = failure.ranOn() || failure.wasStopped(Stop.Reason.LABOURED);
      return slow ? Mistake.ONLY_AT_LEAVES : null;
    }
    if (small.agreesWith(atlas -> atlas.count(atlas.regions - 1, atlas::touches))) {
      return Mistake.BASE_CASE_OFF_BY_ONE;
    }
    if (small.agreesWith(atlas -> atlas.count(atlas.regions, (a, b) -> true))) {
      return Mistake.PRUNING_TOO_MUCH;
    }
    if (small.agreesWith(atlas -> withoutUndo(atlas, new int[atlas.regions], 0))) {
      return Mistake.NO_UNDO;
    }
    boolean findsOne = small.all(t -> t.gave(0L) || (t.gave(1L) && t.input().count() > 0));
    return findsOne && failure.gave(1L) ? Mistake.FIRST_BRANCH_ONLY : null;
  }

  /** A search that compares with every region, and leaves colours behind when it steps back. */
  private static long withoutUndo(Atlas atlas, int[] chosen, int region) {
    if (region == atlas.regions) {
      return 1;
    }
    long ways = 0;
    for (int colour = 1; colour <= atlas.colours; colour++) {
      int wanted = colour;
      if (IntStream.range(0, atlas.regions)
          .noneMatch(r -> chosen[r] == wanted && atlas.touches(r, region))) {
        chosen[region] = colour;
        ways += withoutUndo(atlas, chosen, region + 1);
      }
    }
    return ways;
  }
}
