package searchlab.exercise;

import java.util.List;
import searchlab.view.Html;

/**
 * One coding exercise: the inputs to try, what counts as right, and how to read a failure. An
 * instance serves one check, so its inputs may record how the learner's code uses them.
 *
 * @param <I> an input
 * @param <A> what the learner's code answers
 */
interface Exercise<I, A> {
  /** The same inputs every time, smallest first. */
  List<I> inputs();

  /** Runs the learner's code. */
  A call(I input);

  /** Whether this is one of the right answers. It is never null. */
  boolean accepts(I input, A answer);

  Html draw(I input);

  /** What a right answer looks like, in words. */
  String expected(I input);

  /** A wrong answer, in words. */
  default String describe(I input, A answer) {
    return Words.brief(answer);
  }

  /** How often the code may use this input: far more than any right answer needs. */
  default long budget(I input) {
    return 2000;
  }

  /** The mistake behind a failure, or null unless the evidence shows which it is. */
  Mistake diagnose(Evidence<I, A> evidence);

  /** What is wrong with answers that passed one by one, or null if nothing is. */
  default Objection object(Evidence<I, A> evidence) {
    return null;
  }

  /** A mistake that did no harm to any answer, or null. */
  default Mistake remark(Evidence<I, A> evidence) {
    return null;
  }

  /** Whether this input is a good one to replay when every answer is right. */
  default boolean isShowcase(I input) {
    return false;
  }

  /** The run step by step, or null if it left no record. The mistake may be null. */
  default Html replay(Trial<I, A> trial, Mistake mistake) {
    return null;
  }

  /** A fault of all the answers taken together. */
  record Objection(Mistake mistake, String reason) {}
}
