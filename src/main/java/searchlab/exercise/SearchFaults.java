package searchlab.exercise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Mistakes that any search of a {@link Puzzle} can make. Each test gives null if it finds none. */
final class SearchFaults {
  private SearchFaults() {}

  /** The first of these findings that is not null. */
  static Mistake first(Mistake... findings) {
    return Arrays.stream(findings).filter(Objects::nonNull).findFirst().orElse(null);
  }

  static <S, A> Mistake ofEquality(Evidence<Puzzle<S>, A> evidence) {
    Trial<Puzzle<S>, A> failure = evidence.failure();
    if (failure.input().kind() != Puzzle.Kind.COPIED
        || failure.thrown() instanceof IndexOutOfBoundsException) {
      return null;
    }
    return failure.input().start() instanceof Integer
        ? Mistake.BOXED_EQUALITY
        : Mistake.OBJECT_EQUALITY;
  }

  static <S, A> Mistake ofEndlessSearch(Evidence<Puzzle<S>, A> evidence) {
    Trial<Puzzle<S>, A> failure = evidence.failure();
    List<S> visits = failure.input().visits();
    boolean smallOnesEnd = failure.input().kind() == Puzzle.Kind.LARGE;
    if (!failure.ranOn() || smallOnesEnd || Visits.firstRepeat(visits) < 0) {
      return null;
    }
    // A loop that asks about one state for ever is not going round the puzzle.
    boolean moving = Set.copyOf(visits.subList(visits.size() / 2, visits.size())).size() > 1;
    boolean endsWithoutCircles = !evidence.on(Puzzle::isSimple).any(Trial::ranOn);
    return moving && endsWithoutCircles ? Mistake.NO_VISITED_SET : null;
  }

  /** The edge cases. Failing one means little unless ordinary inputs work. */
  static <S, A> Mistake ofEdges(Evidence<Puzzle<S>, A> evidence) {
    boolean works =
        evidence
            .on(p -> p.kind() == Puzzle.Kind.MAZE ? p.distance() > 0 : p.isSimple())
            .allPassed();
    return switch (evidence.failure().input().distance()) {
      case 0 -> works ? Mistake.START_IS_GOAL : null;
      case -1 -> works ? Mistake.GOAL_OUT_OF_REACH : null;
      default -> null;
    };
  }

  static <S, A> Mistake ofStack(Evidence<Puzzle<S>, A> evidence) {
    Evidence<Puzzle<S>, A> small = evidence.on(p -> p.kind() == Puzzle.Kind.SHARED);
    boolean stack =
        evidence.failure().answered()
            && evidence.failure().input().distance() > 0
            && !keepsTurns(small)
            && small.all(trial -> Visits.takesNewest(trial.input()));
    return stack ? Mistake.STACK_FOR_QUEUE : null;
  }

  static <S, A> boolean keepsTurns(Evidence<Puzzle<S>, A> evidence) {
    return evidence
        .on(p -> p.kind() == Puzzle.Kind.SHARED)
        .all(trial -> Visits.firstOutOfTurn(trial.input()) < 0);
  }

  /** Whether the start, and no other state, is visited again when a move leads back to it. */
  static <S, A> boolean revisitsStart(Evidence<Puzzle<S>, A> evidence) {
    Evidence<Puzzle<S>, A> small = evidence.on(p -> p.kind() == Puzzle.Kind.SHARED);
    return small.any(trial -> Visits.ofStart(trial.input()) == 2)
        && small.on(Puzzle::isSimple).all(trial -> Visits.ofStart(trial.input()) == 1)
        && small.all(
            trial -> {
              List<S> others = new ArrayList<>(trial.input().visits());
              others.removeIf(trial.input().start()::equals);
              return Visits.firstRepeat(others) < 0;
            });
  }

  /** Paths that are all right but for their direction or their ends. */
  static <S> Mistake ofEnds(Evidence<Puzzle<S>, List<S>> evidence) {
    Evidence<Puzzle<S>, List<S>> paths =
        evidence.on(p -> p.distance() > 1 && p.kind() != Puzzle.Kind.COPIED);
    if (evidence.failure().input().distance() < 0 || !evidence.failure().answered()) {
      return null;
    }
    if (paths.all(t -> t.answered() && t.input().isPath(reversed(t.answer())))) {
      return Mistake.PATH_REVERSED;
    }
    boolean cut =
        paths.all(
            t ->
                t.answered()
                    && (lacksAnEnd(t.input(), t.answer())
                        || lacksAnEnd(t.input(), reversed(t.answer()))));
    return cut ? Mistake.PATH_MISSING_AN_END : null;
  }

  /** A path with the right ends and a jump in it. */
  static <S> Mistake ofJump(Evidence<Puzzle<S>, List<S>> evidence) {
    Puzzle<S> puzzle = evidence.failure().input();
    List<S> path = evidence.failure().answer();
    boolean jumps =
        path != null && puzzle.firstIllegalStep(path) > 0 && puzzle.start().equals(path.get(0));
    return jumps ? Mistake.ILLEGAL_MOVE : null;
  }

  static <S> boolean lacksAnEnd(Puzzle<S> puzzle, List<S> path) {
    List<S> whole = new ArrayList<>(path);
    if (!whole.contains(puzzle.start())) {
      whole.add(0, puzzle.start());
    }
    if (!whole.contains(puzzle.goal())) {
      whole.add(puzzle.goal());
    }
    return !path.isEmpty() && whole.size() > path.size() && puzzle.isPath(whole);
  }

  static <S> List<S> reversed(List<S> path) {
    List<S> copy = new ArrayList<>(path);
    Collections.reverse(copy);
    return copy;
  }
}
