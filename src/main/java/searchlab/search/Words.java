package searchlab.search;

import java.util.Locale;

/** Numbers as they appear in messages, the same in every locale. */
final class Words {
  private Words() {}

  static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }
}
