package searchlab.internal;

/** Holds the one listener for {@link Progress}, which as an interface cannot. */
final class ProgressListener {
  static volatile Progress current;

  private ProgressListener() {}
}
