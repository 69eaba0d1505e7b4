package searchlab.exercise;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import searchlab.puzzle.Grid;
import searchlab.search.Event;
import searchlab.search.Move;
import searchlab.search.Problem;
import searchlab.trace.Trace;
import searchlab.trace.internal.Accesses;
import searchlab.view.Html;
import searchlab.view.Show;
import searchlab.view.internal.Marked;

/** Turns the record of how an input was used into a player, with the first wrong step marked. */
final class Replays {
  private static final int MOST_STEPS = 40;
  private static final int STEPS_AFTER_WRONG = 6;

  private Replays() {}

  /** A search that keeps a frontier. Only its visits are known; what waits follows from them. */
  static <S> Html ofSearch(Puzzle<S> puzzle, Mistake mistake) {
    return ofFrontier(puzzle, null, mistake);
  }

  private static <S> Html ofFrontier(Puzzle<S> puzzle, Grid grid, Mistake mistake) {
    int wrong = wrongVisit(puzzle, mistake);
    List<S> story = beginning(puzzle.story(), wrong);
    Trace<S> trace = started(puzzle.plain());
    Map<S, Integer> depths = new HashMap<>(Map.of(puzzle.start(), 0));
    Map<S, Double> costs = new HashMap<>(Map.of(puzzle.start(), 0.0));
    Set<S> waiting = new HashSet<>(Set.of(puzzle.start()));
    trace.saw(Event.REACH, puzzle.start(), "", 0, 0);
    int wrongStep = -1;
    for (int i = 0; i < story.size() && depths.containsKey(story.get(i)); i++) {
      S state = story.get(i);
      int depth = depths.get(state);
      wrongStep = i == wrong ? trace.size() : wrongStep;
      waiting.remove(state);
      trace.saw(Event.VISIT, state, "", depth, costs.get(state));
      if (state.equals(puzzle.goal())) {
        trace.saw(Event.GOAL, state, "", depth, costs.get(state));
        continue;
      }
      for (Move<S> move : puzzle.plain().movesFrom(state)) {
        boolean visitedLater = puzzle.story().lastIndexOf(move.to()) > i;
        boolean joins = (visitedLater || !depths.containsKey(move.to())) && waiting.add(move.to());
        double cost = costs.get(state) + move.cost();
        if (joins) {
          depths.put(move.to(), depth + 1);
          costs.put(move.to(), cost);
        }
        trace.saw(joins ? Event.REACH : Event.SKIP, move.to(), move.name(), depth + 1, cost);
      }
    }
    return story.isEmpty() || puzzle.kind() == Puzzle.Kind.LARGE
        ? null
        : Show.of(new Marked(trace, grid, wrongStep, why(mistake)));
  }

  /** A search that steps in and out, or one with a frontier if its visits do not fit that. */
  static <S> Html ofDescent(Puzzle<S> puzzle, Grid grid, Mistake mistake) {
    int wrong = wrongVisit(puzzle, mistake);
    List<S> story = beginning(puzzle.story(), wrong);
    Trace<S> trace = started(puzzle.plain());
    Deque<Frame<S>> trail = new ArrayDeque<>();
    int wrongStep = -1;
    for (int i = 0; i < story.size(); i++) {
      S state = story.get(i);
      String move = "";
      while (!trail.isEmpty() && (move = trail.peek().take(state)) == null) {
        trace.saw(Event.UNDO, trail.pop().state, "", trail.size(), trail.size());
      }
      if (trail.isEmpty() && !state.equals(puzzle.start())) {
        return ofFrontier(puzzle, grid, mistake);
      }
      wrongStep = i == wrong ? trace.size() : wrongStep;
      trace.saw(Event.VISIT, state, trail.isEmpty() ? "" : move, trail.size(), trail.size());
      boolean isGoal = state.equals(puzzle.goal());
      if (isGoal) {
        trace.saw(Event.GOAL, state, "", trail.size(), trail.size());
      }
      trail.push(
          new Frame<>(
              state, new ArrayList<>(isGoal ? List.of() : puzzle.plain().movesFrom(state))));
    }
    return story.isEmpty() ? null : Show.of(new Marked(trace, grid, wrongStep, why(mistake)));
  }

  private record Frame<S>(S state, List<Move<S>> untried) {
    /** Uses up the move to a state and gives its name, or null if there is none left. */
    String take(S next) {
      Optional<Move<S>> move = untried.stream().filter(m -> m.to().equals(next)).findFirst();
      move.ifPresent(untried::remove);
      return move.map(Move::name).orElse(null);
    }
  }

  private static <S> int wrongVisit(Puzzle<S> puzzle, Mistake mistake) {
    if (mistake == Mistake.NO_VISITED_SET || mistake == Mistake.START_NOT_MARKED) {
      return Visits.firstRepeat(puzzle.story());
    }
    if (mistake == Mistake.GOAL_WHEN_GENERATED) {
      return puzzle.story().indexOf(puzzle.goal());
    }
    return mistake == Mistake.STACK_FOR_QUEUE ? Visits.firstOutOfTurn(puzzle) : -1;
  }

