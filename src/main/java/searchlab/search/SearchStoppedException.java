package searchlab.search;

/** An answer was asked of a search that stopped before it had one. The message says what to do. */
public final class SearchStoppedException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  /** Reports a search that stopped early, in words fit to show to a learner. */
  public SearchStoppedException(String message) {
    super(message);
  }

  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
