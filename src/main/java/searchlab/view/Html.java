package searchlab.view;

/**
 * Something to show.
 *
 * @param markup an HTML fragment that needs no network
 * @param text what stands in for it where HTML cannot be shown
 */
public record Html(String markup, String text) {
  @Override
  public String toString() {
    return text;
  }
}
