package searchlab.input;

import searchlab.input.internal.MazeWriter;
import searchlab.puzzle.Maze;

/** Writes files that {@link Load} reads back. */
public final class Save {
  private Save() {}

  /**
   * Writes a maze as its {@link Maze#toString()} drawing, whole or not at all. A maze saved under
   * this name before is replaced; any other file is left alone, and is an error.
   */
  public static void maze(Maze maze, String file) {
    MazeWriter.write(maze, file);
  }
}
