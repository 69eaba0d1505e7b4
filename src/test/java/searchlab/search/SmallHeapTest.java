package searchlab.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static searchlab.Refusals.assertMentions;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlab.PublicData;

/** The kernel's heap and collector; the full run tries every algorithm, and G1 as well. */
class SmallHeapTest {
  private static final List<String> COLLECTORS =
      PublicData.full() ? List.of("Serial", "G1") : List.of("Serial");

  @TempDir Path folder;

  @Test
  void solvesMazesOf2048By2048() throws Exception {
    for (String collector : COLLECTORS) {
      List<String> lines = run(collector, "mazes");
      assertEquals(4, lines.size(), lines::toString);
      lines.forEach(line -> assertMentions(line, "Found a path"));
      assertMentions(lines.get(0), "4,094 moves");
    }
  }

  @ParameterizedTest
  @CsvSource({"0, BREADTH_FIRST", "20000, all", "3000000, A_STAR"})
  void endlessProblemsStopWithAdvice(String bytes, String sample) throws Exception {
    List<String> all = Arrays.stream(Algorithm.values()).map(Algorithm::name).toList();
    List<String> names =
        new ArrayList<>(PublicData.full() || sample.equals("all") ? all : List.of(sample));
    if (!bytes.equals("0")) {
      names.removeAll(List.of("ITERATIVE_DEEPENING", "IDA_STAR")); // they never hold much
    }
    for (String collector : COLLECTORS) {
      List<String> lines = run(collector, bytes, String.join(",", names));
      assertEquals(names.size() + 1, lines.size(), lines::toString);
      for (String line : lines.subList(0, names.size())) {
        assertMentions(line, "Stopped", "Check that the goal can be reached");
      }
    }
  }

  private List<String> run(String collector, String... arguments) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-Xmx512m", "-XX:+Use" + collector + "GC", "-XX:ActiveProcessorCount=1"));
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), SmallHeap.class.getName()));
    command.addAll(List.of(arguments));
    Path output = folder.resolve("output.txt");
    Process process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertTrue(process.waitFor(5, TimeUnit.MINUTES), "It did not stop.");
      assertEquals(0, process.exitValue(), collector + ": " + Files.readString(output));
      return Files.readAllLines(output).stream().filter(s -> !s.startsWith("Picked up")).toList();
    } finally {
      process.destroyForcibly();
    }
  }
}
