package searchlab.exercise;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import searchlab.internal.Text;
import searchlab.search.Problem;
import searchlab.view.Html;
import searchlab.view.Show;

/** Iterative deepening: a shortest path, if there is one within a limit. */
final class Deepening implements PathExercise<Object> {
  private static final int GENEROUS_LIMIT = 5;

  private final BiFunction<Problem<Object>, Integer, List<Object>> code;
  private final Map<Puzzle<Object>, Integer> limits = new LinkedHashMap<>();

  Deepening(BiFunction<Problem<Object>, Integer, List<Object>> code) {
    this.code = code;
    for (Puzzle<Object> puzzle : Puzzle.lettered(false)) {
      IntStream.of(puzzle.distance() - 1, puzzle.distance(), GENEROUS_LIMIT)
          .filter(limit -> limit >= 0)
          .distinct()
          .forEach(limit -> limits.put(puzzle.fresh(), limit));
    }
  }

  @Override
  public List<Puzzle<Object>> inputs() {
    return List.copyOf(limits.keySet());
  }

  @Override
  public long budget(Puzzle<Object> puzzle) {
    return 10_000;
  }

  @Override
  public List<Object> call(Puzzle<Object> puzzle) {
    return code.apply(puzzle.watched(), limits.get(puzzle));
  }

  @Override
  public boolean accepts(Puzzle<Object> puzzle, List<Object> path) {
    return slack(puzzle) < 0 ? path.isEmpty() : PathExercise.super.accepts(puzzle, path);
  }

  @Override
  public Html draw(Puzzle<Object> puzzle) {
    return Show.stack(puzzle.picture(), Pictures.text("maxMoves = " + limits.get(puzzle)));
  }

  @Override
  public String expected(Puzzle<Object> puzzle) {
    return slack(puzzle) < 0
        ? "an empty list, since the goal is " + Text.count(puzzle.distance(), "move") + " away"
        : PathExercise.super.expected(puzzle);
  }

  @Override
  public Mistake diagnose(Evidence<Puzzle<Object>, List<Object>> evidence) {
    var roomy = evidence.on(puzzle -> slack(puzzle) > 0);
    boolean offByOne =
        roomy.allPassed()
            && (evidence.on(p -> slack(p) == 0 && p.distance() > 0).agreesWith(p -> List.of())
                || evidence
                    .on(p -> slack(p) == -1)
                    .all(t -> t.answered() && t.input().isPath(t.answer())));
    return SearchFaults.first(
        SearchFaults.ofEquality(evidence),
        offByOne ? Mistake.LIMIT_OFF_BY_ONE : null,
        SearchFaults.ofEnds(withinReach(evidence)),
        SearchFaults.ofEdges(evidence),
        ofRounds(evidence),
        SearchFaults.ofJump(evidence));
  }

  /** The first failure, and the trials that should give a path. */
  private Evidence<Puzzle<Object>, List<Object>> withinReach(
      Evidence<Puzzle<Object>, List<Object>> all) {
    Puzzle<Object> failed = all.failure().input();
    return all.on(puzzle -> slack(puzzle) >= 0 || puzzle.equals(failed));
  }

  private Mistake ofRounds(Evidence<Puzzle<Object>, List<Object>> evidence) {
    var failure = evidence.failure();
    if (!failure.answered() || !evidence.on(Puzzle::isSimple).allPassed()) {
      return null;
    }
    if (setsOutOnce(evidence)) {
      return failure.input().isPath(failure.answer()) ? Mistake.FIRST_FOR_BEST : null;
    }
    return evidence.all(trial -> hasNoRepeatInARound(trial.input())) ? Mistake.MARKS_KEPT : null;
  }

  @Override
  public Mistake remark(Evidence<Puzzle<Object>, List<Object>> evidence) {
    return setsOutOnce(evidence) ? Mistake.NO_DEEPENING : null;
  }

  @Override
  public boolean isShowcase(Puzzle<Object> puzzle) {
    return puzzle.isWorthWatching() && slack(puzzle) >= 0;
  }

  @Override
  public Html replay(Trial<Puzzle<Object>, List<Object>> trial, Mistake mistake) {
    return Replays.ofDescent(trial.input(), null, mistake);
  }

  private static boolean setsOutOnce(Evidence<Puzzle<Object>, List<Object>> evidence) {
    return evidence.on(Puzzle::isSimple).all(trial -> Visits.ofStart(trial.input()) <= 1);
  }

  private static boolean hasNoRepeatInARound(Puzzle<Object> puzzle) {
    Set<Object> round = new HashSet<>();
    for (Object state : puzzle.visits()) {
      if (state.equals(puzzle.start())) {
        round.clear();
      } else if (!round.add(state)) {
        return false;
      }
    }
    return true;
  }

  /** How many moves the limit has to spare. */
  private int slack(Puzzle<Object> puzzle) {
    return limits.get(puzzle) - puzzle.distance();
  }
}
