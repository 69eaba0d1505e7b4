package searchlab.notebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** This package's JavaScript and CSS. */
final class Resources {
  private Resources() {}

  static String read(String name) {
    try (InputStream in = Resources.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A style sheet on one line and without comments, fit to be saved in a notebook. */
  static String compactCss(String name) {
    return read(name).replaceAll("(?s)/\\*.*?\\*/", "").replaceAll("\\s+", " ").strip();
  }
}
