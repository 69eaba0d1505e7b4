package searchlab.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import searchlab.puzzle.Cell;

/**
 * What a search reported, packed in chunks: recording must cost little beside the search. The main
 * cost is the collector's, so cells and the commonest move names are kept as numbers.
 */
final class EventLog {
  private static final int CHUNK = 1 << 12;
  private static final int ACTION_BITS = 4;
  private static final int MOST_NUMBERED_MOVES = 128;
  private static final byte NOT_NUMBERED = -1;
  private static final Action[] ACTIONS = Action.values();

  private final List<Chunk> chunks = new ArrayList<>();
  private final String[] numberedMoves = new String[MOST_NUMBERED_MOVES];
  private Chunk last;
  private int size;

  private static final class Chunk {
    final int[] depthsAndActions = new int[CHUNK];
    final byte[] moveNumbers = new byte[CHUNK];

    // Each of these is made only when it is needed.
    int[] cells; // row and column, 16 bits each
    Object[] subjects; // null where the subject is in cells
    String[] moves; // those with no number
    double[] costs; // NaN where the cost is just the depth

    void putSubject(int at, Object subject) {
      if (subject instanceof Cell cell && (cell.row() | cell.column()) >>> Short.SIZE == 0) {
        if (cells == null) {
          cells = new int[CHUNK];
        }
        cells[at] = (cell.row() << Short.SIZE) | cell.column();
      } else {
        if (subjects == null) {
          subjects = new Object[CHUNK];
        }
        subjects[at] = subject;
      }
    }

    Object subject(int at) {
      Object subject = subjects == null ? null : subjects[at];
      return subject != null || cells == null
          ? subject
          : new Cell(cells[at] >>> Short.SIZE, cells[at] & 0xFFFF);
    }
  }

  /** The subject is the state, or the reason for a rejection. */
  @SuppressWarnings("EnumOrdinal") // The number never leaves this object.
  void add(Action action, Object subject, String move, int depth, double cost) {
    int at = size++ % CHUNK;
    if (at == 0) {
      last = new Chunk();
      chunks.add(last);
    }
    Chunk chunk = last;
    chunk.depthsAndActions[at] = (depth << ACTION_BITS) | action.ordinal();
    chunk.putSubject(at, subject);
    chunk.moveNumbers[at] = numberOf(move);
    if (chunk.moveNumbers[at] == NOT_NUMBERED) {
      if (chunk.moves == null) {
        chunk.moves = new String[CHUNK];
      }
      chunk.moves[at] = move;
    }
    if (cost != depth) {
      if (chunk.costs == null) {
        chunk.costs = new double[CHUNK];
        Arrays.fill(chunk.costs, Double.NaN);
      }
      chunk.costs[at] = cost;
    }
  }

  @SuppressWarnings("ReferenceEquality") // Most names are constants, and a miss does no harm.
  private byte numberOf(String move) {
    int number = System.identityHashCode(move) & (MOST_NUMBERED_MOVES - 1);
    if (numberedMoves[number] == null) {
      numberedMoves[number] = move;
    }
    return move != null && numberedMoves[number] == move ? (byte) number : NOT_NUMBERED;
  }

  int size() {
    return size;
  }

  Action action(int index) {
    int number = chunkOf(index).depthsAndActions[index % CHUNK] & ((1 << ACTION_BITS) - 1);
    return ACTIONS[number] == Action.REACH && depth(index) == 0 ? Action.START : ACTIONS[number];
  }

  int depth(int index) {
    return chunkOf(index).depthsAndActions[index % CHUNK] >> ACTION_BITS;
  }

  Object subject(int index) {
    return chunkOf(index).subject(index % CHUNK);
  }

  String move(int index) {
    byte number = chunkOf(index).moveNumbers[index % CHUNK];
    return number == NOT_NUMBERED ? chunkOf(index).moves[index % CHUNK] : numberedMoves[number];
  }

  double cost(int index) {
    double[] costs = chunkOf(index).costs;
    return costs == null || Double.isNaN(costs[index % CHUNK])
        ? depth(index)
        : costs[index % CHUNK];
  }

  private Chunk chunkOf(int index) {
    return chunks.get(index / CHUNK);
  }
}
