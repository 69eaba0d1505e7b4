package searchlab.notebook;

import io.github.spencerpark.jupyter.channels.ShellChannel;
import io.github.spencerpark.jupyter.channels.ShellReplyEnvironment;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.publish.PublishError;
import io.github.spencerpark.jupyter.messages.publish.PublishExecuteInput;
import io.github.spencerpark.jupyter.messages.publish.PublishStream;
import io.github.spencerpark.jupyter.messages.publish.PublishStream.StreamType;
import io.github.spencerpark.jupyter.messages.reply.ErrorReply;
import io.github.spencerpark.jupyter.messages.reply.ExecuteReply;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** What one cell sends to the page: printing in batches and within bounds, errors in brief. */
final class CellReply extends ShellReplyEnvironment {
  private static final Executor SOON = CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS);
  private static final int MAX_ERROR_LINES = 200; // An endless recursion gives over a thousand.
  private static final int SHOWN_OF_LONG_ERROR = 20;

  private final ShellReplyEnvironment original;
  private final Allowance allowance = new Allowance(2_000, 200_000);
  private final StringBuilder unsent = new StringBuilder();
  private StreamType unsentStream = StreamType.OUT;
  private int executionCount;

  CellReply(ShellReplyEnvironment original) {
    super((ShellChannel) original.getShell(), null, original.getIopub(), original.getContext());
    this.original = original;
  }

  /** Ends the cell with an error that IJava itself would not have survived. */
  void fail(Error error, String message) {
    String name = error.getClass().getSimpleName();
    publish(new PublishError(name, message, List.of(message)));
    ErrorReply reply = new ErrorReply(name, message, List.of(message));
    reply.setExecutionCount(executionCount);
    defer().replyError(ExecuteReply.MESSAGE_TYPE.error(), reply);
  }

  @Override
  public void publish(Message<?> message) {
    sendPrinted();
    if (message.getContent() instanceof PublishExecuteInput input) {
      executionCount = input.getCount();
    }
    if (message.getContent() instanceof PublishError error) {
      super.publish(new Message<>(getContext(), error.getType(), brief(error)));
    } else {
      super.publish(message);
    }
  }

  private static PublishError brief(PublishError error) {
    List<String> lines = error.getStacktrace();
    String sentence = error.getErrorMessage();
    // JShell keeps only the name of a thrown class, and IJava puts it under a line of dashes.
    for (Class<?> type : Notes.SELF_EXPLAINING) {
      if (lines.size() > 1 && lines.get(1).contains(type.getName() + ": ")) {
        return new PublishError(type.getSimpleName(), sentence, List.of(sentence));
      }
    }
    if (lines.size() <= MAX_ERROR_LINES) {
      return error;
    }
    List<String> head = new ArrayList<>(lines.subList(0, SHOWN_OF_LONG_ERROR));
    head.add("... and " + (lines.size() - head.size()) + " more lines");
    return new PublishError(error.getErrorName(), sentence, head);
  }

  @Override
  public void writeToStdOut(String text) {
    print(StreamType.OUT, text);
  }

  @Override
  public void writeToStdErr(String text) {
    print(StreamType.ERR, text);
  }

  @Override
  public String readFromStdIn(String prompt, boolean isPassword) {
    sendPrinted();
    return original.readFromStdIn(prompt, isPassword);
  }

  @Override
  public void resolveDeferrals() {
    sendPrinted();
    super.resolveDeferrals();
  }

  private synchronized void print(StreamType stream, String text) {
    String allowed = allowance.take(text);
    if (allowed.isEmpty()) {
      return;
    }
    if (stream != unsentStream) {
      sendPrinted();
      unsentStream = stream;
    }
    if (unsent.isEmpty()) {
      SOON.execute(this::sendPrinted);
    }
    unsent.append(allowed);
  }

  private synchronized void sendPrinted() {
    if (!unsent.isEmpty()) {
      var printed = new PublishStream(unsentStream, unsent.toString());
      unsent.setLength(0);
      getIopub().sendMessage(new Message<>(getContext(), printed.getType(), printed));
    }
  }
}
