package searchlab.puzzle;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.stream.IntStream;
import searchlab.search.Backtracking;
import searchlab.search.BadInputException;
import searchlab.search.Moves;
import searchlab.search.Problem;

/**
 * Numbers whose first k digits form a multiple of k, for every k. A state is such a number, and
 * every state is a solution: the question is which is the largest, or how many there are.
 *
 * <pre>{@code
 * DivisibleDigits.largest(4); // => 48965
 * Backtracking.count(DivisibleDigits.polydivisible()).count(); // => 20456
 * }</pre>
 */
public final class DivisibleDigits {
  private DivisibleDigits() {}

  /** The numbers with no repeated digit that begin with this one. */
  public static Problem<BigInteger> problem(int firstDigit) {
    if (firstDigit < 1 || firstDigit > 9) {
      throw new BadInputException("The first digit must be 1 to 9, not " + firstDigit + ".");
    }
    return growing(BigInteger.valueOf(firstDigit), false);
  }

  /** The polydivisible numbers: any first digit, and digits may repeat. */
  public static Problem<BigInteger> polydivisible() {
    return growing(BigInteger.ONE, true)
        .withStarts(IntStream.rangeClosed(1, 9).mapToObj(BigInteger::valueOf).toList());
  }

  /** The largest number with no repeated digit that begins with this one. */
  public static long largest(int firstDigit) {
    return Backtracking.best(problem(firstDigit), Comparator.naturalOrder())
        .goal()
        .longValueExact();
  }

  private static Problem<BigInteger> growing(BigInteger start, boolean mayRepeat) {
    return Problem.of(start, (n, moves) -> extend(n.toString(), mayRepeat, moves), n -> true)
        .asTree();
  }

  /** Tries each digit after a prefix that is known to be good. */
  private static void extend(String prefix, boolean mayRepeat, Moves<BigInteger> moves) {
    int k = prefix.length() + 1;
    for (char digit = '0'; digit <= '9'; digit++) {
      String move = "append " + digit;
      String longer = prefix + digit;
      if (!mayRepeat && prefix.indexOf(digit) >= 0) {
        moves.reject(move, digit + " is used already");
      } else if (remainder(longer, k) != 0) {
        moves.reject(move, longer + " is not a multiple of " + k);
      } else {
        moves.add(move, new BigInteger(longer));
      }
    }
  }

  /** Horner's rule: the remainder of a number of any length, with no value above 10 k. */
  private static int remainder(String digits, int k) {
    int remainder = 0;
    for (int i = 0; i < digits.length(); i++) {
      remainder = (remainder * 10 + (digits.charAt(i) - '0')) % k;
    }
    return remainder;
  }
}
