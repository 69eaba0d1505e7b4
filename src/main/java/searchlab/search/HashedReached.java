package searchlab.search;

import java.util.Arrays;

/**
 * Reached states in a hash table made of flat arrays, one entry for each state in order of arrival.
 *
 * <p>Entries that share a bucket are chained, newest first. Records of small numbers often share a
 * whole hash code, which no mixing can mend; but a search mostly meets again the states that it met
 * lately, and those are at the front of their chains.
 */
final class HashedReached<S> extends Reached<S> {
  private static final int NONE = 0; // entries count from 1, so that a new array is all empty
  private static final int FIRST_CAPACITY = 256;

  private int[] buckets = new int[2 * FIRST_CAPACITY];
  private long[] links = new long[FIRST_CAPACITY]; // an entry's hash, then the next in its chain
  private Object[] states = new Object[FIRST_CAPACITY];
  private Object[] parents = new Object[FIRST_CAPACITY];
  private double[] costs; // made on first use
  private int size;

  @Override
  boolean add(S state, S parent) {
    int hash = state.hashCode();
    if (find(state, hash) != NONE) {
      return false;
    }
    append(state, hash, parent);
    return true;
  }

  @Override
  boolean addIfCheaper(S state, S parent, double cost) {
    if (costs == null) {
      costs = new double[states.length];
    }
    int hash = state.hashCode();
    int entry = find(state, hash);
    if (entry == NONE) {
      entry = append(state, hash, parent);
    } else if (isCheaper(cost, costs[entry])) {
      parents[entry] = parent;
    } else {
      return false;
    }
    costs[entry] = cost;
    return true;
  }

  @Override
  double cost(S state) {
    return costs[find(state, state.hashCode())];
  }

  @Override
  boolean contains(S state) {
    return find(state, state.hashCode()) != NONE;
  }

  @Override
  @SuppressWarnings("unchecked") // Only states are stored.
  S parent(S state) {
    return (S) parents[find(state, state.hashCode())];
  }

  @Override
  void removeLatest(S state) {
    buckets[bucketOf(hashAt(size))] = (int) links[size];
    size--;
  }

  @Override
  int size() {
    return size;
  }

  @Override
  long bytesToGrow() {
    // Twice the bytes of an entry, and of its place in the frontier.
    return 2L * size * (costs == null ? 28 : 36);
  }

  private int find(S state, int hash) {
    for (int entry = buckets[bucketOf(hash)]; entry != NONE; entry = (int) links[entry]) {
      if (hashAt(entry) == hash && state.equals(states[entry])) {
        return entry;
      }
    }
    return NONE;
  }

  private int append(S state, int hash, S parent) {
    if (size + 1 == states.length) {
      grow();
    }
    size++;
    states[size] = state;
    parents[size] = parent;
    link(size, hash);
    return size;
  }

  private void link(int entry, int hash) {
    int bucket = bucketOf(hash);
    links[entry] = ((long) hash << Integer.SIZE) | buckets[bucket];
    buckets[bucket] = entry;
  }

  private int hashAt(int entry) {
    return (int) (links[entry] >> Integer.SIZE);
  }

  // Multiplying by 2^32 over the golden ratio spreads any pattern of hash codes over the top bits.
  private int bucketOf(int hash) {
    return (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(buckets.length - 1);
  }

  private void grow() {
    int capacity = 2 * states.length;
    states = Arrays.copyOf(states, capacity);
    parents = Arrays.copyOf(parents, capacity);
    links = Arrays.copyOf(links, capacity);
    costs = costs == null ? null : Arrays.copyOf(costs, capacity);
    buckets = new int[2 * capacity];
    for (int entry = 1; entry <= size; entry++) {
      link(entry, hashAt(entry));
    }
  }
}
