package searchlab;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import searchlab.puzzle.Sudoku;
import searchlab.search.Backtracking;

/** The generated file in data/ is what its seeds give. A failure prints the right contents. */
class LessonDataTest {
  private static final List<Integer> SUDOKU_SEEDS = List.of(26, 2, 5, 7, 14, 17, 23, 37);

  @Test
  void sudokusComeFromTheirSeeds() throws IOException {
    List<String> expected = SUDOKU_SEEDS.stream().map(LessonDataTest::sudoku).toList();
    assertEquals(expected, Files.readAllLines(Path.of("data/sudokus.txt")));
  }

  /** Fills a grid, then rubs out each digit that the solution's uniqueness can spare. */
  private static String sudoku(int seed) {
    Random random = new Random(seed);
    StringBuilder cells = new StringBuilder(".".repeat(81));
    for (int box = 0; box < 3; box++) { // The boxes on the diagonal do not constrain each other.
      List<Integer> digits = shuffled(9, random);
      for (int i = 0; i < 9; i++) {
        cells.setCharAt(30 * box + 9 * (i / 3) + i % 3, (char) ('1' + digits.get(i)));
      }
    }
    Sudoku seeded = Sudoku.of(cells.toString());
    cells.replace(
        0, 81, Backtracking.first(seeded.problem(Sudoku.Strategy.EARLY)).goal().toString());
    for (int cell : shuffled(81, random)) {
      char digit = cells.charAt(cell);
      cells.setCharAt(cell, '.');
      if (Backtracking.count(Sudoku.of(cells.toString()).problem()).count() > 1) {
        cells.setCharAt(cell, digit);
      }
    }
    return cells.toString();
  }

  private static List<Integer> shuffled(int size, Random random) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }
}
