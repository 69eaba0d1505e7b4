package searchlab.cli;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import searchlab.input.internal.Readers;
import searchlab.puzzle.Cell;
import searchlab.puzzle.DivisibleDigits;
import searchlab.puzzle.Maze;
import searchlab.puzzle.Queens;
import searchlab.puzzle.Terrain;
import searchlab.puzzle.Tiles;
import searchlab.search.Backtracking;
import searchlab.search.BadInputException;
import searchlab.search.BestFirst;
import searchlab.search.BreadthFirst;
import searchlab.search.DepthFirst;
import searchlab.search.IterativeDeepening;
import searchlab.search.Result;

/** The commands. Each reads a puzzle, runs the search that its lesson teaches, and reports. */
@Command(
    name = "searchlab",
    synopsisSubcommandLabel = "COMMAND",
    description = "Solves puzzles by the searches that the lessons teach.",
    footer = {
      "",
      "FILE may be - or left out, for standard input.",
      "Exit status: 0 answered, 1 no solution, 2 bad input, 3 stopped at a limit."
    })
final class Commands {
  private final Readers input;
  private final Report report;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  /** The FILE that most commands take. */
  static final class File {
    @Parameters(
        arity = "0..1",
        paramLabel = "FILE",
        description = "The file to read; - or nothing for standard input.")
    String name = "-";
  }

  Commands(Readers input, Report report) {
    this.input = input;
    this.report = report;
  }

  @Command(name = "number-game", description = "Print a shortest chain between two numbers.")
  int numberGame(@Mixin File file) {
    report.answer(
        BreadthFirst.search(report.understood(input.numberGame(file.name))),
        "no solution",
        result -> result.path().stream().map(String::valueOf).collect(joining("\n")));
    return report.status();
  }

  @Command(name = "maze", description = "Number a depth-first path through a contest maze.")
  int maze(@Mixin File file, @Mixin Limit limit) {
    Maze maze = report.understood(input.contestMaze(file.name));
    Result<Cell> result =
        DepthFirst.search(limit.on(maze.problem().withDepthLimit(Integer.MAX_VALUE)));
    if (result.stopped()) {
      report.stopped(result);
    } else if (result.found()) {
      MazeOutput.numbered(maze, result.path(), report::print);
    } else {
      report.noSolution("no path");
    }
    return report.status();
  }

  @Command(
      name = "digits",
      description = "Print the largest divisible number with this first digit.")
  int digits(@Mixin File file) {
    int first = report.understood(input.firstDigit(file.name));
    report.print(Long.toString(DivisibleDigits.largest(first)));
    return report.status();
  }

  @Command(name = "path", description = "Draw a shortest path through a maze in any style.")
  int path(@Mixin File file, @Mixin HintFlags flags, @Mixin Limit limit) {
    Maze maze = report.understood(input.maze(file.name, flags.hints()));
    report.answer(
        BreadthFirst.search(limit.on(maze.problem().withDepthLimit(Integer.MAX_VALUE))),
        "no path",
        result -> "moves: " + result.length() + "\n" + MazeOutput.drawn(maze, result.path()));
    return report.status();
  }

  @Command(name = "scenarios", description = "Print the A* length of each Moving AI scenario.")
  int scenarios(
      @Parameters(index = "0", paramLabel = "MAP", description = "The map.") String map,
      @Parameters(
              index = "1",
              arity = "0..1",
              defaultValue = "-",
              paramLabel = "SCEN",
              description = "Its scenarios; - or nothing for standard input.")
          String scenarios,
      @Mixin Limit limit) {
    if (map.equals("-") && scenarios.equals("-")) {
      throw new BadInputException("Only one of MAP and SCEN can be standard input.");
    }
    Terrain terrain = report.understood(input.terrain(map));
    report.each(
        "Scenario",
        report.understood(input.scenarios(scenarios, terrain)),
        problem ->
            report.answer(
                BestFirst.aStar(limit.on(problem)),
                "no path",
                result -> String.format(Locale.ROOT, "%.8f", result.cost())));
    return report.status();
  }

  @Command(name = "sudoku", description = "Solve each sudoku, or count its solutions.")
  int sudoku(
      @Mixin File file,
      @Option(names = "--count", description = "Print the number of solutions.") boolean count,
      @Mixin Limit limit) {
    report.each(
        "Sudoku",
        report.understood(input.sudokus(file.name)),
        sudoku -> {
          sudoku.whyImpossible().ifPresent(report::say);
          var problem = limit.on(sudoku.problem());
          if (count) {
            report.count(Backtracking.count(problem));
          } else {
            report.answer(Backtracking.first(problem), "no solution", r -> r.goal().toString());
          }
        });
    return report.status();
  }

  @Command(name = "queens", description = "Count the ways to place N queens.")
  int queens(
      @Parameters(paramLabel = "N", description = "The side of the board, 1 to 30.") String side,
      @Mixin Limit limit) {
    if (!side.matches("[-+]?\\d{1,9}")) {
      throw new BadInputException("The number of queens must be 1 to 30, not " + side + ".");
    }
    report.count(Backtracking.count(limit.on(Queens.problem(Integer.parseInt(side)))));
    return report.status();
  }

  @Command(name = "tiles", description = "Solve each board of sliding tiles in the fewest moves.")
  int tiles(
      @Mixin File file,
      @Option(
              names = "--goal",
              paramLabel = "BOARD",
              description = "The goal, such as 1,2,3,4,5,6,7,8,0. Without this it is 0 1 2 ...")
          String goalText,
      @Mixin Limit limit) {
    Tiles named = goalText == null ? null : Readers.board("--goal", goalText);
    report.each(
        "Board",
        report.understood(input.tiles(file.name, named)),
        board -> {
          Tiles goal = named == null ? Tiles.solved(board.size()) : named;
          board
              .whyImpossible(goal)
              .ifPresent(why -> report.say(why + " The goal is " + goal + "."));
          report.answer(
              IterativeDeepening.idaStar(limit.on(board.problem(goal))),
              "no solution",
              result -> result.length() + " " + String.join(" ", result.moves()));
        });
    return report.status();
  }
}
