package searchlab.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;
import searchlab.view.Html;

/** The largest divisible number that some digit cards can make. */
record LargestNumber(ToLongBiFunction<Integer, int[]> code)
    implements Exercise<LargestNumber.Hand, Long> {
  /** A first digit, and the cards that may follow it in rising order. */
  record Hand(int first, List<Integer> cards) {
    /** Whether every number that it can make fits in an int. */
    boolean isSmall() {
      return cards.size() < 9 || (cards.size() == 9 && first == 1);
    }
  }

  @Override
  public List<Hand> inputs() {
    List<Hand> hands = new ArrayList<>();
    Random random = new Random(4);
    for (int i = 0; i < 96; i++) {
      hands.add(
          new Hand(1 + random.nextInt(9), random.ints(i / 12, 0, 10).sorted().boxed().toList()));
    }
    // Ten digits within an int tell an overflow from a search that stops one digit early.
    hands.add(new Hand(1, List.of(0, 0, 0, 0, 0, 2, 4, 5, 6)));
    for (int first = 1; first <= 9; first++) {
      int used = first;
      hands.add(new Hand(first, IntStream.range(0, 10).filter(d -> d != used).boxed().toList()));
    }
    hands.add(new Hand(9, List.of(0, 0, 2, 4, 5, 5, 6, 6, 7, 8)));
    return hands;
  }

  @Override
  public Long call(Hand hand) {
    return code.applyAsLong(hand.first, hand.cards.stream().mapToInt(card -> card).toArray());
  }

  @Override
  public boolean accepts(Hand hand, Long answer) {
    return answer == largest(hand);
  }

  @Override
  public Html draw(Hand hand) {
    return Pictures.text("first = " + hand.first + "\ncards = " + hand.cards);
  }

  @Override
  public String expected(Hand hand) {
    return String.valueOf(largest(hand));
  }

  @Override
  public Mistake diagnose(Evidence<Hand, Long> evidence) {
    Evidence<Hand, Long> small = evidence.on(Hand::isSmall);
    if (small.allPassed()) {
      return Mistake.INT_OVERFLOW;
    }
    if (small.agreesWith(hand -> firstDeadEnd(hand.first, hand.cards))
        || small.agreesWith(hand -> firstDeadEnd(hand.first, SearchFaults.reversed(hand.cards)))) {
      // Keeping the first from one end gives the same answers as keeping the last from the other.
      return Mistake.BRANCHES_NOT_COMPARED;
    }
    boolean oneShort =
        small
            .on(hand -> !hand.cards.isEmpty())
            .agreesWith(hand -> largest(hand.first, hand.cards, 1));
    return oneShort ? Mistake.BASE_CASE_OFF_BY_ONE : null;
  }

  private static long largest(Hand hand) {
    return largest(hand.first, hand.cards, 0);
  }

  private static long largest(long number, List<Integer> cards, int cardsToSpare) {
    long best = number;
    for (Integer card : cards.size() > cardsToSpare ? Set.copyOf(cards) : Set.<Integer>of()) {
      if (fits(number, card)) {
        best = Math.max(best, largest(number * 10 + card, without(cards, card), cardsToSpare));
      }
    }
    return best;
  }

  private static long firstDeadEnd(long number, List<Integer> cards) {
    for (Integer card : cards) {
      if (fits(number, card)) {
        return firstDeadEnd(number * 10 + card, without(cards, card));
      }
    }
    return number;
  }

  private static boolean fits(long number, int card) {
    return (number * 10 + card) % (Long.toString(number).length() + 1) == 0;
  }

  private static List<Integer> without(List<Integer> cards, Integer card) {
    List<Integer> rest = new ArrayList<>(cards);
    rest.remove(card);
    return rest;
  }
}
