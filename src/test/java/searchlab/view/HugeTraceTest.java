package searchlab.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static searchlab.Refusals.assertMentions;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import searchlab.puzzle.Cell;
import searchlab.puzzle.Maze;
import searchlab.search.Algorithm;
import searchlab.search.Event;
import searchlab.trace.Trace;

/** Work that grew with the square of a trace would never end here. */
class HugeTraceTest {
  @Test
  void aMillionRowsAreShownInTheKernelsHeap(@TempDir Path folder) throws Exception {
    Path output = folder.resolve("output.txt");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                HugeTraceTest.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertTrue(process.waitFor(5, TimeUnit.MINUTES), "It did not stop.");
      assertEquals(0, process.exitValue(), Files.readString(output));
      assertMentions(Files.readString(output), "999,980 rows left out");
    } finally {
      process.destroyForcibly();
    }
  }

  /** Run by the test above, in a JVM of its own. */
  public static void main(String[] arguments) {
    Maze maze = Maze.open(1000, 1000);
    Trace<Cell> trace = Trace.of(Algorithm.BREADTH_FIRST, maze.problem());
    for (Html html : List.of(Show.of(trace), Show.player(trace, maze))) {
      assertTrue(html.markup().length() < 300_000);
      System.out.println(html.text());
    }
  }

  @Test
  void aVeryDeepPathIsTabledAndDrawn() {
    Maze maze = Maze.open(200, 200);
    Trace<Cell> trace = Trace.of(Algorithm.DEPTH_FIRST, maze.problem());
    int states = trace.solution().size();
    assertTrue(states > 30_000);
    assertEquals(states, trace.path().rowCount());
    assertEquals(states, trace.layers().rowCount());
    assertEquals(states, trace.visited().booleanColumn("on path").countTrue());
    for (Html html : List.of(Show.tree(trace, 9999), Show.layers(trace), Show.grid(trace, maze))) {
      assertTrue(Pictures.of(html).size() > 0 && html.markup().length() < 1_000_000);
    }
  }

  @Test
  void aPictureSaysWhenTheTraceKeptOnlyItsBeginning() {
    Trace<Cell> trace = new Trace<>();
    Cell cell = new Cell(0, 0);
    for (int step = 0; step <= 4_000_000; step++) {
      trace.saw(Event.GOAL, cell, "", 0, 0);
    }
    assertMentions(Show.grid(trace, Maze.open(1, 1)).markup(), "only its first 4,000,000 steps");
  }
}
