package searchlab.bench;

/**
 * The limit: loops over primitives, each written for one puzzle and sized for it in advance. The
 * searches keep parents and walk them back, as the others do, and return the number of moves.
 */
final class Primitive {
  static final int[][] BESIDE = {
    {3, 1}, {4, 0, 2}, {5, 1}, {0, 6, 4}, {1, 7, 3, 5}, {2, 8, 4}, {3, 7}, {4, 6, 8}, {5, 7}
  };

  private Primitive() {}

  static int numberGame(int start, int goal) {
    int[] parent = new int[10_000];
    int[] queue = new int[6561];
    int tail = 0;
    parent[start] = start;
    queue[tail++] = start;
    for (int head = 0; queue[head] != goal; head++) {
      int n = queue[head];
      tail = n < 9000 ? offer(n + 1000, n, parent, queue, tail) : tail;
      tail = n % 10 > 1 ? offer(n - 1, n, parent, queue, tail) : tail;
      tail = offer(n % 1000 * 10 + n / 1000, n, parent, queue, tail);
      tail = offer(n % 10 * 1000 + n / 10, n, parent, queue, tail);
    }
    return movesBack(parent, goal, start);
  }

  static int grid(boolean[] open, int width, int start, int goal) {
    int[] parent = new int[open.length];
    int[] queue = new int[open.length];
    int tail = 0;
    parent[start] = start;
    queue[tail++] = start;
    for (int head = 0; queue[head] != goal; head++) {
      int cell = queue[head];
      tail = open[cell - 1] ? offer(cell - 1, cell, parent, queue, tail) : tail;
      tail = open[cell - width] ? offer(cell - width, cell, parent, queue, tail) : tail;
      tail = open[cell + 1] ? offer(cell + 1, cell, parent, queue, tail) : tail;
      tail = open[cell + width] ? offer(cell + width, cell, parent, queue, tail) : tail;
    }
    return movesBack(parent, goal, start);
  }

  static int eightPuzzle(long start, int startBlank, long goal) {
    long[] seen = new long[1 << 19];
    long[] queue = new long[181_440];
    byte[] blanks = new byte[queue.length];
    int[] parent = new int[queue.length];
    addNew(seen, start);
    queue[0] = start;
    blanks[0] = (byte) startBlank;
    int head = 0;
    for (int tail = 1; queue[head] != goal; head++) {
      for (int square : BESIDE[blanks[head]]) {
        long next = slide(queue[head], blanks[head], square);
        if (addNew(seen, next)) {
          queue[tail] = next;
          blanks[tail] = (byte) square;
          parent[tail++] = head;
        }
      }
    }
    return movesBack(parent, head, 0);
  }

  static long queens(int all, int straight, int fromLeft, int fromRight) {
    if (straight == all) {
      return 1;
    }
    long count = 0;
    for (int free = all & ~(straight | fromLeft | fromRight); free != 0; free &= free - 1) {
      int bit = free & -free;
      count += queens(all, straight | bit, (fromLeft | bit) << 1, (fromRight | bit) >>> 1);
    }
    return count;
  }

  static long slide(long tiles, int blank, int square) {
    long tile = (tiles >>> (4 * square)) & 0xF;
    return tiles - (tile << (4 * square)) + (tile << (4 * blank));
  }

  static int mix(long tiles) {
    return (int) ((tiles * 0x9E37_79B9_7F4A_7C15L) >>> Integer.SIZE);
  }

  private static boolean addNew(long[] table, long key) {
    int slot = mix(key) >>> 13;
    while (table[slot] != 0 && table[slot] != key) {
      slot = (slot + 1) & (table.length - 1);
    }
    boolean isNew = table[slot] == 0;
    table[slot] = key;
    return isNew;
  }

  private static int offer(int state, int from, int[] parent, int[] queue, int tail) {
    if (parent[state] != 0) {
      return tail;
    }
    parent[state] = from;
    queue[tail] = state;
    return tail + 1;
  }

  private static int movesBack(int[] parent, int goal, int start) {
    int moves = 0;
    for (int state = goal; state != start; state = parent[state]) {
      moves++;
    }
    return moves;
  }
}
