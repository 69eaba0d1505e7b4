package searchlab.notebook;

import io.github.spencerpark.jupyter.channels.ShellHandler;
import io.github.spencerpark.jupyter.kernel.JupyterIO;
import java.io.InputStream;
import java.io.PrintStream;
import searchlab.internal.LearnerCode;

/** Standard streams that lead to the running cell, or to the controls whose function prints. */
final class Printing {
  private final InputStream in;
  private final PrintStream out;
  private final PrintStream err;

  Printing(JupyterIO io) {
    this.in = io.in;
    this.out = routed(io.out);
    this.err = routed(io.err);
  }

  void takeOver() {
    System.setIn(in);
    System.setOut(out);
    System.setErr(err);
  }

  /** Returns a handler that takes the streams over and then does what the given one does. */
  <T> ShellHandler<T> before(ShellHandler<T> handler) {
    return (reply, message) -> {
      takeOver();
      handler.handle(reply, message);
    };
  }

  static PrintStream routed(PrintStream cell) {
    return LearnerCode.routed(() -> Call.current().orElse(null), cell);
  }
}
