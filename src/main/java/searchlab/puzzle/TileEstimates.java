package searchlab.puzzle;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** Guesses at the moves from any board of tiles to one goal. */
final class TileEstimates {
  private static final byte UNKNOWN = -1;
  private static volatile TileEstimates latest; // most callers ask about one goal again and again

  private final Tiles goal;
  private final int[] goalRow = new int[16];
  private final int[] goalColumn = new int[16];

  // What each line of tiles met so far needs, for rows 0 to 3 and then columns 0 to 3.
  private final byte[] known = new byte[8 << 16];

  private TileEstimates(Tiles goal) {
    this.goal = goal;
    for (int square = 0; square < 16; square++) {
      goalRow[goal.tileAt(square)] = square / 4;
      goalColumn[goal.tileAt(square)] = square % 4;
    }
    Arrays.fill(known, UNKNOWN);
  }

  static TileEstimates toward(Tiles goal) {
    TileEstimates estimates = latest;
    if (estimates == null || !estimates.goal.equals(goal)) {
      estimates = new TileEstimates(goal);
      latest = estimates;
    }
    return estimates;
  }

  ToDoubleFunction<Tiles> of(Tiles.Estimate estimate) {
    return switch (estimate) {
      case NONE -> board -> 0;
      case MISPLACED -> this::misplaced;
      case MANHATTAN -> this::manhattan;
      case LINEAR_CONFLICTS -> this::linearConflicts;
    };
  }

  /** Each tile that is out of place must move at least once. */
  private int misplaced(Tiles board) {
    int moves = 0;
    for (int square = 0; square < 16; square++) {
      int tile = board.tileAt(square);
      if (tile != 0 && tile != goal.tileAt(square)) {
        moves++;
      }
    }
    return moves;
  }

  /** A move takes one tile one row or one column nearer to its place, at best. */
  private int manhattan(Tiles board) {
    int moves = 0;
    for (int square = 0; square < 16; square++) {
      int tile = board.tileAt(square);
      if (tile != 0) {
        moves += Math.abs(square / 4 - goalRow[tile]) + Math.abs(square % 4 - goalColumn[tile]);
      }
    }
    return moves;
  }

  /** The rows count only moves up and down, and the columns only moves sideways, so they add. */
  private int linearConflicts(Tiles board) {
    int moves = 0;
    for (int i = 0; i < 4; i++) {
      moves += remembered(i, board.row(i)) + remembered(4 + i, board.column(i));
    }
    return moves;
  }

  private int remembered(int line, int packed) {
    int key = (line << 16) | packed;
    if (known[key] == UNKNOWN) {
      int[] tiles = {packed & 0xF, (packed >> 4) & 0xF, (packed >> 8) & 0xF, packed >> 12};
      int moves =
          line < 4
              ? movesAcross(line, tiles, goalRow, goalColumn)
              : movesAcross(line - 4, tiles, goalColumn, goalRow);
      known[key] = (byte) moves;
    }
    return known[key];
  }

  /**
   * The moves across a line that its tiles need. A tile from another line must get there. Tiles
   * that belong here cannot pass each other, so all but those in order must step out and back.
   */
  private static int movesAcross(int line, int[] tiles, int[] goalLine, int[] goalPlace) {
    int moves = 0;
    int[] places = new int[4]; // where along the line its own tiles want to be
    int own = 0;
    for (int tile : tiles) {
      if (tile != 0 && goalLine[tile] == line) {
        places[own++] = goalPlace[tile];
      } else if (tile != 0) {
        moves += Math.abs(goalLine[tile] - line);
      }
    }
    return moves + 2 * (own - mostInOrder(places, 0, own, -1));
  }

  /** The most places in this range, all above a floor, that can be picked in rising order. */
  private static int mostInOrder(int[] places, int from, int to, int floor) {
    int most = 0;
    for (int i = from; i < to; i++) {
      if (places[i] > floor) {
        most = Math.max(most, 1 + mostInOrder(places, i + 1, to, places[i]));
      }
    }
    return most;
  }
}
