package searchlab.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import searchlab.trace.Entry;
import searchlab.trace.Trace;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Films a search on a stage: its steps, and then the walk back along the parents. */
final class SearchFilm<S> {
  private static final int NAMED_IN_THE_FRONTIER = 24;
  private static final int MOST_STEPS_BACK = 100;
  private static final int LONGEST_CELL = 40;

  private final Trace<S> trace;
  private final Stage<S> stage;
  private final Narration<S> narration;
  private final List<Column<?>> columns;
  private final Film film;

  private SearchFilm(Trace<S> trace, Stage<S> stage, Film.Mistake mistake) {
    this.trace = trace;
    this.stage = stage;
    this.narration = new Narration<>(trace);
    Table table = trace.steps(Film.MOST_STEPS);
    this.columns =
        table.columns().stream().filter(c -> !c.name().equals(TableView.ON_PATH)).toList();
    List<String> names = columns.stream().map(Column::name).toList();
    this.film = new Film(stage.scene(), names, narration.source(), mistake);
  }

  static <S> Html of(Trace<S> trace, Stage<S> stage, Film.Mistake mistake) {
    return new SearchFilm<>(trace, stage, mistake).shoot();
  }

  private Html shoot() {
    List<List<String>> frontiers = trace.frontiers(Film.MOST_STEPS, NAMED_IN_THE_FRONTIER + 1);
    for (Entry<S> entry : trace.entries()) {
      stage.act(entry);
      if (!film.isFull()) {
        int step = film.size();
        List<String> row =
            TableView.cells(columns, step).stream().map(c -> Labels.cut(c, LONGEST_CELL)).toList();
        film.add(
            entry.action().toString(), narration.sentence(entry), row, chips(frontiers.get(step)));
      }
    }
    String cut = "";
    stage.rest();
    if (film.size() < trace.size()) {
      cut = "The trace is cut after " + Labels.count(film.size(), "step") + ". ";
      film.add(
          "", "The rest of the search is left out: here is how it ended.", List.of(), List.of("…"));
    }
    List<S> path = trace.solution();
    if (path.isEmpty()) {
      film.add(
          "end",
          trace.algorithm() == null ? "The program ends here." : trace.toString(),
          List.of());
    } else {
      walkBack(path);
    }
    return film.toHtml(stage.subject(), narration.frontierHeading(), (cut + stage.note()).strip());
  }

  private void walkBack(List<S> path) {
    List<String> moves = trace.result().moves();
    boolean hasParents = !trace.isDepthFirst();
    for (int i = path.size() - 1; i >= 0; i--) {
      stage.markPath(path, i);
      if (i == 0 || path.size() - i <= MOST_STEPS_BACK) {
        String state = Narration.name(path.get(i));
        String parent = i == 0 ? "" : Narration.name(path.get(i - 1));
        List<String> row =
            new ArrayList<>(
                List.of("", "walk back", state, i == 0 ? "" : moves.get(i - 1), parent, "" + i));
        row.addAll(Collections.nCopies(columns.size() - row.size(), ""));
        String sentence =
            i == 0
                ? "Write down " + state + ". It has no parent, so it is the start."
                : "Write down " + state + ". Its parent is " + parent + ".";
        film.add(hasParents ? "path" : "goal", sentence, row);
      }
    }
    stage.conclude(path);
    film.add(
        hasParents ? "reverse" : "goal", "Read backwards, that is the path. " + trace, List.of());
  }

  private static List<String> chips(List<String> frontier) {
    List<String> chips = new ArrayList<>();
    for (String state : frontier) {
      chips.add(chips.size() < NAMED_IN_THE_FRONTIER ? Labels.cut(state, LONGEST_CELL) : "…");
    }
    return chips;
  }
}
