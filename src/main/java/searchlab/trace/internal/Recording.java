package searchlab.trace.internal;

import java.util.List;
import searchlab.search.BadInputException;
import searchlab.trace.Steps;
import tech.tablesaw.api.Table;

/**
 * {@link Steps}, with what a player needs beyond the table.
 *
 * @param moments the first thousand steps, in words and pictures
 * @param source the methods that ran, each as {@code Class.method}
 */
public record Recording(
    Table table, List<Moment> moments, List<String> source, Object answer, String summary)
    implements Steps {
  /**
   * One step.
   *
   * @param action the word in the table's action column
   * @param sentence what happened
   * @param strips the arrays as the step left them
   */
  public record Moment(String action, String sentence, List<Strip> strips) {}

  /** The recording that these steps are. */
  public static Recording of(Steps steps) {
    if (steps instanceof Recording recording) {
      return recording;
    }
    throw new BadInputException("Only steps made by the methods of Steps can be drawn.");
  }

  @Override
  public Table table() {
    return table.copy();
  }

  @Override
  public String toString() {
    return summary;
  }
}
