package searchlab.exercise;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import searchlab.internal.Text;
import searchlab.search.BadInputException;
import searchlab.sequence.BinarySearch;

/** A sorted table that records which places are read, and the value to look for in it. */
final class Probes extends AbstractList<Integer> implements RandomAccess {
  private static final int MOST_SHOWN = 64;

  private final int size;
  private final IntUnaryOperator valueAt;
  private final int target;
  private final List<Integer> reads = new ArrayList<>();

  Probes(int size, IntUnaryOperator valueAt, int target) {
    this.size = size;
    this.valueAt = valueAt;
    this.target = target;
  }

  @Override
  public Integer get(int index) {
    Budget.step();
    reads.add(index);
    if (!isInside(index)) {
      // Not an IndexOutOfBoundsException, which an iterator would turn into something else.
      throw new BadInputException(
          "It read place %s of a table of %s.".formatted(index, Text.count(size, "number")));
    }
    return valueAt.applyAsInt(index);
  }

  @Override
  public int size() {
    Budget.glance();
    return size;
  }

  int target() {
    return target;
  }

  List<Integer> reads() {
    return reads;
  }

  boolean isInside(int index) {
    return index >= 0 && index < size;
  }

  boolean isMatch(int index) {
    return isInside(index) && valueAt.applyAsInt(index) == target;
  }

  /** The first place that holds the target, or -1. */
  int firstMatch() {
    int place = (int) BinarySearch.firstTrue(-1, size, i -> valueAt.applyAsInt((int) i) >= target);
    return isMatch(place) ? place : -1;
  }

  /** The most probes that halving needs. */
  int halvings() {
    return Integer.SIZE - Integer.numberOfLeadingZeros(size);
  }

  boolean isSmall() {
    return size <= MOST_SHOWN;
  }

  /** The values of a small table, without recording any read. */
  List<Integer> values() {
    return IntStream.range(0, size).map(valueAt).boxed().toList();
  }

  /** Printing the table while debugging is not reading it. */
  @Override
  public String toString() {
    return isSmall()
        ? values().toString()
        : "[%s, %s, %s, …, %s] (%s)"
            .formatted(
                valueAt.applyAsInt(0),
                valueAt.applyAsInt(1),
                valueAt.applyAsInt(2),
                valueAt.applyAsInt(size - 1),
                Text.count(size, "number"));
  }
}
