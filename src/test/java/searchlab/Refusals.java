package searchlab;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;
import searchlab.search.BadInputException;

/** Checks the words of a message. */
public final class Refusals {
  private Refusals() {}

  /** The call must be refused as bad input, with all these phrases. */
  public static void assertRefused(Executable call, String... phrases) {
    assertMentions(assertThrows(BadInputException.class, call).getMessage(), phrases);
  }

  /** The text must have all these phrases. */
  public static void assertMentions(String text, String... phrases) {
    for (String phrase : phrases) {
      assertTrue(text.contains(phrase), () -> "\"" + phrase + "\" is not in: " + text);
    }
  }
}
