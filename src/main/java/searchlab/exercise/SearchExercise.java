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
}
