package searchlab.view;

import java.util.ArrayList;
import java.util.List;
import searchlab.puzzle.Board;
import searchlab.trace.Entry;
import searchlab.view.Scene.Item;
import searchlab.view.Scene.Layer;
import searchlab.view.Svg.Point;

/** The board that a search is looking at, with the squares that have just changed marked. */
final class BoardStage<S> implements Stage<S> {
  private static final double MARGIN = 6;

  private final Scene scene;
  private final int size;
  private final List<Item> squares = new ArrayList<>();
  private final List<String> labels = new ArrayList<>();

  BoardStage(Board first, double widest) {
    size = first.size();
    double side = Math.min(44, Math.floor(widest / size));
    scene = new Scene(size * side + 2 * MARGIN, size * side + 2 * MARGIN);
    for (int i = 0; i < size * size; i++) {
      int row = i / size;
      int column = i % size;
      Point centre = new Point(MARGIN + (column + 0.5) * side, MARGIN + (row + 0.5) * side);
      labels.add(first.label(row, column));
      squares.add(
          scene
              .add(Layer.MIDDLE, Svg.box(centre, side, side, ""), Role.PLAIN)
              .labelled(centre, labels.get(i), Svg.fontSize(side * (size <= 4 ? 0.55 : 0.7))));
    }
    StringBuilder borders = new StringBuilder();
    int block = first.blockSize() > 1 ? first.blockSize() : size;
    for (int line = 0; line <= size; line += block) {
      borders.append("M" + new Point(MARGIN + line * side, MARGIN) + "v" + Svg.number(size * side));
      borders.append("M" + new Point(MARGIN, MARGIN + line * side) + "h" + Svg.number(size * side));
    }
    scene.draw(
        Layer.FRONT,
        Svg.path(
            borders.toString(), "stroke=\"#3b4252\" stroke-width=\"2\" stroke-linecap=\"square\""));
    scene.explain(Role.CURRENT, "just changed");
    scene.explain(Role.PATH, "changed on the path");
  }

  static Html still(Board board, double widest) {
    return new BoardStage<>(board, widest).scene.still("A board: " + board, "");
  }

  @Override
  public Scene scene() {
    return scene;
  }

  @Override
  public String subject() {
    return "The board at this step.";
  }

  @Override
  public void act(Entry<S> entry) {
    switch (entry.action()) {
      case VISIT, ROUND, GOAL -> show(entry.state(), Role.CURRENT);
      case UNDO -> show(entry.parent(), Role.CURRENT);
      default -> {}
    }
  }

  @Override
  public void rest() {
    squares.forEach(square -> square.set(Role.PLAIN));
  }

  @Override
  public void markPath(List<S> path, int index) {
    show(path.get(index), Role.PATH);
  }

  /** After walking back to the start, the answer is what should stay on the board. */
  @Override
  public void conclude(List<S> path) {
    show(path.get(path.size() - 1), Role.PATH);
  }

  private void show(S state, Role changed) {
    if (state instanceof Board board && board.size() == size) {
      for (int i = 0; i < squares.size(); i++) {
        String label = board.label(i / size, i % size);
        squares.get(i).set(label.equals(labels.set(i, label)) ? Role.PLAIN : changed, label);
      }
    }
  }
}
