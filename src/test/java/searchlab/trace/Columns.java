package searchlab.trace;

import java.util.List;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Reads a table's columns, whatever their types. */
final class Columns {
  private Columns() {}

  /** For each row, the values of these columns with a bar between them. Missing is empty. */
  static List<String> texts(Table table, String... names) {
    return IntStream.range(0, table.rowCount())
        .mapToObj(
            row -> String.join("|", table.columns(names).stream().map(c -> text(c, row)).toList()))
        .toList();
  }

  private static String text(Column<?> column, int row) {
    return column.isMissing(row) ? "" : String.valueOf(column.get(row));
  }
}
