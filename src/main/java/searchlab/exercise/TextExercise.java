package searchlab.exercise;

import java.util.function.BiPredicate;
import searchlab.view.Html;

/** A yes-or-no question about two strings: do they come to the same, once both are tidied? */
interface TextExercise extends Exercise<Texts, Boolean> {
  BiPredicate<CharSequence, CharSequence> code();

  /** The form that equal strings share. */
  String tidy(String text);

  /** Whether everything in the part is matched in the whole, which may have more. Both are tidy. */
  boolean isWithin(String part, String whole);

  /** A mistake that only this question invites, or null. */
  Mistake ownMistake(Evidence<Texts, Boolean> evidence);

  default boolean isSame(Texts texts) {
    return tidy(texts.a()).equals(tidy(texts.b()));
  }

  @Override
  default long budget(Texts texts) {
    long length = texts.a().length() + texts.b().length() + 5L;
    return 4 * length * length;
  }

  @Override
  default Boolean call(Texts texts) {
    return texts.test(code());
  }

  @Override
  default boolean accepts(Texts texts, Boolean answer) {
    return answer == isSame(texts);
  }

  @Override
  default Html draw(Texts texts) {
    return Pictures.text("a = " + Words.quoted(texts.a()) + "\nb = " + Words.quoted(texts.b()));
  }

  @Override
  default String expected(Texts texts) {
    return String.valueOf(isSame(texts));
  }

  @Override
  default Mistake diagnose(Evidence<Texts, Boolean> evidence) {
    Trial<Texts, Boolean> failure = evidence.failure();
    Texts texts = failure.input();
    if (failure.thrown() instanceof StringIndexOutOfBoundsException) {
      return Mistake.READS_PAST_THE_END;
    }
    Mistake own = ownMistake(evidence);
    if (own != null || !failure.answered()) {
      return own;
    }
    // Other faults may hide among the rest, so these two are judged on plain letters alone.
    var plain = evidence.on(t -> (t.a() + t.b()).matches("[a-z]*"));
    if (!isSame(texts) && plain.agreesWith(t -> isWithin(tidy(t.a()), tidy(t.b())))) {
      return Mistake.LEFTOVERS_IN_SECOND;
    }
    if (!isSame(texts) && plain.agreesWith(t -> isWithin(tidy(t.b()), tidy(t.a())))) {
      return Mistake.LEFTOVERS_IN_FIRST;
    }
    boolean mirrorPasses =
        evidence.on(t -> t.a().equals(texts.b()) && t.b().equals(texts.a())).allPassed();
    return mirrorPasses ? Mistake.ASYMMETRY : null;
  }

  @Override
  default boolean isShowcase(Texts texts) {
    return texts.a().length() > 5 && isSame(texts);
  }

  @Override
  default Html replay(Trial<Texts, Boolean> trial, Mistake mistake) {
    return Replays.ofTexts(trial);
  }
}
