package searchlab.notebook;

/** Ends a kernel that can no longer answer, so that Jupyter starts a new one. */
final class LastResort {
  // Even halting needs a little memory.
  @SuppressWarnings("unused")
  private static byte[] reserve;

  private LastResort() {}

  static void install() {
    reserve = new byte[2 << 20];
    Thread.UncaughtExceptionHandler previous = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, error) -> {
          reserve = null;
          if (thread.getName().startsWith("Shell-")) {
            Runtime.getRuntime().halt(1);
          } else if (previous != null) {
            previous.uncaughtException(thread, error);
          } else {
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            error.printStackTrace();
          }
        });
  }
}
