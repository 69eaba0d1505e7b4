package searchlab.sequence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static searchlab.Refusals.assertRefused;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BinarySearchTest {
  @Property(seed = "1")
  void agreesWithAScan(
      @ForAll List<@IntRange(min = -9, max = 9) Integer> values,
      @ForAll @IntRange(min = -10, max = 10) int x) {
    List<Integer> sorted = values.stream().sorted().toList();
    BinarySearch table = BinarySearch.in(sorted.stream().mapToInt(v -> v).toArray());
    assertEquals(1 + sorted.stream().filter(v -> v < x).count(), table.place(x));
    assertEquals(sorted.indexOf(x), table.indexOf(x));
  }

  @Test
  void probesInsideTheTableNeverTwiceAndAtWorstTheLogarithm() {
    for (int n = 0; n <= 130; n++) {
      int most = 0;
      for (int place = 1; place <= n + 1; place++) {
        most = Math.max(most, probes(n, place));
      }
      assertEquals(32 - Integer.numberOfLeadingZeros(n), most, "ceil(log2(n + 1)) for " + n);
    }
  }

  private static int probes(int n, int place) {
    Set<Long> probed = new HashSet<>();
    long found =
        BinarySearch.firstTrue(
            0,
            n + 1,
            r -> {
              assertTrue(1 <= r && r <= n && probed.add(r));
              return r >= place;
            },
            (action, pq) -> assertTrue(pq[0] < place && place <= pq[1]));
    assertEquals(place, found);
    return probed.size();
  }

  @Test
  void theMiddleDoesNotOverflow() {
    long max = Long.MAX_VALUE;
    assertEquals(max - 7, BinarySearch.firstTrue(0, max, n -> n >= max - 7));
    assertEquals(-max, BinarySearch.firstTrue(Long.MIN_VALUE, -1, n -> true));
    assertEquals(2, BinarySearch.in(Integer.MIN_VALUE, Integer.MAX_VALUE).place(0));
  }

  @Test
  void keepsItsOwnCopyOfTheTable() {
    int[] values = {1, 2, 3};
    BinarySearch table = BinarySearch.in(values);
    Arrays.fill(values, 0);
    assertEquals(2, table.indexOf(3));
  }

  @Test
  void refusesBadInput() {
    assertRefused(() -> BinarySearch.in(1, 5, 4), "not sorted", "element 3", "4", "5");
    assertRefused(() -> BinarySearch.firstTrue(3, 3, n -> true), "p must be less than q");
    assertRefused(() -> BinarySearch.firstTrue(-2, Long.MAX_VALUE, n -> true), "overflows");
  }
}
