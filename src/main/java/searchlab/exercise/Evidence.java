package searchlab.exercise;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Every trial of one check, smallest input first. */
record Evidence<I, A>(List<Trial<I, A>> trials) {
  /** The smallest failure, or null if there is none. */
  Trial<I, A> failure() {
    return trials.stream().filter(trial -> !trial.passed()).findFirst().orElse(null);
  }

  /** The trials on some of the inputs. */
  Evidence<I, A> on(Predicate<I> inputs) {
    return new Evidence<>(trials.stream().filter(trial -> inputs.test(trial.input())).toList());
  }

  Evidence<I, A> failures() {
    return new Evidence<>(trials.stream().filter(trial -> !trial.passed()).toList());
  }

  /** False if there are no trials, since nothing is then shown. */
  boolean all(Predicate<Trial<I, A>> test) {
    return !trials.isEmpty() && trials.stream().allMatch(test);
  }

  boolean any(Predicate<Trial<I, A>> test) {
    return trials.stream().anyMatch(test);
  }

  boolean allPassed() {
    return all(Trial::passed);
  }

  /** Whether the code went wrong, and always answered as this faulty program does. */
  boolean agreesWith(Function<I, A> mutant) {
    return failure() != null && all(trial -> trial.gave(mutant.apply(trial.input())));
  }
}
