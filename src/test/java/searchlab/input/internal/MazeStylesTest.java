package searchlab.input.internal;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import searchlab.puzzle.Maze;

/** The same mazes, written as different people would write them, are the same mazes. */
class MazeStylesTest {
  private static final Maze WALLED =
      Maze.of(
          "#S#########",
          "#...#.....#",
          "###.#.###.#",
          "#...#...#.#",
          "#.#####.#.#",
          "#.......#.E",
          "###########");
  private static final Maze OPEN =
      Maze.of("......#.", ".S.##...", "...#..#.", ".#.#.E#.", "#......#");
  private static final List<Maze> MAZES = List.of(WALLED, OPEN);

  /** The symbols are those for wall, floor, start and goal, with slashes between them. */
  private static String write(
      Maze maze, String symbols, String between, String before, String after) {
    String[] symbol = symbols.split("/", -1);
    return maze.toString()
        .lines()
        .map(row -> row.chars().mapToObj(c -> symbol["#.SE".indexOf(c)]))
        .map(cells -> cells.collect(joining(between, before, after + "\n")))
        .collect(joining());
  }

  private static String write(Maze maze, String symbols, String between) {
    return write(maze, symbols, between, "", "");
  }

  private static void assertReads(Maze maze, String text) {
    assertEquals(maze, Read.maze(text).value(), text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#/./S/E", "#/ /A/B", "%/ /P/.", "X/ /S/G", "x/./s/f", "*/ /S/E", "W/P/S/E", "w/c/s/e",
        "#/ /O/X", "#/./@/$", "#/-/S/T", "#/_/s/g", "@/./B/E", "█/ /S/E", "█/░/a/b", "░/ /S/D",
        "■/□/S/E", "⬛/⬜/🟩/🟥", "X/O/S/E", "O/./S/E", "H/ /M/C", "1/0/S/F", "1/0/2/3", "1/0/2/9",
        "1/ /S/E", "*/-/S/F"
      })
  void readsUsualSymbolsWithEverySeparator(String symbols) {
    for (Maze maze : MAZES) {
      for (String between : List.of("", " ", ",", ", ", ";", "\t")) {
        assertReads(maze, write(maze, symbols, between));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "██/  /S /E ",
        "██/  / S/EE",
        "██/░░/S░/░E",
        "##/  /S /E ",
        "##/../SS/EE",
        "██/  /🐭/🧀",
        "███/   / S / E "
      })
  void readsCellsThatAreSeveralCharactersWide(String symbols) {
    for (Maze maze : MAZES) {
      assertReads(maze, write(maze, symbols, ""));
      assertReads(maze, write(maze, symbols, "").replaceAll(" +\n", "\n"));
    }
  }

  @Test
  void readsArrayLiterals() {
    for (Maze maze : MAZES) {
      String numpy = write(maze, "1./0./2./3.", " ", " [", "]").strip();
      Stream.of(
              "int[][] maze = new int[][] {\n"
                  + write(maze, "1/0/2/3", ", ", " {", "}, // row")
                  + "};",
              "char m[9][11] = {\n" + write(maze, "'#'/' '/'S'/'E'", ",", "{", "},") + "};",
              "String[] rows = {\n" + write(maze, "#/ /S/E", "", "  \"", "\",") + "};",
              "# my maze\nmaze = ["
                  + write(maze, "1/0/'S'/'E'", ", ", "[", "],").replace("\n", "")
                  + "]",
              "{\"name\": \"first\", \"grid\": ["
                  + write(maze, "1/0/2/3", ",\n", "[\n", "\n],")
                  + "]}",
              "[" + numpy + "]",
              "M = [" + write(maze, "1/0/2/3", " ", "", ";") + "]")
          .forEach(text -> assertReads(maze, text));
    }
  }

  @Test
  void readsWhatSpreadsheetsAndTablesExport() {
    for (Maze maze : MAZES) {
      String labels = IntStream.range(0, maze.columns()).mapToObj(i -> "," + i).collect(joining());
      List<String> rows = write(maze, "1/0/2/3", ",").lines().toList();
      String numbered =
          IntStream.range(0, rows.size())
              .mapToObj(i -> i + "," + rows.get(i))
              .collect(joining("\n"));
      String table = write(maze, "#/./S/E", " | ", "| ", " |");
      Stream.of(
              "Лабиринт №1;;;\n;;;\n" + write(maze, "1,0/0,0/S/F", ";", "", ";") + ";;;\n",
              "sep=;\n" + write(maze, "X//S/E", ";", ";", ";;"),
              write(maze, "\"1\"/\"0\"/\"S\"/\"E\"", ","),
              write(maze, "1.00e+00/0.00e+00/2.00e+00/3.00e+00", " "),
              write(maze, "wall/path/start/end", "\t"),
              write(maze, "-1/ 0/ S/ E", " "),
              write(maze, "#/./S/E", "", "", ";"),
              labels + "\n" + numbered,
              table.replaceFirst("\n", "\n" + "|---".repeat(maze.columns()) + "|\n"))
          .forEach(text -> assertReads(maze, text));
    }
  }

  @Test
  void passesOverTitlesHeadersAndMargins() {
    for (Maze maze : MAZES) {
      int rows = maze.rows();
      int columns = maze.columns();
      Stream.of(
              "Level 1\n=======\n\n" + maze + "\n\nLegend: # = wall, S = start",
              "# Maze (7 x 11)\n#\n" + maze,
              "Case #1:\n" + maze,
              "```text\n" + maze + "\n```",
              rows + " " + columns + "\n" + maze,
              columns + "x" + rows + "\n" + write(maze, "#/ /S/E", " "),
              rows + "\n" + columns + "\n" + write(maze, "1/0/S/E", " "),
              rows + "," + columns + ",,,\n" + write(maze, "1/0/S/E", ","),
              write(maze, "#/./S/E", "", "    ", " "),
              write(maze, "#/./S/E", "", "\t", "\n"),
              "0 = wall, 1 = path\n" + write(maze, "0/1/S/E", " "))
          .forEach(text -> assertReads(maze, text));
    }
  }

  @Test
  void takesZeroForTheWallWhenItSurroundsThePassages() {
    assertReads(WALLED, write(WALLED, "0/1/S/E", ","));
  }

  @Test
  void keepsBlanksThatAreCells() {
    assertReads(Maze.of("..#E", "#.#.", "S..."), "  #E\n# #\nS");
    assertReads(Maze.of("S..", "##.", "E.."), "S  \n## \nE  ");
    assertReads(Maze.of("S#E", "...", ".#."), "S#E\n   \n # ");
    assertReads(Maze.of("S#E", "...", ".#."), "S,X,E\n,,\n,X,");
  }

  @Test
  void readsWallsDrawnAsLines() {
    assertReads(
        Maze.of("#####", "#S#E#", "#.#.#", "#...#", "#####"), "+-+-+\n|S|E|\n+ + +\n|   |\n+-+-+");
  }
}
