package searchlab.trace;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static searchlab.Refusals.assertRefused;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

class RowsTest {
  @Test
  void aColumnTakesTheNarrowestTypeThatHoldsItsValues() {
    assertColumn("BOOLEAN [true, null, false]", true, null, false);
    assertColumn("INTEGER [null, 1, 2, 3]", null, 1, (short) 2, (byte) 3);
    assertColumn("LONG [1, null, 3816547290, 2]", 1, null, 3_816_547_290L, 2);
    assertColumn("LONG [7]", BigInteger.valueOf(7));
    assertColumn("DOUBLE [1.0, 2.0, null, 0.1, 4.0]", 1, 2L, null, 0.1f, 4);
    assertColumn("STRING [1, null, a, true]", 1, null, 'a', true);
    assertColumn("STRING [true, 1]", true, 1);
    assertColumn("STRING [[1, 2], [[a]]]", new int[] {1, 2}, new String[][] {{"a"}});
    assertColumn("STRING [null, null]", null, null);
  }

  @Test
  void noNumberIsLostOrTakenForMissing() {
    assertColumn("LONG [1, -2147483648]", 1, Integer.MIN_VALUE);
    assertColumn("STRING [1, -9223372036854775808]", 1, Long.MIN_VALUE);
    assertColumn("STRING [1, 1" + "0".repeat(25) + "]", BigInteger.ONE, BigInteger.TEN.pow(25));
  }

  @Test
  void holdsMoreDifferentTextsThanAShortCanCount() {
    List<String> texts = IntStream.range(0, 70_000).mapToObj(i -> "t" + i).toList();
    Rows rows = new Rows("text");
    texts.forEach(rows::add);
    assertTrue(texts.equals(rows.table().stringColumn("text").asList()));
  }

  @Test
  void aTableDoesNotChangeWithLaterRows() {
    Rows rows = new Rows("n");
    rows.add(1);
    Table first = rows.table();
    rows.add(2);
    assertEquals(List.of(1, 2), List.of(first.rowCount(), rows.table().rowCount()));
  }

  @Test
  void refusesBadInput() {
    assertRefused(() -> new Rows("n", "N"), "same name");
    assertRefused(() -> new Rows("a", "b").add(1, 2, 3), "Row 1", "3 values", "[a, b]");
  }

  private static void assertColumn(String expected, Object... values) {
    Rows rows = new Rows("x");
    Arrays.stream(values).forEach(value -> rows.add(new Object[] {value}));
    Column<?> column = rows.table().column("x");
    Object[] held = new Object[column.size()];
    Arrays.setAll(held, row -> column.isMissing(row) ? null : column.get(row));
    assertEquals(expected, column.type().name() + " " + Arrays.toString(held));
  }
}
