package searchlab.exercise;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.RandomAccess;
import java.util.Set;
import java.util.stream.IntStream;
import searchlab.internal.Text;
import searchlab.search.BadInputException;

/** The numbers 1 to n in a list that records its use, and where each of them has to go. */
final class Shelf extends AbstractList<Integer> implements RandomAccess {
  /** A read, or a write of this value. */
  record Use(int index, boolean isWrite, Integer value) {}

  private final List<Integer> sources;
  private final List<Integer> values;
  private final List<Use> uses = new ArrayList<>();
  private int mostMissing;

  /** Place i is to get what starts in place {@code sources.get(i)}. */
  Shelf(List<Integer> sources) {
    this.sources = List.copyOf(sources);
    this.values = new ArrayList<>(before());
  }

  @Override
  public Integer get(int index) {
    use(new Use(index, false, null));
    return values.get(index);
  }

  @Override
  public Integer set(int index, Integer value) {
    use(new Use(index, true, value));
    Integer old = values.set(index, value);
    mostMissing =
        Math.max(mostMissing, (int) before().stream().filter(v -> !values.contains(v)).count());
    return old;
  }

  @Override
  public void add(int index, Integer value) {
    throw onlyGetAndSet();
  }

  @Override
  public Integer remove(int index) {
    throw onlyGetAndSet();
  }

  @Override
  public int size() {
    Budget.glance();
    return values.size();
  }

  private static BadInputException onlyGetAndSet() {
    return new BadInputException(
        "It tried to add or remove, but this list is like an array: use get and set.");
  }

  private void use(Use use) {
    Budget.step();
    uses.add(use);
    if (!isInside(use)) {
      throw new BadInputException(
          "It used place %s of a list of %s."
              .formatted(use.index, Text.count(values.size(), "number")));
    }
  }

  boolean isInside(Use use) {
    return use.index >= 0 && use.index < values.size();
  }

  List<Integer> sources() {
    return sources;
  }

  List<Integer> before() {
    return IntStream.rangeClosed(1, sources.size()).boxed().toList();
  }

  List<Integer> wanted() {
    return sources.stream().map(source -> source + 1).toList();
  }

  List<Integer> now() {
    return new ArrayList<>(values);
  }

  List<Use> uses() {
    return uses;
  }

  /** The most elements that were out of the list at one time. */
  int mostMissing() {
    return mostMissing;
  }

  /** The index among the uses of the first write of a value that was written before; -1 if none. */
  int secondWrite() {
    Set<Integer> written = new HashSet<>();
    for (int i = 0; i < uses.size(); i++) {
      Use use = uses.get(i); // A value that is no element, such as null, only marks a hole.
      if (use.isWrite
          && use.value != null
          && sources.contains(use.value - 1)
          && !written.add(use.value)) {
        return i;
      }
    }
    return -1;
  }

  /** Printing the list while debugging is not reading it. */
  @Override
  public String toString() {
    return values.toString();
  }
}
