package searchlab.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Collects the rows and moments of a {@link Steps}. */
final class StepLog {
  private static final int MOST_MOMENTS = 1000;
  private static final int MOST_ROWS = 200_000;

  private final Rows rows;
  private final List<Steps.Moment> moments = new ArrayList<>();
  private boolean dropped;

  /** The columns that follow step and action. */
  StepLog(String... columns) {
    rows =
        new Rows(
            Stream.concat(Stream.of("step", "action"), Stream.of(columns)).toArray(String[]::new));
  }

  void add(String action, String sentence, Supplier<List<Strip>> strips, Object... values) {
    if (rows.size() == MOST_ROWS) {
      dropped = true;
      return;
    }
    rows.add(Stream.concat(Stream.of(rows.size() + 1, action), Stream.of(values)).toArray());
    if (moments.size() < MOST_MOMENTS) {
      moments.add(new Steps.Moment(action, sentence, strips.get()));
    }
  }

  int size() {
    return rows.size();
  }

  Steps finish(Object answer, String summary, String... source) {
    String title = dropped ? "The first " + Text.count(MOST_ROWS) + " steps" : "";
    return new Steps(rows.table().setName(title), moments, List.of(source), answer, summary);
  }
}
