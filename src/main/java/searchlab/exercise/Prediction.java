package searchlab.exercise;

import java.util.HashMap;
import java.util.Map;
import searchlab.view.Html;

/**
 * A question whose answer is a whole number, worked out afresh by running the algorithm.
 *
 * @param nudge what to say to a wrong answer that has no nudge of its own
 * @param slips nudges for the answers that particular slips lead to
 */
record Prediction(long answer, String nudge, Map<Long, String> slips) {
  Prediction(long answer, String nudge) {
    this(answer, nudge, Map.of());
  }

  /** This question, with a nudge for one wrong answer. */
  Prediction slip(long wrong, String itsNudge) {
    Map<Long, String> more = new HashMap<>(slips);
    more.put(wrong, itsNudge);
    return new Prediction(answer, nudge, more);
  }

  Html judge(Object guess) {
    String text = Words.brief(guess).strip();
    if (text.equals("?")) {
      return Verdict.notAttempted("Put your answer in place of \"?\", and run the cell.");
    }
    if (!text.matches("-?[0-9]{1,18}")) {
      return Verdict.wrong("The answer is a whole number, and " + text + " is not one.").html();
    }
    long number = Long.parseLong(text);
    return number == answer
        ? Verdict.right("Running it gives " + answer + " too.").html()
        : Verdict.wrong("It is not " + number + ". " + slips.getOrDefault(number, nudge)).html();
  }
}
