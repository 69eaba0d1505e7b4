package searchlab.input.internal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import searchlab.puzzle.Maze;
import searchlab.search.BadInputException;

/** Writes a maze to a file, whole or not at all. */
public final class MazeWriter {
  private MazeWriter() {}

  /** Does what {@code Save.maze} promises. */
  public static void write(Maze maze, String file) {
    Path path = TextFile.path(file).toAbsolutePath();
    try {
      if (Files.exists(path)) {
        path = path.toRealPath(); // Write through a link, not over it.
        requireReplaceable(path, file);
      } else if (!Files.isDirectory(path.getParent())) {
        throw new BadInputException(
            "There is no folder %s to save %s in."
                .formatted(path.getParent().normalize(), path.getFileName()));
      }
      replace(path, maze + "\n");
    } catch (IOException e) {
      throw new BadInputException(file + " cannot be written: " + TextFile.reason(e) + ".");
    }
  }

  private static void requireReplaceable(Path path, String file) throws IOException {
    if (!Files.isRegularFile(path) || (Files.size(path) > 0 && !isSavedMaze(path))) {
      throw new BadInputException(
          file
              + " is there already and is not a saved maze, so it is left alone. Choose"
              + " another name.");
    }
    if (!Files.isWritable(path)) {
      throw new BadInputException(file + " cannot be written: it is read-only.");
    }
  }

  private static boolean isSavedMaze(Path path) {
    try {
      TextFile text = TextFile.open(path.toString());
      Maze.of(String.join("\n", text.lines().stream().map(Span::text).toList()).strip());
      return text.passedOver().isEmpty();
    } catch (BadInputException e) {
      return false;
    }
  }

  private static void replace(Path path, String text) throws IOException {
    Path draft = path.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      Files.writeString(draft, text, CREATE_NEW, WRITE, SYNC);
      var permissions = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
      if (permissions != null && Files.exists(path)) {
        permissions.setPermissions(Files.getPosixFilePermissions(path));
      }
      Files.move(draft, path, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
