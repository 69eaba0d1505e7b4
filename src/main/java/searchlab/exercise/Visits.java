package searchlab.exercise;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the order of a search's visits gives away. Each index is -1 if there is no such visit. */
final class Visits {
  private Visits() {}

  static <S> int ofStart(Puzzle<S> puzzle) {
    return Collections.frequency(puzzle.visits(), puzzle.start());
  }

  /** The index of the first visit to a state that was visited before. */
  static <S> int firstRepeat(List<S> visits) {
    Set<S> seen = new HashSet<>();
    for (int i = 0; i < visits.size(); i++) {
      if (!seen.add(visits.get(i))) {
        return i;
      }
    }
    return -1;
  }

  /** The index in the story of the first visit made while a nearer state was still waiting. */
  static <S> int firstOutOfTurn(Puzzle<S> puzzle) {
    Map<S, Integer> depths = new HashMap<>(Map.of(puzzle.start(), 0));
    Set<S> waiting = new HashSet<>();
    for (int i = 0; i < puzzle.story().size(); i++) {
      S state = puzzle.story().get(i);
      int depth = depths.getOrDefault(state, 0);
      waiting.remove(state);
      // The goal may be recognised as soon as it is offered, ahead of its turn.
      int latest = state.equals(puzzle.goal()) ? depth - 1 : depth;
      if (waiting.stream().anyMatch(other -> depths.get(other) < latest)) {
        return i;
      }
      for (S next : puzzle.next(state)) {
        if (depths.putIfAbsent(next, depth + 1) == null) {
          waiting.add(next);
        }
      }
    }
    return -1;
  }

  /** Whether each new state was one of those offered last, as it is when a stack holds them. */
  static <S> boolean takesNewest(Puzzle<S> puzzle) {
    return takesNewest(puzzle, true) || takesNewest(puzzle, false);
  }

  private static <S> boolean takesNewest(Puzzle<S> puzzle, boolean marksOnReach) {
    Deque<List<S>> offers = new ArrayDeque<>(List.of(List.of(puzzle.start())));
    Set<S> reached = new HashSet<>(Set.of(puzzle.start()));
    Set<S> visited = new HashSet<>();
    for (S state : new LinkedHashSet<>(puzzle.visits())) {
      while (!offers.isEmpty() && visited.containsAll(offers.peek())) {
        offers.pop();
      }
      if (offers.isEmpty() || !offers.peek().contains(state)) {
        return false;
      }
      visited.add(state);
      offers.push(
          puzzle.next(state).stream().filter(s -> reached.add(s) || !marksOnReach).toList());
    }
    return true;
  }

  /** Whether the search took the first open move from each state, and never went back. */
  static <S> boolean followsOneBranch(Puzzle<S> puzzle) {
    List<S> visits = puzzle.visits();
    for (int i = 1; i < visits.size(); i++) {
      List<S> open = new ArrayList<>(puzzle.next(visits.get(i - 1)));
      open.removeAll(visits.subList(0, i));
      if (open.indexOf(visits.get(i)) != 0) {
        return false;
      }
    }
    return !visits.isEmpty();
  }
}
