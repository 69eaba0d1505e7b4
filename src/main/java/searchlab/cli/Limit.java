package searchlab.cli;

import picocli.CommandLine.Option;
import searchlab.search.BadInputException;
import searchlab.search.Problem;

/** The {@code --limit} flag. */
final class Limit {
  @Option(
      names = "--limit",
      paramLabel = "STATES",
      description = "Stop a search, with status 3, once it has reached this many states.")
  private Long states;

  <S> Problem<S> on(Problem<S> problem) {
    if (states != null && states < 1) {
      throw new BadInputException("--limit must be at least 1, not " + states + ".");
    }
    return states == null ? problem : problem.withStateLimit(states);
  }
}
