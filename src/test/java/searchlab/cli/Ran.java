package searchlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static searchlab.Refusals.assertMentions;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** What a command printed, and its exit status. */
record Ran(int status, String out, String err) {
  static Ran command(String input, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(arguments, new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, false);
    return new Ran(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** The lines of the answer, which there must be. */
  List<String> answer() {
    assertEquals(0, status, err);
    return out.lines().toList();
  }

  void assertEnds(int expectedStatus, String expectedOut, String... phrases) {
    assertEquals(expectedStatus, status, err);
    assertEquals(expectedOut, out);
    assertMentions(err, phrases);
    assertFalse(err.contains("Exception"), err);
  }

  void assertRefused(String... phrases) {
    assertEnds(2, "", phrases);
  }
}
