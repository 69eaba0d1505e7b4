package searchlab.exercise;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import searchlab.search.Backtracking;
import searchlab.search.Problem;
import searchlab.view.Html;

/** Every order of some letters that a test of prefixes allows. */
record Arrangements(BiFunction<String, Predicate<String>, List<String>> code)
    implements Exercise<Arrangements.Rack, List<String>> {
  /** Letters, the pairs that may not stand side by side, and the prefixes asked about so far. */
  record Rack(String letters, List<String> banned, List<String> asked) {
    boolean allows(String prefix) {
      return banned.stream().noneMatch(prefix::contains);
    }

    /** Whether the prefix was already forbidden before its last letter. */
    boolean isHopeless(String prefix) {
      return !prefix.isEmpty() && !allows(prefix.substring(0, prefix.length() - 1));
    }

    Problem<String> problem() {
      return Problem.of("", this::longer, word -> word.length() == letters.length()).asTree();
    }

    private List<String> longer(String prefix) {
      List<Integer> left = new ArrayList<>(letters.chars().boxed().toList());
      prefix.chars().boxed().forEach(left::remove);
      return left.stream()
          .distinct()
          .map(c -> prefix + Character.toString(c))
          .filter(this::allows)
          .toList();
    }

    List<String> words() {
      return Backtracking.all(problem()).goals();
    }
  }

  @Override
  public List<Rack> inputs() {
    List<Rack> racks = new ArrayList<>();
    Random random = new Random(5);
    for (String letters :
        List.of("a", "ab", "aa", "abc", "aba", "abcd", "baba", "cabac", "edcba", "banana")) {
      for (int bans = 0; bans < Math.min(5, letters.length() * 2 - 1); bans++) {
        Set<String> banned = new TreeSet<>();
        for (int i = 0; i < bans; i++) {
          int left = random.nextInt(letters.length());
          int right = (left + 1 + random.nextInt(letters.length() - 1)) % letters.length();
          banned.add("" + letters.charAt(left) + letters.charAt(right));
        }
        racks.add(new Rack(letters, List.copyOf(banned), new ArrayList<>()));
      }
    }
    return racks;
  }

  @Override
  public long budget(Rack rack) {
    return 200L << rack.letters.length();
  }

  @Override
  public List<String> call(Rack rack) {
    return code.apply(
        rack.letters,
        prefix -> {
          Budget.step();
          boolean allowed = rack.allows(prefix);
          rack.asked.add(prefix);
          return allowed;
        });
  }

  @Override
  public boolean accepts(Rack rack, List<String> words) {
    return hasRightWords(rack, words) && rack.asked.stream().noneMatch(rack::isHopeless);
  }

  private static boolean hasRightWords(Rack rack, List<String> words) {
    return words.size() == rack.words().size() && new HashSet<>(words).containsAll(rack.words());
  }

  @Override
  public Html draw(Rack rack) {
    String test =
        rack.banned.isEmpty()
            ? "allows everything"
            : "refuses any prefix that contains " + String.join(" or ", rack.banned);
    return Pictures.text("letters = " + Words.quoted(rack.letters) + "\nThe test " + test + ".");
  }

  @Override
  public String expected(Rack rack) {
    return Words.brief(rack.words().stream().map(Words::quoted).toList()) + ", in any order";
  }

  @Override
  public String describe(Rack rack, List<String> words) {
    if (hasRightWords(rack, words)) {
      String hopeless = rack.asked.stream().filter(rack::isHopeless).findFirst().orElseThrow();
      return "the right words, but it built %s, whose beginning was forbidden already"
          .formatted(Words.quoted(hopeless));
    }
    return Words.brief(
        words.stream().map(word -> word == null ? null : Words.quoted(word)).toList());
  }

  @Override
  public Mistake diagnose(Evidence<Rack, List<String>> evidence) {
    Rack rack = evidence.failure().input();
    List<String> words = evidence.failure().answer();
    if (words == null) {
      return null;
    }
    if (hasRightWords(rack, words)) {
      return Mistake.ONLY_AT_LEAVES;
    }
    if (new HashSet<>(words).equals(new HashSet<>(rack.words()))) {
      return Mistake.DUPLICATES;
    }
    Evidence<Rack, List<String>> free = evidence.on(r -> r.banned.isEmpty());
    if (free.all(
        t ->
            t.answered()
                && !t.answer().isEmpty()
                && t.answer().stream()
                    .allMatch(w -> w != null && w.length() == t.input().letters.length() - 1))) {
      return Mistake.BASE_CASE_OFF_BY_ONE;
    }
    boolean findsOne =
        free.all(
            t ->
                t.answered()
                    && t.answer().size() == 1
                    && t.input().words().containsAll(t.answer()));
    if (!findsOne || rack.asked.isEmpty()) {
      return null;
    }
    if (evidence.all(trial -> neverStepsBack(trial.input()))) {
      return Mistake.FIRST_BRANCH_ONLY;
    }
    return evidence.all(trial -> usesEachLetterOnce(trial.input())) ? Mistake.NO_UNDO : null;
  }

  private static boolean neverStepsBack(Rack rack) {
    return IntStream.range(1, rack.asked.size())
        .allMatch(i -> rack.asked.get(i).length() >= rack.asked.get(i - 1).length());
  }

  /** Whether the whole search placed no more letters than it was given. */
  private static boolean usesEachLetterOnce(Rack rack) {
    return rack.asked.stream().filter(p -> !p.isEmpty() && rack.allows(p)).distinct().count()
        <= rack.letters.length();
  }

  @Override
  public boolean isShowcase(Rack rack) {
    return rack.letters.length() == 3 && rack.banned.size() == 2;
  }

  @Override
  public Html replay(Trial<Rack, List<String>> trial, Mistake mistake) {
    return Replays.ofPrefixes(trial.input());
  }
}
