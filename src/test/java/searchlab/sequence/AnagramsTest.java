package searchlab.sequence;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static searchlab.Refusals.assertRefused;

import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import searchlab.search.SearchStoppedException;

class AnagramsTest {
  @Property(seed = "1")
  void everyMethodAgreesWithAMultiset(@ForAll long seed) {
    Random random = new Random(seed);
    String a = text(random, "aё😀", random.nextInt(5));
    String b = text(random, "aё😀", random.nextInt(5));
    for (Anagrams method : Anagrams.values()) {
      assertEquals(multiset(a).equals(multiset(b)), method.test(a, b), method + a + "|" + b);
      assertTrue(method.test(a + b, b + a));
    }
  }

  @ParameterizedTest
  @EnumSource
  void comparesCodePointsAfterNormalising(Anagrams method) {
    assertTrue(method.test("ёж", "же" + of(0x308)), "the same letter, in two parts");
    assertFalse(method.test("ёж", "же"));
    assertFalse(method.test("ab", "abc"), "something is left in b");
    // Both are made of the same four UTF-16 units.
    assertFalse(method.test(of(0x10000, 0x10401), of(0x10001, 0x10400)));
  }

  @Test
  void lettersDropsCaseSpacesPunctuationAndSymbols() {
    assertEquals("ёжик42", Anagrams.letters("Ёжик, 42! ❤️"));
    assertEquals(Anagrams.letters("ΟΔΟΣ"), Anagrams.letters("οδος"));
    assertEquals("हिंदी", Anagrams.letters("हिंदी।"));
  }

  @Test
  void noMethodAlwaysWins() {
    String latin = of(IntStream.rangeClosed('a', 'z').toArray());
    String page = text(new Random(1), latin, 1000);
    assertEquals(2 * 1000 + 2 * 26, operations(Anagrams.COUNT, page, latin));
    assertEquals(1000 * 1001 / 2, operations(Anagrams.STRIKE, page, latin));
    long sorting = operations(Anagrams.SORT, page, latin);
    assertTrue(10_000 < sorting && sorting < 21_000, "about 2 n log2 n: " + sorting);

    String large = of(IntStream.range(0x4E00, 0x4E00 + 1000).toArray());
    String word = text(new Random(1), large, 10);
    assertEquals(2 * 10 + 2 * 1000, operations(Anagrams.COUNT, word, large));
    assertEquals(10 * 11 / 2, operations(Anagrams.STRIKE, word, large));
  }

  @Test
  void refusesASymbolOutsideTheAlphabet() {
    assertRefused(() -> Anagrams.COUNT.operations("ab", "a😀", "ab"), "Symbol 2", "second", "😀");
  }

  @Test
  void theQuadraticMethodCanBeInterrupted() {
    Thread.currentThread().interrupt();
    try {
      assertThrows(SearchStoppedException.class, () -> Anagrams.STRIKE.test("a", "a"));
    } finally {
      Thread.interrupted();
    }
  }

  private static long operations(Anagrams method, String text, String alphabet) {
    return method.operations(text, new StringBuilder(text).reverse().toString(), alphabet);
  }

  private static String text(Random random, String alphabet, int length) {
    int[] symbols = alphabet.codePoints().toArray();
    return of(random.ints(length, 0, symbols.length).map(i -> symbols[i]).toArray());
  }

  private static String of(int... codePoints) {
    return new String(codePoints, 0, codePoints.length);
  }

  private static Map<Integer, Long> multiset(String text) {
    return text.codePoints().boxed().collect(groupingBy(identity(), counting()));
  }
}
