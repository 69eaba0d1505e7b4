package searchlab.input;

import java.util.List;

/** What a file held, together with how it was understood, so that a misreading can be seen. */
public final class Loaded<T> {
  private final T value;
  private final List<String> understood;

  Loaded(T value, List<String> understood) {
    this.value = value;
    this.understood = List.copyOf(understood);
  }

  /** What the file held. */
  public T value() {
    return value;
  }

  /** Plain sentences: the encoding, the separator, what each symbol means, what was passed over. */
  public List<String> understood() {
    return understood;
  }

  /** The sentences of {@link #understood()}, one a line. */
  @Override
  public String toString() {
    return String.join("\n", understood);
  }
}