  private static String why(Mistake mistake) {
    if (mistake == Mistake.GOAL_WHEN_GENERATED) {
      return "Your search ends here, while a cheaper state is still waiting.";
    }
    return mistake == Mistake.STACK_FOR_QUEUE
        ? "A state that was reached earlier, and nearer to the start, is still waiting."
        : "Your search has been here before.";
  }

  /** A backtracking search, from the prefixes that it asked about. */
  static Html ofPrefixes(Arrangements.Rack rack) {
    Trace<String> trace = started(rack.problem());
    trace.saw(Event.VISIT, "", "", 0, 0);
    String trail = "";
    int wrongStep = -1;
    for (String prefix : beginning(rack.asked(), -1)) {
      while (!trail.isEmpty() && (!prefix.startsWith(trail) || prefix.equals(trail))) {
        trace.saw(Event.UNDO, trail, "", trail.length(), trail.length());
        trail = trail.substring(0, trail.length() - 1);
      }
      for (int end = trail.length() + 1;
          end <= Math.min(prefix.length(), rack.letters().length());
          end++) {
        String longer = prefix.substring(0, end);
        String move = "add " + prefix.charAt(end - 1);
        if (end == prefix.length() && !rack.allows(longer)) {
          trace.rejected(move, longer + " is not allowed", end);
        } else {
          wrongStep = wrongStep < 0 && !rack.allows(longer) ? trace.size() : wrongStep;
          trace.saw(Event.VISIT, longer, move, end, end);
          trail = longer;
        }
      }
      if (trail.length() == rack.letters().length() && rack.allows(trail)) {
        trace.saw(Event.GOAL, trail, "", trail.length(), trail.length());
      }
    }
    return rack.asked().isEmpty()
        ? null
        : Show.of(new Marked(trace, wrongStep, "Nothing that begins like this can be allowed."));
  }

  /** A search that the library ran, on the learner's model. */
  static <S> Html ofTrace(Trace<S> trace) {
    return trace.size() > 10 * MOST_STEPS ? null : Show.player(trace);
  }

  static Html ofProbes(Trial<Probes, Integer> trial, Mistake mistake) {
    Probes table = trial.input();
    List<Integer> reads = new ArrayList<>();
    for (int index : table.reads()) { // Comparing one place twice in a row is still one probe.
      if (trial.ranOn() || reads.isEmpty() || reads.get(reads.size() - 1) != index) {
        reads.add(index);
      }
    }
    if (reads.isEmpty() || !table.isSmall()) {
      return null;
    }
    int wrong = -1;
    String why = "";
    if (mistake == Mistake.READS_OUTSIDE) {
      wrong = reads.size() - 1;
      why = "There is no such place.";
    } else if (mistake == Mistake.STOPS_SHRINKING) {
      wrong = Visits.firstRepeat(reads);
      why = "This place has been read before, so it can tell you nothing new.";
    } else if (mistake == Mistake.MIDPOINT_DROPPED) {
      wrong = reads.indexOf(table.firstMatch());
      why = "This is the answer, and the search moves on without it.";
    }
    Accesses accesses = new Accesses().array("table", table.values());
    beginning(reads, wrong).forEach(index -> accesses.read("table", index));
    return Show.of(new Marked(accesses.steps(ending(trial)), wrong, why));
  }

  static Html ofTexts(Trial<Texts, Boolean> trial) {
    Texts texts = trial.input();
    Accesses accesses =
        new Accesses().array("a", symbols(texts.a())).array("b", symbols(texts.b()));
    List<Texts.Read> reads = beginning(texts.reads(), -1);
    reads.forEach(read -> accesses.read(read.name(), read.index()));
    int wrong = reads.stream().map(Texts.Read::inside).toList().indexOf(false);
    return reads.isEmpty()
        ? null
        : Show.of(new Marked(accesses.steps(ending(trial)), wrong, "There is no such character."));
  }

  static Html ofShelf(Trial<Shelf, List<Integer>> trial, Mistake mistake) {
    Shelf shelf = trial.input();
    boolean twice = mistake == Mistake.MOVED_TWICE;
    int wrong =
        twice
            ? shelf.secondWrite()
            : shelf.uses().stream().map(shelf::isInside).toList().indexOf(false);
    Accesses accesses = new Accesses().array("a", shelf.before());
    for (Shelf.Use use : beginning(shelf.uses(), wrong)) {
      if (use.isWrite()) {
        accesses.write("a", use.index(), use.value());
      } else {
        accesses.read("a", use.index());
      }
    }
    String why = twice ? "This element has been written once already." : "There is no such place.";
    return accesses.size() == 0
        ? null
        : Show.of(new Marked(accesses.steps(ending(trial)), wrong, why));
  }

  private static String ending(Trial<?, ?> trial) {
    return trial.answered()
        ? "Your code ended with " + Words.brief(trial.answer()) + "."
        : "Your code gave no answer.";
  }

  private static List<Character> symbols(String text) {
    return text.chars().mapToObj(c -> (char) c).toList();
  }

  private static <T> List<T> beginning(List<T> steps, int wrong) {
    return steps.subList(
        0, Math.min(steps.size(), wrong < 0 ? MOST_STEPS : wrong + STEPS_AFTER_WRONG));
  }

  private static <S> Trace<S> started(Problem<S> problem) {
    Trace<S> trace = new Trace<>();
    trace.started(null, problem);
    return trace;
  }
}
