package searchlab.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Other people's puzzles, from the folder that the tests use. */
final class Data {
  static final Path FOLDER = Path.of(System.getProperty("searchlab.data", "../shared/public-data"));

  private Data() {}

  static List<String> lines(String name) {
    try {
      return Files.readAllLines(FOLDER.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
