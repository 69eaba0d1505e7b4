package searchlab.notebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.spencerpark.jupyter.channels.ShellHandler;
import io.github.spencerpark.jupyter.kernel.JupyterIO;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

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
    OutputStream router =
        new OutputStream() {
          @Override
          public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            Call.current()
                .ifPresentOrElse(
                    call -> call.print(new String(bytes, offset, length, UTF_8)),
                    () -> cell.write(bytes, offset, length));
          }
        };
    return new PrintStream(router, false, UTF_8) {
      // A contest program may close System.out when it is done; later cells still need it.
      @Override
      public void close() {}
    };
  }
}
