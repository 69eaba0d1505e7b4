package searchlab.search;

/**
 * Input that cannot be used. The message names the cause and the place.
 *
 * <p>It has no stack trace, so that a notebook shows the sentence and not the library's insides.
 */
public final class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Reports bad input in words fit to show to a learner. */
  public BadInputException(String message) {
    super(message);
  }

  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
