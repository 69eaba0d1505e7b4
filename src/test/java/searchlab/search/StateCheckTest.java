package searchlab.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static searchlab.Refusals.assertRefused;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StateCheckTest {
  private static final class Plain {}

  private record Holder(int[] jugs) {}

  private static final class Node {
    final List<Node> next = new ArrayList<>();
  }

  private static <S> Result<S> search(S start, Function<S, List<S>> next) {
    return BreadthFirst.search(Problem.of(start, next, state -> false).withStateLimit(100));
  }

  @ParameterizedTest
  @EnumSource
  void everyAlgorithmExplainsAnArray(Algorithm algorithm) {
    Problem<int[]> problem = Problem.of(new int[2], a -> List.of(a.clone()), a -> a[0] == 1);
    assertRefused(() -> algorithm.search(problem), "array", "record");
  }

  @Test
  void explainsStatesThatAreNotValues() {
    assertRefused(() -> search(new Plain(), p -> List.of(new Plain())), "Plain", "no equals");
    assertRefused(
        () -> search(new Holder(new int[2]), h -> List.of(new Holder(h.jugs().clone()))),
        "record holds an array");
    assertRefused(
        () -> search(List.of(new int[1]), list -> List.of(List.of(new int[1]))), "a part of");
    assertRefused(
        () -> search(new StringBuilder(), s -> List.of(new StringBuilder(s).append('a'))),
        "StringBuilder",
        "no equals");
  }

  @Test
  void explainsAStateThatIsChangedInPlace() {
    Function<List<Integer>, List<List<Integer>>> grows =
        list -> {
          list.add(1);
          return List.of(list);
        };
    Function<List<Integer>, List<List<Integer>>> undoes =
        list -> {
          list.add(1);
          List<List<Integer>> next = List.of(list);
          list.remove(0);
          return next;
        };
    assertRefused(() -> search(new ArrayList<>(), grows), "changes the ArrayList");
    assertRefused(() -> search(new ArrayList<>(), undoes), "same object");
  }

  @Test
  void acceptsNodesComparedByIdentity() {
    Node a = new Node();
    Node b = new Node();
    a.next.addAll(List.of(a, b));
    b.next.add(a);
    assertEquals(2, search(a, node -> node.next).visited());
  }

  @Test
  void acceptsValuesWhoseOnlyMoveChangesNothing() {
    assertEquals(1, search("a", List::of).visited());
    assertEquals(1, search(List.of(1), list -> List.of(list)).visited());
    assertEquals(1, search(Outcome.FOUND, List::of).visited());
  }

  @Test
  void acceptsFreshListsAndMovesInAnyOrder() {
    Random random = new Random(1);
    Function<List<Integer>, List<List<Integer>>> shuffled =
        list -> {
          List<List<Integer>> next = new ArrayList<>();
          IntStream.range(0, 6).forEach(n -> next.add(new ArrayList<>(List.of(n))));
          Collections.shuffle(next, random);
          return next;
        };
    assertEquals(6, search(List.of(0), shuffled).visited());
  }

  @Test
  void aTreeNeedsNoEquality() {
    Problem<int[]> tree =
        Problem.<int[]>of(
                new int[0],
                a -> a.length < 3 ? List.of(new int[a.length + 1]) : List.of(),
                a -> a.length == 3)
            .asTree();
    assertEquals(3, Backtracking.first(tree).moves().size());
  }
}
