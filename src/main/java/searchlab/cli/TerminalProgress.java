package searchlab.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import searchlab.internal.Progress;

/** One line that is written over and over while a search runs, and wiped when it ends. */
final class TerminalProgress implements Progress {
  private static final long PAUSE_NANOS = 1_000_000_000;

  private final PrintWriter terminal; // null if nobody is watching
  private String puzzle = "";
  private int shownLength;
  private final long began = System.nanoTime();

  TerminalProgress(PrintWriter terminal) {
    this.terminal = terminal;
  }

  // A console tells only of standard input and output, which are often redirected.
  static boolean isStandardErrorATerminal() {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException | UnsupportedOperationException e) {
      return hasConsole();
    }
  }

  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is newer than Java 17.
  private static boolean hasConsole() {
    return System.console() != null;
  }

  /** Names the puzzle that comes next. A long run of quick puzzles shows this alone. */
  void next(String name) {
    puzzle = name;
    if (System.nanoTime() - began > PAUSE_NANOS) {
      show(name);
    }
  }

  @Override
  public void running(String what, long visited) {
    String prefix = puzzle.isEmpty() ? "" : puzzle + ": ";
    show(String.format(Locale.ROOT, "%s%s has visited %,d states", prefix, what, visited));
  }

  @Override
  public void done() {
    if (shownLength > 0) {
      terminal.print("\r" + " ".repeat(shownLength) + "\r");
      terminal.flush();
      shownLength = 0;
    }
  }

  private void show(String text) {
    if (terminal != null) {
      terminal.print("\r" + text + " ".repeat(Math.max(0, shownLength - text.length())));
      terminal.flush();
      shownLength = Math.max(shownLength, text.length());
    }
  }
}
