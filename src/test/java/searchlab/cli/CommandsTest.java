package searchlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static searchlab.Refusals.assertMentions;
import static searchlab.cli.Ran.command;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
  private static final String MATRIX = "0 0 0 -1 0\n0 -1 0 -1 0\n0 -1 -1 0 0\n0 0 0 0 -1\n";
  private static final String MAZE = "5 4\n1 1 5 1\n" + MATRIX;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1234 4321",
        "1234\r\n4321\r\n",
        "\uFEFFTest 1\n\n1234;4321;",
        "1234,4321,",
        "1234,0;4321,0",
        "start,goal\n\"1234\",\"4321\""
      })
  void numberGamePrintsTheChain(String input) {
    command(input, "number-game")
        .assertEnds(0, "1234\n2234\n3234\n4323\n4322\n4321\n", "goal is 4321");
  }

  @Test
  void numberGameNamesWhatIsWrong() {
    command("1111 1111", "number-game", "-").assertEnds(0, "1111\n");
    command("1234\n4021", "number-game").assertRefused("line 2, column 1", "digit 2 of the goal");
    command("1234", "number-game").assertRefused("two numbers", "line 1, column 5");
    command("1234 4321 5", "number-game").assertRefused("line 1, column 11");
    command("12x4 4321", "number-game").assertRefused("\"12x4\"");
  }

  @Test
  void digitsPrintsTheLargestNumber() {
    command("3", "digits").assertEnds(0, "3816547290\n");
    command("0", "digits").assertRefused("line 1, column 1", "1 to 9");
  }

  @Test
  void mazeNumbersThePathHoweverTheInputIsSplit() {
    String numbered =
        """
           1   0   0  -1  11
           2  -1   0  -1  10
           3  -1  -1   8   9
           4   5   6   7  -1
        """;
    for (String input :
        List.of(
            MAZE,
            MAZE.replace('\n', ' '),
            MAZE.replace(' ', '\n'),
            MAZE.replace(' ', ',').replace("\n", ",\r"),
            "Maze 1\n\n" + MAZE.replace(" ", ",0;"))) {
      command(input, "maze").assertEnds(0, numbered, "5 columns and 4 rows");
    }
  }

  @Test
  void mazeWidensItsFieldsSoThatTheyNeverTouch() {
    String row = command("1000 1 1 1 1000 1\n" + "0 ".repeat(1000), "maze").answer().get(0);
    assertTrue(row.startsWith("    1    2") && row.endsWith("  999 1000"), row);
  }

  @Test
  void mazeAnswersTheEdgeCases() {
    command("1 1 1 1 1 1 0", "maze").assertEnds(0, "   1\n");
    String open = "0 ".repeat(20) + "\n";
    String sealed = open.repeat(18) + "0 ".repeat(19) + "-1\n" + "0 ".repeat(18) + "-1 0";
    command("20 20 1 1 20 20\n" + sealed, "maze").assertEnds(1, "no path\n");
    command(MAZE, "maze", "--limit", "3").assertEnds(3, "", "--limit");
  }

  @Test
  void mazeNamesWhatIsWrong() {
    command("5 5 1 1 5 1\n" + MATRIX, "maze").assertRefused("line 5", "5 rows", "4 rows");
    command("4 5 1 1 1 5\n" + MATRIX, "maze").assertRefused("disagree", "columns first");
    command(MAZE.replace("0 -1 -1", "0 -1"), "maze").assertRefused("line 5", "4 cells");
    command("5 4 4 1 5 1\n" + MATRIX, "maze")
        .assertRefused("line 1, column 5", "start", "in a wall");
    command("5 4 1 1 6 1\n" + MATRIX, "maze").assertRefused("line 1, column 9", "exit", "outside");
    command(MAZE.replace("-1 -1", "-1 7"), "maze").assertRefused("line 5, column 6", "\"7\"");
    command("2000000000 2000000000 1 1 2 2", "maze").assertRefused("1 to 4096");
  }

  @Test
  void pathDrawsAShortestPath() {
    command("A█ \n  B", "path").assertEnds(0, "moves: 3\nS#.\n**E\n", "Wall: \"█\"");
    command("S#E", "path").assertEnds(1, "no path\n");
    command("*", "path").assertEnds(0, "moves: 0\n*\n");
    command("@ -1 0\n0 0 0", "path", "--wall", "-1", "--start", "@", "--goal", "0,2")
        .assertEnds(0, "moves: 4\nS#E\n***\n");
  }

  @Test
  void scenariosPrintsALineForEach() throws IOException {
    String text = "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n";
    String map = Files.writeString(folder.resolve("a.map"), text).toString();
    command("version 1\n0 my a.map 4 2 0 0 1 1 1.41\n0;a.map;4;2;0;0;3;0;0,0", "scenarios", map)
        .assertEnds(1, "1.41421356\nno path\n");
    command("0 a.map 2 4 0 0 1 1 1", "scenarios", map).assertRefused("line 1, column 9", "2 wide");
    command("0 a.map 4 2 2 0 1 1 1", "scenarios", map).assertRefused("X 2", "in a wall");
    command(text.replace("t 2", "t 3"), "scenarios", "-", map).assertRefused("line 2", "2 rows");
    command(text.replace("h 4", "h 999999"), "scenarios", "-", map).assertRefused("1 to 4096");
    command(text.replace("@.\n", "?.\n"), "scenarios", "-", map).assertRefused("line 5, column 3");
  }

  @Test
  void sudokuGivesTheReasonAndKeepsALineForEachPuzzle() {
    String clash = "55" + ".".repeat(79) + "\n";
    command(clash, "sudoku").assertEnds(1, "no solution\n", "two 5s in row 1");
    command(".".repeat(81) + "\n" + clash, "sudoku", "--count", "--limit", "500")
        .assertEnds(3, "stopped\n0\n", "Sudoku 1 of 2: Stopped at the limit");
  }

  @Test
  void queensCounts() {
    command("", "queens", "8").assertEnds(0, "92\n");
    command("", "queens", "3").assertEnds(0, "0\n");
    command("", "queens", "1000000").assertRefused("1 to 30");
    command("", "queens", "many").assertRefused("1 to 30");
    command("", "queens", "20", "--limit", "1000").assertEnds(3, "", "--limit");
    command("", "queens", "8", "--limit", "0").assertRefused("--limit");
  }

  @Test
  void tilesPrintsTheFewestMoves() {
    command("1 4 2 3 0 5 6 7 8\n\n1,0,2\n3,4,5\n6,7,8\n012345678", "tiles")
        .assertEnds(0, "2 up left\n1 left\n0 \n");
    command("1 2 3 4 5 6 7 0 8", "tiles", "--goal", "1,2,3,4,5,6,7,8,0").assertEnds(0, "1 right\n");
    command("0 2 1 3 4 5 6 7 8", "tiles").assertEnds(1, "no solution\n", "out of order");
    command("0 1 2 3 4 5 6 7 7", "tiles").assertRefused("line 1, column 17", "both 7");
    command("0 1 2 3 4", "tiles").assertRefused("9 or 16");
    command("0 1 2 3 4 5 6 7 8", "tiles", "--goal", "1 2").assertRefused("--goal", "9 or 16");
    command("0 1 2 3 4 5 6 7 8", "tiles", "--goal", "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15")
        .assertRefused("line 1", "4 by 4");
  }

  @Test
  void misuseIsBadInputAndHelpIsNot() {
    command("").assertRefused("--help");
    command("", "solve").assertRefused("solve");
    command("", "path", "--colour").assertRefused("searchlab path --help");
    command("", "path", folder.resolve("absent").toString()).assertRefused(folder.toString());
    command("", "path").assertRefused("standard input", "nothing in it");
    assertMentions(
        String.join("\n", command("", "--help").answer()), "number-game", "tiles", "Exit status");
    assertMentions(String.join("\n", command("", "path", "-h").answer()), "--wall");
  }

  @Test
  void progressIsWrittenOverAndThenWiped() {
    ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    TerminalProgress progress = new TerminalProgress(new PrintWriter(terminal, true, UTF_8));
    progress.running("A*", 1234);
    progress.done();
    String line = "A* has visited 1,234 states";
    assertEquals("\r" + line + "\r" + " ".repeat(line.length()) + "\r", terminal.toString(UTF_8));
  }
}
