package searchlab.notebook;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import searchlab.internal.Assets;
import searchlab.internal.Xml;
import searchlab.search.BadInputException;
import searchlab.search.SearchStoppedException;
import searchlab.view.Html;

/** The words around a function's result. Styles are inline, to survive an untrusted notebook. */
final class Notes {
  /** Exceptions whose message is all that a learner needs. */
  static final List<Class<?>> SELF_EXPLAINING =
      List.of(BadInputException.class, SearchStoppedException.class);

  private Notes() {}

  static Html problem(String sentence) {
    String style =
        "margin:6px 0;padding:6px 10px;border-left:4px solid #d97706;"
            + "background-color:rgba(217,119,6,0.12);white-space:pre-wrap";
    return new Html(
        "<div class=\"searchlab-problem\" role=\"alert\" style=\"%s\">%s</div>"
            .formatted(style, Xml.escape(sentence)),
        sentence);
  }

  static Html printed(String text) {
    return new Html(
        "<pre class=\"searchlab-printed\" style=\"margin:6px 0\">" + Xml.escape(text) + "</pre>",
        text.stripTrailing());
  }

  /** The result as a reader without live controls sees it, under the inputs that gave it. */
  static Html still(List<Control<?>> controls, Html result) {
    String style = "margin:0 4px 4px 0;padding:1px 8px;border:1px solid #9ca3af;border-radius:4px";
    String inputs =
        controls.stream()
            .map(
                control ->
                    "<span style=\"display:inline-block;%s\">%s: <b>%s</b></span>"
                        .formatted(
                            style, Xml.escape(control.label()), Xml.escape(control.describe())))
            .collect(joining(" "));
    String markup =
        "<div class=\"searchlab-still\"><style>%s</style><div style=\"margin-bottom:8px\">%s <i style=\"display:inline-block\">Run this cell to change %s.</i></div>%s</div>"
            .formatted(
                Assets.css("notebook/still.css"),
                inputs,
                controls.size() == 1 ? "it" : "them",
                result.markup());
    String names = controls.stream().map(Control::toString).collect(joining(", "));
    return new Html(markup, names + "\n" + result.text());
  }

  static Html stack(Html... parts) {
    return new Html(
        Arrays.stream(parts).map(Html::markup).collect(joining()),
        Arrays.stream(parts).map(Html::text).filter(s -> !s.isEmpty()).collect(joining("\n")));
  }
}
