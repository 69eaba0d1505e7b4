package searchlab.exercise;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Writing an estimate: never too high, and high enough to be of use. */
abstract class Estimate<S> implements Exercise<Estimate.Position<S>, Double> {
  private static final double ROUNDING = 1e-9;

  /** A state, a goal, and the fewest moves between them. */
  record Position<S>(S state, S goal, int moves) {}

  private final double leastShare;

  /** The estimates together must come to this share of the true distances. */
  Estimate(double leastShare) {
    this.leastShare = leastShare;
  }

  /** Every state with its distance from the goal, nearest first. Moves must be reversible. */
  static <S> List<Position<S>> around(S goal, Function<S, List<S>> next) {
    List<Position<S>> positions = new ArrayList<>(List.of(new Position<>(goal, goal, 0)));
    Set<S> reached = new HashSet<>(Set.of(goal));
    for (int i = 0; i < positions.size(); i++) {
      for (S state : next.apply(positions.get(i).state)) {
        if (reached.add(state)) {
          positions.add(new Position<>(state, goal, positions.get(i).moves + 1));
        }
      }
    }
    return positions;
  }

  @Override
  public boolean accepts(Position<S> position, Double estimate) {
    return estimate >= 0 && estimate <= position.moves + ROUNDING;
  }

  @Override
  public String expected(Position<S> position) {
    return position.moves == 0
        ? "0, since this is the goal"
        : "from 0 to %s, since %s enough"
            .formatted(
                position.moves, position.moves == 1 ? "1 move is" : position.moves + " moves are");
  }

  @Override
  public Mistake diagnose(Evidence<Position<S>, Double> evidence) {
    Double estimate = evidence.failure().answer();
    return estimate != null && estimate > 0 ? Mistake.ESTIMATE_TOO_HIGH : null;
  }

  @Override
  public Objection object(Evidence<Position<S>, Double> evidence) {
    double share =
        evidence.trials().stream().mapToDouble(Trial::answer).sum()
            / evidence.trials().stream().mapToInt(trial -> trial.input().moves).sum();
    return share >= leastShare
        ? null
        : new Objection(
            Mistake.ESTIMATE_TOO_WEAK,
            "Your estimate is never too high, but on average it is only %s%% of the true number of moves. Aim for at least %s%%."
                .formatted((int) (100 * share), Math.round(100 * leastShare)));
  }
}
