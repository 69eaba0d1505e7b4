package searchlab.bench;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import searchlab.puzzle.Queens;
import searchlab.puzzle.Sudoku;
import searchlab.search.Backtracking;

/** Queens and sudoku. Choco gets two models of each, and the report takes its faster one. */
final class Constraints {
  private Constraints() {}

  static Supplier<List<? extends Number>> queens(int n, String who) {
    LongSupplier count =
        switch (who) {
          case Race.OURS -> () -> Backtracking.count(Queens.problem(n)).count();
          case Race.LOOP -> () -> Primitive.queens((1 << n) - 1, 0, 0, 0);
          case Race.BARE -> () -> BareRecursion.queens(n);
          case "Choco" -> () -> chocoQueens(n, "DEFAULT");
          case "Choco, forward checking" -> () -> chocoQueens(n, "FC");
          default -> throw new IllegalArgumentException(who);
        };
    return () -> List.of(count.getAsLong());
  }

  /** The answer is every digit of every solution. */
  static Supplier<List<? extends Number>> sudokus(String who) {
    List<String> puzzles = Data.lines("sudoku/top95.txt");
    Function<String, String> solve =
        switch (who) {
          case Race.OURS -> text -> Backtracking.first(Sudoku.of(text).problem()).goal().toString();
          case "Choco" -> text -> chocoSudoku(text, "DEFAULT");
          case "Choco, arc consistency" -> text -> chocoSudoku(text, "AC");
          default -> throw new IllegalArgumentException(who);
        };
    return () -> puzzles.stream().map(solve).flatMapToInt(String::chars).boxed().toList();
  }

  private static long chocoQueens(int n, String consistency) {
    Model model = new Model();
    IntVar[] columns = model.intVarArray("queen", n, 1, n, false);
    for (int slope = -1; slope <= 1; slope++) {
      IntVar[] lines = new IntVar[n];
      for (int row = 0; row < n; row++) {
        lines[row] = model.offset(columns[row], slope * row);
      }
      model.allDifferent(lines, consistency).post();
    }
    model.getSolver().setSearch(Search.minDomLBSearch(columns));
    long count = 0;
    while (model.getSolver().solve()) {
      count++;
    }
    return count;
  }

  private static String chocoSudoku(String text, String consistency) {
    Model model = new Model();
    IntVar[] cells = new IntVar[81];
    Arrays.setAll(
        cells,
        i ->
            text.charAt(i) == '.' ? model.intVar(1, 9, false) : model.intVar(text.charAt(i) - '0'));
    for (int unit = 0; unit < 9; unit++) {
      int u = unit;
      List<IntStream> units =
          List.of(
              IntStream.range(0, 9).map(i -> 9 * u + i),
              IntStream.range(0, 9).map(i -> 9 * i + u),
              IntStream.range(0, 9).map(i -> 27 * (u / 3) + 3 * (u % 3) + 9 * (i / 3) + i % 3));
      for (IntStream members : units) {
        IntVar[] variables = members.mapToObj(i -> cells[i]).toArray(IntVar[]::new);
        model.allDifferent(variables, consistency).post();
      }
    }
    model.getSolver().setSearch(Search.minDomLBSearch(cells));
    model.getSolver().solve();
    return Arrays.stream(cells)
        .map(c -> String.valueOf(c.getValue()))
        .collect(Collectors.joining());
  }
}
