package searchlab.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Text files packed in the jar. */
public final class Assets {
  private Assets() {}

  /** The file at this path from the root of the jar, if there is one. */
  public static Optional<String> find(String path) {
    try (InputStream in = Assets.class.getResourceAsStream(path)) {
      return in == null
          ? Optional.empty()
          : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", ""));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A file at this path below {@code searchlab/}. */
  public static String read(String name) {
    return find("/searchlab/" + name).orElseThrow();
  }

  /** A file without its comments and indentation, since every output carries a copy. */
  public static String compact(String name) {
    return read(name)
        .replaceAll("(?ms)^\\s*/\\*.*?\\*/", "")
        .replaceAll("(?m)^\\s*(//.*\\n\\s*)*", "");
  }

  /** A style sheet on one line. */
  public static String css(String name) {
    return compact(name).replace("\n", " ").replaceAll(" ?([{};]) ?", "$1").replace(": ", ":");
  }
}
