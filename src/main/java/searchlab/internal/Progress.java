package searchlab.internal;

/** Hears from searches that have run for more than a second, on the searching thread. */
public interface Progress {
  /** Called a few times a second, with the algorithm's name and the states visited so far. */
  void running(String what, long visited);

  /** Called when a search that has reported is over. */
  void done();

  /** Sends the progress of every search to this listener from now on; null sends it nowhere. */
  static void reportTo(Progress progress) {
    ProgressListener.current = progress;
  }

  /** The listener, or null if there is none. */
  static Progress listener() {
    return ProgressListener.current;
  }
}
