package searchlab.exercise;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import searchlab.view.Html;

/** Assertions on what a check says. */
final class Verdicts {
  private Verdicts() {}

  static void assertPasses(Html verdict) {
    assertTrue(verdict.text().startsWith("Correct."), verdict.text());
    assertFalse(verdict.text().contains("Worth a look"), verdict.text());
  }

  static void assertRemarks(Mistake mistake, Html verdict) {
    assertTrue(verdict.text().startsWith("Correct."), verdict.text());
    assertSays("Worth a look: " + mistake + ".", verdict);
  }

  static void assertNames(Mistake mistake, Html verdict) {
    assertTrue(verdict.text().startsWith("Not right yet."), verdict.text());
    assertSays("Mistake: " + mistake + ".", verdict);
  }

  static void assertFails(Html verdict) {
    assertTrue(verdict.text().startsWith("Not right yet."), verdict.text());
  }

  static void assertFailsUnnamed(Html verdict) {
    assertFails(verdict);
    assertFalse(verdict.text().contains("Mistake:"), verdict.text());
  }

  static void assertSays(String words, Html verdict) {
    assertTrue(verdict.text().contains(words), "Wanted \"" + words + "\" in:\n" + verdict.text());
  }
}
