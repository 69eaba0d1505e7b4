package searchlab.notebook;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import searchlab.internal.Xml;
import searchlab.puzzle.Maze;
import searchlab.search.BadInputException;
import searchlab.view.Html;

class LiveTest {
  private static Html still(Supplier<?> function, Control<?>... controls) {
    return new Interaction(List.of(controls), function).start(line -> {});
  }

  private static void assertRefused(String part, Executable action) {
    String message = assertThrows(BadInputException.class, action).getMessage();
    assertTrue(message.contains(part), message);
  }

  @Test
  void theStillResultNamesEveryInput() {
    Html still =
        still(
            () -> 42,
            Live.slider("n", 1, 9, 3),
            Live.slider("weight", 0, 2, 1, 0.25),
            Live.text("word", " a"),
            Live.menu("table", new int[] {1, 2}, new int[] {3}),
            Live.checkbox("loud", true),
            Live.mazeEditor(Maze.open(2, 3)));
    assertEquals(
        "n: 3, weight: 1.00, word: \" a\", table: [1, 2], loud: yes, maze: 2 rows, 3 columns\n42",
        still.text());
  }

  @Test
  void textStaysText() {
    Html still =
        still(
            () -> {
              throw new BadInputException("<u>");
            },
            Live.text("<s>", "<q>"));
    for (String tag : List.of("<u>", "<s>", "<q>")) {
      assertFalse(still.markup().contains(tag));
      assertTrue(still.markup().contains(Xml.escape(tag)));
    }
  }

  @Test
  void aMenuGivesBackTheObjectEvenAmongEqualNames() {
    StringBuilder second = new StringBuilder("same");
    Control<StringBuilder> menu = Live.menu("which", new StringBuilder("same"), second);
    menu.change("index", 1.0);
    assertSame(second, menu.value());
  }

  @Test
  void aNumberBeyondIntIsRefusedNotWrapped() {
    Control<Integer> number = Live.number("n", 0);
    number.change("value", (double) Integer.MIN_VALUE);
    assertEquals(Integer.MIN_VALUE, number.value());
    number.change("value", Integer.MAX_VALUE + 1.0);
    assertRefused("\"n\" must be a whole number", number::value);
  }

  @Test
  void impossibleControlsAreRefused() {
    assertRefused("cannot start at 0", () -> Live.slider("n", 1, 9, 0));
    assertRefused("cannot start at NaN", () -> Live.slider("x", 0, 1, Double.NaN, 0.1));
    assertRefused("a step above 0", () -> Live.slider("x", 0, 1, 0, 0));
    assertRefused("at least one option", () -> Live.menu("empty"));
    assertRefused("101 columns", () -> Live.mazeEditor(Maze.open(2, 101)));
  }

  @Test
  void interactInsideInteractIsExplained() {
    Control<Integer> n = Live.number("n", 1);
    Html still =
        still(
            () -> {
              Live.interact(n, value -> value);
              return 0;
            },
            n);
    assertTrue(still.text().contains("give all the controls to one"), still.text());
  }
}
