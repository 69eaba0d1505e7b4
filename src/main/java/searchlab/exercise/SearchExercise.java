package searchlab.exercise;

import searchlab.view.Html;

/** An exercise whose code is handed a problem to search. */
interface SearchExercise<S, A> extends Exercise<Puzzle<S>, A> {
  @Override
  default Html draw(Puzzle<S> puzzle) {
    return puzzle.picture();
  }

  @Override
  default boolean isShowcase(Puzzle<S> puzzle) {
    return puzzle.isWorthWatching();
  }

  @Override
  default Html replay(Trial<Puzzle<S>, A> trial, Mistake mistake) {
    return Replays.ofSearch(trial.input(), mistake);
  }

  @Override
  default Objection object(Evidence<Puzzle<S>, A> evidence) {
    boolean borrowed =
        evidence.any(trial -> !trial.input().visits().isEmpty())
            && !evidence.any(trial -> trial.input().wasAskedDirectly());
    return borrowed
        ? new Objection(
            null,
            "The answers are right, but the library's own search found them. That is the thing to do in a real program; here the exercise is to write the search yourself, with movesFrom and isGoal.")
        : null;
  }
}
