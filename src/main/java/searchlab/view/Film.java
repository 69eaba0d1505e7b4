package searchlab.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The steps that the player plays, each as the changes since the step before. */
final class Film {
  static final int MOST_STEPS = 1000;

  /** Long states and busy pictures end a film sooner, so that a lesson stays small. */
  private static final int MOST_CHARACTERS = 150_000;

  private static final String SCRIPT = Assets.compact("player.js");
  private static final String PAGE =
      "<style>"
          + Assets.css("player.css")
          + "</style>"
          + Assets.compact("player.html").replace("\n", "");

  /** A step of a learner's run to point out, counting from 0; none if negative. */
  record Mistake(int step, String why) {
    static final Mistake NONE = new Mistake(-1, "");
  }

  private final Scene scene;
  private final List<String> columns;
  private final List<String> source;
  private final Mistake mistake;
  private final List<String> listing = new ArrayList<>();
  private final Map<String, Integer> lineOfAction = new HashMap<>();
  private final List<Object> steps = new ArrayList<>();
  private List<String> frontier = List.of();
  private String lastSentence = "";
  private int wrong = -1;
  private int characters;

  Film(Scene scene, List<String> columns, List<String> source, Mistake mistake) {
    this.scene = scene;
    this.columns = columns;
    this.source = source;
    this.mistake = mistake;
    for (String method : source) {
      for (String line : Listing.of(method).code()) {
        lineOfAction.putIfAbsent(Listing.markerOf(line), listing.size());
        listing.add(Listing.highlighted(line));
      }
    }
  }

  int size() {
    return steps.size();
  }

  boolean isFull() {
    return steps.size() >= MOST_STEPS || characters >= MOST_CHARACTERS;
  }

  /** Adds a step that leaves the frontier as it was. */
  void add(String action, String sentence, List<String> row) {
    add(action, sentence, row, frontier);
  }

  /** Adds a step, with whatever has changed in the scene. */
  void add(String action, String sentence, List<String> row, List<String> newFrontier) {
    boolean isWrong = steps.size() == mistake.step() && !row.isEmpty();
    wrong = isWrong ? steps.size() : wrong;
    lastSentence = isWrong ? sentence + " ✗ " + mistake.why() : sentence;
    int line = action.isEmpty() ? -1 : lineOfAction.getOrDefault(action, -1);
    List<Object> step =
        List.of(line, lastSentence, row, scene.takeChanges(), splices(frontier, newFrontier));
    characters += Json.of(step).length();
    steps.add(step);
    frontier = newFrontier;
  }

  /** Removals and insertions that turn one list into the other; few, for a queue, stack or heap. */
  private static List<Object> splices(List<String> before, List<String> after) {
    List<Object> splices = new ArrayList<>();
    List<String> list = new ArrayList<>(before);
    for (int at = 0; at < after.size(); at++) {
      String wanted = after.get(at);
      if (at + 1 < list.size() && !list.get(at).equals(wanted) && list.get(at + 1).equals(wanted)) {
        list.remove(at);
        splices.add(List.of(at, 1));
      } else if (at == list.size() || !list.get(at).equals(wanted)) {
        list.add(at, wanted);
        splices.add(List.of(at, 0, wanted));
      }
    }
    if (list.size() > after.size()) {
      splices.add(List.of(after.size(), list.size() - after.size()));
    }
    return splices;
  }

  /** The last frame as a still, and the script that brings it to life where scripts may run. */
  Html toHtml(String alt, String frontierHeading, String note) {
    Map<String, Object> film = new LinkedHashMap<>();
    film.put("steps", steps);
    film.put("opening", scene.opening());
    film.put("columns", columns);
    film.put("listing", listing);
    film.put("source", String.join(", ", source));
    film.put("frontier", frontierHeading);
    film.put("note", note);
    film.put("wrong", wrong);
    film.put("page", PAGE);
    String still =
        Markup.heading(lastSentence)
            + "<div style=\"max-height:420px;overflow-y:auto\">"
            + scene.markup(alt, true)
            + "</div>"
            + Markup.note(
                "This is the last of %s. Run the cell, or trust the notebook, to play them. %s"
                    .formatted(Labels.count(steps.size(), "step"), note)
                    .strip());
    String player =
        "<div class=\"searchlab-player\">%s<script type=\"application/json\">%s</script></div><script>%s</script>"
            .formatted(still, Json.of(film), SCRIPT);
    return new Html(Markup.block(player), "Step player. " + lastSentence);
  }
}
