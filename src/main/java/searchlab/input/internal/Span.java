package searchlab.input.internal;

/**
 * A piece of a file that knows where it stood. Lines and columns count from 1, as in an editor.
 *
 * @param field which field of a separated line this is, from 1; 0 if it is none
 */
record Span(int line, int column, int field, String text) {
  Span part(int from, int to) {
    return new Span(line, column + from, 0, text.substring(from, to));
  }

  Span withText(String other) {
    return new Span(line, column, field, other);
  }

  /** The empty place just past the text, where something that is missing should have been. */
  Span end() {
    return part(text.length(), text.length());
  }

  boolean isBlank() {
    return text.isBlank();
  }

  String place() {
    return "line " + line + ", column " + column + (field > 0 ? " (field " + field + ")" : "");
  }

  String quoted() {
    return Words.quoted(text);
  }
}
