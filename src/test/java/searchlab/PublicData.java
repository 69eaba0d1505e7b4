package searchlab;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Other people's puzzles and answers, which are kept outside the repository. */
public final class PublicData {
  private static final Path FOLDER =
      Path.of(System.getProperty("searchlab.data", "../shared/public-data"));

  private PublicData() {}

  /** A file such as "tiles/korf100.tsv". If it is absent, the calling test is skipped. */
  public static Path path(String name) {
    Path file = FOLDER.resolve(name);
    if (!Files.exists(file)) {
      String message = "Skipped: the public data file " + file + " is absent.";
      System.err.println(message);
      assumeTrue(false, message);
    }
    return file;
  }

  /** The fields of each line of a tab-separated file, without its heading. */
  public static List<List<String>> rows(String name) {
    try {
      return Files.readAllLines(path(name)).stream()
          .skip(1)
          .map(line -> List.of(line.split("\t", -1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether to check everything, as {@code -Dsearchlab.full=true} asks, or a quick sample. */
  public static boolean full() {
    return Boolean.getBoolean("searchlab.full");
  }
}
