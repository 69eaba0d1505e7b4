package searchlab.exercise;

/**
 * A state of a {@link Graph}, shown as a letter. Looking one up counts against the budget, which
 * stops a walk along parents that lead round in a circle.
 */
record Spot(int number) {
  @Override
  public boolean equals(Object other) {
    Budget.glance();
    return other instanceof Spot spot && number == spot.number;
  }

  @Override
  public int hashCode() {
    Budget.glance();
    return number;
  }

  @Override
  public String toString() {
    return Character.toString('A' + number);
  }
}
