package searchlab.cli;

/** How a command ended. Of several puzzles, the highest status stands for all. */
enum Status {
  ANSWERED(0),
  NO_SOLUTION(1),
  BAD_INPUT(2),
  STOPPED(3);

  private final int code;

  Status(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }
}
