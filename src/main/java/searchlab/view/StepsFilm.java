package searchlab.view;

import java.util.List;
import java.util.function.IntConsumer;
import searchlab.trace.Steps;
import searchlab.trace.Strip;
import tech.tablesaw.api.Table;

/** Films an algorithm on a table or a string. */
final class StepsFilm {
  private StepsFilm() {}

  static Html of(Steps steps, Film.Mistake mistake) {
    List<List<Strip>> strips = steps.moments().stream().map(Steps.Moment::strips).toList();
    if (strips.isEmpty()) {
      return Show.of(steps.toString());
    }
    if (IntervalScene.suits(steps)) {
      IntervalScene interval = new IntervalScene(steps);
      return shoot(steps, mistake, interval.scene, interval::reveal, IntervalScene.SUBJECT, "");
    }
    StripScene row = new StripScene(strips);
    String note = StripScene.note(strips.get(0));
    return shoot(
        steps, mistake, row.scene, i -> row.show(strips.get(i)), "The cells at this step.", note);
  }

  private static Html shoot(
      Steps steps, Film.Mistake mistake, Scene scene, IntConsumer act, String alt, String note) {
    Table table = steps.table();
    Film film = new Film(scene, table.columnNames(), steps.source(), mistake);
    String action = "";
    while (film.size() < steps.moments().size() && !film.isFull()) {
      int step = film.size();
      action = steps.moments().get(step).action();
      act.accept(step);
      film.add(
          action, steps.moments().get(step).sentence(), TableView.cells(table.columns(), step));
    }
    boolean isCut = film.size() < table.rowCount();
    String cut = isCut ? "The trace is cut after " + Labels.count(film.size(), "step") + ". " : "";
    film.add(isCut ? "" : action, steps.toString(), List.of());
    return film.toHtml(alt, "", (cut + note).strip());
  }
}
