package searchlab.internal;

/** Limits that both a puzzle and the reader of its files must know. */
public final class Sizes {
  /** The most rows, and the most columns, of a maze or a terrain. */
  public static final int MAX_SIDE = 4096;

  private Sizes() {}
}
