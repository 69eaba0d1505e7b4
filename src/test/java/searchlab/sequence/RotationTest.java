package searchlab.sequence;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static searchlab.Refusals.assertRefused;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RotationTest {
  @ParameterizedTest
  @EnumSource
  void agreesWithCollectionsRotate(Rotation method) {
    for (int n = 0; n <= 30; n++) {
      for (int m = 0; m <= n; m++) {
        int[] a = IntStream.range(0, n).toArray();
        List<Integer> expected = new ArrayList<>(Arrays.stream(a).boxed().toList());
        Collections.rotate(expected, -m);
        method.rotate(a, m);
        assertEquals(expected, Arrays.stream(a).boxed().toList());
      }
    }
  }

  @Test
  void cyclesWriteEachElementOnceInGcdCycles() {
    for (int n = 2; n <= 30; n++) {
      for (int m = 1; m < n; m++) {
        List<String> moves = new ArrayList<>();
        int[] writes = new int[n];
        Rotation.CYCLES.rotate(
            new int[n],
            m,
            (action, at) -> {
              moves.add(action);
              writes[(int) at[0]] += action.equals("lift") ? 0 : 1;
            });
        int gcd = BigInteger.valueOf(n).gcd(BigInteger.valueOf(m)).intValue();
        assertEquals(gcd, Collections.frequency(moves, "lift"));
        assertEquals(n + gcd, moves.size());
        assertArrayEquals(IntStream.generate(() -> 1).limit(n).toArray(), writes);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void refusesAnMOutOfRangeAndLeavesTheArray(Rotation method) {
    int[] a = {1, 2, 3};
    assertRefused(() -> method.rotate(a, 4), "m is 4", "3");
    assertRefused(() -> method.rotate(a, -1), "m is -1");
    assertArrayEquals(new int[] {1, 2, 3}, a);
  }
}
