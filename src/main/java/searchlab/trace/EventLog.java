package searchlab.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a search reported, packed in chunks: recording must cost little beside the search. */
final class EventLog {
  private static final int CHUNK = 1 << 12;
  private static final int ACTION_BITS = 4;
  private static final Action[] ACTIONS = Action.values();

  private final List<Chunk> chunks = new ArrayList<>();
  private Chunk last;
  private int size;

  private static final class Chunk {
    final int[] depthsAndActions = new int[CHUNK];
    final Object[] subjects = new Object[CHUNK];
    final String[] moves = new String[CHUNK];
    double[] costs; // made only when needed; NaN where the cost is just the depth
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
    chunk.subjects[at] = subject;
    chunk.moves[at] = move;
    if (cost != depth) {
      if (chunk.costs == null) {
        chunk.costs = new double[CHUNK];
        Arrays.fill(chunk.costs, Double.NaN);
      }
      chunk.costs[at] = cost;
    }
  }

  int size() {
    return size;
  }

  Action action(int index) {
    return ACTIONS[chunkOf(index).depthsAndActions[index % CHUNK] & ((1 << ACTION_BITS) - 1)];
  }

  int depth(int index) {
    return chunkOf(index).depthsAndActions[index % CHUNK] >> ACTION_BITS;
  }

  Object subject(int index) {
    return chunkOf(index).subjects[index % CHUNK];
  }

  String move(int index) {
    return chunkOf(index).moves[index % CHUNK];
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
