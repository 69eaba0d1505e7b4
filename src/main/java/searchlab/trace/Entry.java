package searchlab.trace;

/**
 * One step of a traced search.
 *
 * @param action what the search did
 * @param state the state concerned; null for a rejection
 * @param parent the state that the move was made from; null for a start
 * @param move the move's name, or empty
 * @param reason why the move was rejected, or empty
 * @param depth how many moves from its start the state lies
 * @param cost the cost of those moves; for a cut or a round, the f or the bound
 * @param backward whether the step belongs to the half of a search that runs from the goal
 */
public record Entry<S>(
    Action action,
    S state,
    S parent,
    String move,
    String reason,
    int depth,
    double cost,
    boolean backward) {}
