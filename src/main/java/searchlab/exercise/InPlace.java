package searchlab.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import searchlab.view.Html;
import searchlab.view.Show;

/** Moving a list's elements in place, each at most once: a swap of blocks, or any rearrangement. */
record InPlace(List<Shelf> inputs, Consumer<Shelf> code, Function<Shelf, String> task)
    implements Exercise<Shelf, List<Integer>> {
  // One is enough, but a program may pick up the next element before it puts the last one down.
  private static final int MOST_IN_HAND = 2;

  static InPlace swappingBlocks(ObjIntConsumer<List<Integer>> code) {
    List<Shelf> shelves = new ArrayList<>();
    for (int n = 2; n <= 24; n++) {
      for (int m = 1; m < n; m++) {
        List<Integer> sources = places(n);
        Collections.rotate(sources, -m);
        shelves.add(new Shelf(sources));
      }
    }
    return new InPlace(
        shelves,
        shelf -> code.accept(shelf, shelf.sources().get(0)),
        shelf -> "m = " + shelf.sources().get(0));
  }

  static InPlace rearranging(BiConsumer<List<Integer>, int[]> code) {
    Set<List<Integer>> orders = new LinkedHashSet<>();
    Random random = new Random(9);
    for (int i = 0; i < 240; i++) {
      List<Integer> sources = places(1 + i / 20);
      Collections.shuffle(sources, random);
      orders.add(sources);
    }
    return new InPlace(
        orders.stream().map(Shelf::new).toList(),
        shelf -> code.accept(shelf, shelf.sources().stream().mapToInt(i -> i).toArray()),
        shelf -> "from = " + shelf.sources());
  }

  private static List<Integer> places(int n) {
    return new ArrayList<>(IntStream.range(0, n).boxed().toList());
  }

  @Override
  public List<Integer> call(Shelf shelf) {
    code.accept(shelf);
    return shelf.now();
  }

  @Override
  public boolean accepts(Shelf shelf, List<Integer> after) {
    return after.equals(shelf.wanted())
        && shelf.secondWrite() < 0
        && shelf.mostMissing() <= MOST_IN_HAND;
  }

  @Override
  public Html draw(Shelf shelf) {
    return Show.stack(Pictures.cells("a", shelf.before()), Pictures.text(task.apply(shelf)));
  }

  @Override
  public String expected(Shelf shelf) {
    return shelf.wanted().toString();
  }

  @Override
  public String describe(Shelf shelf, List<Integer> after) {
    if (!after.equals(shelf.wanted())) {
      return after.toString();
    }
    return shelf.secondWrite() >= 0
        ? "the right order, but it wrote the element "
            + shelf.uses().get(shelf.secondWrite()).value()
            + " more than once"
        : "the right order, but " + shelf.mostMissing() + " elements were out of the list at once";
  }

  @Override
  public Mistake diagnose(Evidence<Shelf, List<Integer>> evidence) {
    var failure = evidence.failure();
    Shelf shelf = failure.input();
    if (!failure.answered()) {
      return shelf.uses().stream().allMatch(shelf::isInside) ? null : Mistake.READS_OUTSIDE;
    }
    if (!failure.gave(shelf.wanted()) && evidence.agreesWith(InPlace::afterFirstCycle)) {
      return Mistake.FIRST_CYCLE_ONLY;
    }
    if (!failure.gave(shelf.wanted())
        && evidence.agreesWith(
            s -> places(s.size()).stream().map(i -> s.sources().indexOf(i) + 1).toList())) {
      return Mistake.WRONG_WAY;
    }
    // If an element is lost, then one that was written twice was copied, not moved.
    if (shelf.secondWrite() >= 0 && failure.answer().containsAll(shelf.before())) {
      return Mistake.MOVED_TWICE;
    }
    return failure.gave(shelf.wanted()) ? Mistake.SECOND_ARRAY : null;
  }

  private static List<Integer> afterFirstCycle(Shelf shelf) {
    List<Integer> values = new ArrayList<>(shelf.before());
    int hole = 0;
    do {
      values.set(hole, shelf.wanted().get(hole));
      hole = shelf.sources().get(hole);
    } while (hole != 0);
    return values;
  }

  @Override
  public boolean isShowcase(Shelf shelf) {
    return shelf.size() == 6 && shelf.sources().get(0) > 1;
  }

  @Override
  public Html replay(Trial<Shelf, List<Integer>> trial, Mistake mistake) {
    return Replays.ofShelf(trial, mistake);
  }
}
