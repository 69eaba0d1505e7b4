package searchlab.view;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Text files packed in the jar. */
final class Assets {
  private Assets() {}

  static Optional<String> find(String path) {
    try (InputStream in = Assets.class.getResourceAsStream(path)) {
      return in == null
          ? Optional.empty()
          : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", ""));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A file without its comments and indentation, since every output carries a copy. */
  static String compact(String name) {
    return find(name)
        .orElseThrow()
        .replaceAll("(?ms)^\\s*/\\*.*?\\*/", "")
        .replaceAll("(?m)^\\s*(//.*\\n\\s*)*", "");
  }

  static String css(String name) {
    return compact(name).replace("\n", " ").replaceAll(" ?([{};]) ?", "$1").replace(": ", ":");
  }
}
