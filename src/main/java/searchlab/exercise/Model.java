package searchlab.exercise;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import searchlab.search.BestFirst;
import searchlab.search.Move;
import searchlab.search.Problem;
import searchlab.search.Result;
import searchlab.trace.Trace;
import searchlab.view.Html;

/** Modelling a puzzle: the library searches the learner's problem, and the answers are compared. */
abstract class Model<I> implements Exercise<I, Model.Search> {
  private static final int MOST_STATES = 20_000;

  private boolean failed;

  /**
   * What a search of the learner's problem found.
   *
   * @param steady whether each state gave the same moves when it was asked again
   * @param replay drawn on the worker's thread, since drawing calls the states' own methods
   */
  record Search(double cost, String story, boolean steady, Html replay) {}

  /** The learner's problem for an input. */
  abstract Problem<?> model(I input);

  /** The true cost of the cheapest solution; infinite if there is none. */
  abstract double cost(I input);

  /** What one of the learner's moves adds to the cost of a solution. */
  double price(Move<?> move) {
    return move.cost();
  }

  /** A cost in this puzzle's unit. */
  abstract String inWords(double cost);

  @Override
  public long budget(I input) {
    return MOST_STATES;
  }

  @Override
  public Search call(I input) {
    Problem<?> problem = model(input);
    return problem == null ? null : search(problem, input);
  }

  private <S> Search search(Problem<S> problem, I input) {
    Map<S, List<S>> offered = new LinkedHashMap<>();
    Problem<S> watched =
        Problem.of(
            problem.start(),
            (state, moves) -> {
              Budget.step();
              List<Move<S>> listed = problem.movesFrom(state);
              offered.put(state, listed.stream().map(Move::to).toList());
              listed.forEach(move -> moves.add(move.name(), move.to(), price(move)));
            },
            problem::isGoal);
    Trace<S> trace = new Trace<>();
    Result<S> result = BestFirst.dijkstra(watched.withStarts(problem.starts()), trace);
    boolean steady =
        offered.entrySet().stream()
            .allMatch(
                e ->
                    problem.movesFrom(e.getKey()).stream()
                        .map(Move::to)
                        .toList()
                        .equals(e.getValue()));
    if (!steady) {
      return new Search(
          Double.NaN, "a model whose moves change from one call to the next", false, null);
    }
    double cost = result.cost();
    String story =
        result.found()
            ? inWords(cost) + ", by " + Words.brief(result.path())
            : "a model with no solution";
    boolean wanted = isShowcase(input) || (cost != cost(input) && isFirstFailure());
    return new Search(cost, story, true, wanted ? Replays.ofTrace(trace) : null);
  }

  private boolean isFirstFailure() {
    boolean first = !failed;
    failed = true;
    return first;
  }

  @Override
  public boolean accepts(I input, Search search) {
    return search.cost == cost(input);
  }

  @Override
  public String expected(I input) {
    return Double.isInfinite(cost(input)) ? "no solution" : inWords(cost(input));
  }

  @Override
  public String describe(I input, Search search) {
    return search.story;
  }

  @Override
  public Mistake diagnose(Evidence<I, Search> evidence) {
    return evidence.any(t -> t.answered() && !t.answer().steady) ? Mistake.STATE_LEAVES_OUT : null;
  }

  @Override
  public Html replay(Trial<I, Search> trial, Mistake mistake) {
    return trial.answered() ? trial.answer().replay : null;
  }
}
