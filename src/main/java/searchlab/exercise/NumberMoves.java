package searchlab.exercise;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import searchlab.puzzle.NumberGame;
import searchlab.view.Html;

/**
 * The moves of the number game. A search could not test them: a wrong move may change no distance.
 */
record NumberMoves(IntFunction<List<Integer>> code) implements Exercise<Integer, List<Integer>> {
  @Override
  public List<Integer> inputs() {
    return IntStream.rangeClosed(1111, 9999)
        .filter(n -> !String.valueOf(n).contains("0"))
        .boxed()
        .toList();
  }

  @Override
  public List<Integer> call(Integer number) {
    return code.apply(number);
  }

  @Override
  public boolean accepts(Integer number, List<Integer> answer) {
    return others(number, answer).equals(others(number, legal(number)))
        && legal(number).containsAll(answer);
  }

  @Override
  public Html draw(Integer number) {
    return Pictures.text("n = " + number);
  }

  @Override
  public String expected(Integer number) {
    return legal(number) + ", in any order";
  }

  @Override
  public Mistake diagnose(Evidence<Integer, List<Integer>> evidence) {
    Trial<Integer, List<Integer>> failure = evidence.failure();
    if (!failure.answered()) {
      return null;
    }
    return legal(failure.input()).containsAll(failure.answer())
        ? Mistake.MISSING_MOVE
        : Mistake.ILLEGAL_MOVE;
  }

  // Rotating 1111 gives 1111, and leaving such a move out does no harm.
  private static Set<Integer> others(Integer number, List<Integer> next) {
    Set<Integer> others = new HashSet<>(next);
    others.remove(number);
    return others;
  }

  private static List<Integer> legal(int number) {
    List<Integer> next = new ArrayList<>();
    NumberGame.problem(number, number).movesFrom(number).forEach(move -> next.add(move.to()));
    return next;
  }
}
