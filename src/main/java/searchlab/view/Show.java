package searchlab.view;

/** Tables, pictures and players for a notebook. */
public final class Show {
  private Show() {}

  /** Shows any value in the best way known for its type. */
  public static Html of(Object value) {
    String text = String.valueOf(value);
    return value instanceof Html html
        ? html
        : new Html("<pre>" + Html.escape(text) + "</pre>", text);
  }
}
