package searchlab.exercise;

import java.util.List;
import searchlab.internal.Xml;
import searchlab.search.Problem;
import searchlab.trace.internal.Strip;
import searchlab.view.Html;
import searchlab.view.Show;

/** Drawings of the inputs that a verdict shows. */
final class Pictures {
  private Pictures() {}

  static Html text(String text) {
    return new Html("<pre style=\"margin:6px 0\">" + Xml.escape(text) + "</pre>", text);
  }

  static Html cells(String name, List<?> values) {
    return values.isEmpty() ? text(name + " = []") : Show.of(Strip.of(name, values));
  }

  static <S> Html graph(Problem<S> problem, S goal) {
    return Show.stack(Show.graph(problem), text("start = " + problem.start() + ", goal = " + goal));
  }
}
