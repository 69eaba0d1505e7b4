package searchlab.cli;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static searchlab.cli.Ran.command;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlab.PublicData;

/** Other people's files go through the readers and the commands, and get other people's answers. */
class PublicAnswersTest {
  private static final int SCENARIOS_SAMPLED = 10;

  private static String file(String name) {
    return PublicData.path(name).toString();
  }

  private static List<String> lines(String name) throws IOException {
    return Files.readAllLines(PublicData.path(name));
  }

  @ParameterizedTest
  @CsvSource({
    "cs50/maze1.txt, 10",
    "cs50-crlf/maze2.txt, 77",
    "aoc/16.txt, 28",
    "berkeley/mediumMaze.lay, 68",
    "csv-SF/maze.csv, 96",
    "csv-0123/maze-small.csv, 7",
    "header-minus1/maze1.txt, 25"
  })
  void findsTheShortestPath(String name, int moves) {
    Ran ran = command("", "path", file("mazes/" + name));
    assertEquals("moves: " + moves, ran.answer().get(0));
    assertEquals(moves - 1, ran.out().chars().filter(c -> c == '*').count());
  }

  @Test
  void saysWhyTheOtherMazesHaveNoAnswer() {
    command("", "path", file("mazes/csv-SF/input.csv")).assertEnds(1, "no path\n");
    command("", "path", file("mazes/csv-SF/matrix2.csv"))
        .assertRefused("two starts", "line 1", "line 3");
    command("", "maze", file("mazes/header-minus1/maze1.txt")).assertRefused("disagree");
    String braces = file("mazes/braces-cr/maze.csv");
    command("", "path", braces).assertRefused("--start 0,0 --goal 9,9", "--wall 0");
    assertEquals(
        "moves: 18",
        command("", "path", braces, "--wall", "0", "--start", "0,0", "--goal", "9,9")
            .answer()
            .get(0));
  }

  @Test
  void solvesAndCountsEverySudoku() throws IOException {
    assertEquals(
        lines("sudoku/top95.solutions.txt"),
        command("", "sudoku", file("sudoku/top95.txt")).answer());
    List<String> euler = command("", "sudoku", file("sudoku/p096_sudoku.txt")).answer();
    assertEquals(24702, euler.stream().mapToInt(s -> Integer.parseInt(s.substring(0, 3))).sum());
    assertEquals(
        lines("sudoku/tdoku_counts.txt").stream().map(line -> line.split(":", -1)[1]).toList(),
        command("", "sudoku", "--count", file("sudoku/tdoku_counts.txt")).answer());
  }

  @ParameterizedTest
  @ValueSource(strings = {"arena", "AR0011SR", "random512-10-0", "maze512-1-0"})
  void agreesWithMovingAi(String map) throws IOException {
    String name = "movingai/" + map + ".map";
    List<String> all = lines(name + ".scen");
    int step = PublicData.full() ? 1 : all.size() / SCENARIOS_SAMPLED;
    List<String> chosen =
        IntStream.iterate(1, i -> i < all.size(), i -> i + step).mapToObj(all::get).toList();
    String scenarios = PublicData.full() ? file(name + ".scen") : "-";
    List<String> lengths =
        command(all.get(0) + "\n" + String.join("\n", chosen), "scenarios", file(name), scenarios)
            .answer();
    assertEquals(chosen.size(), lengths.size());
    for (int i = 0; i < chosen.size(); i++) {
      double expected = Double.parseDouble(chosen.get(i).strip().split("\\s+", -1)[8]);
      assertEquals(expected, Double.parseDouble(lengths.get(i)), 0.01, chosen.get(i));
    }
  }

  // The tests of Tiles solve all of Korf's boards; these three are among the quickest.
  @Test
  void readsKorfsTableAsItIs() {
    List<List<String>> rows =
        PublicData.rows("tiles/korf100.tsv").stream()
            .filter(row -> List.of("12", "55", "79").contains(row.get(0)))
            .toList();
    String table = rows.stream().map(row -> String.join("\t", row)).collect(joining("\n"));
    assertEquals(
        rows.stream().map(row -> row.get(2)).toList(),
        command("id\ttiles\toptimal\n" + table, "tiles").answer().stream()
            .map(line -> line.split(" ", -1)[0])
            .toList());
    command("", "tiles", "--limit", "1", file("tiles/korf100.tsv"))
        .assertEnds(3, "stopped\n".repeat(100));
  }
}
