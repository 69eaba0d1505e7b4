package searchlab.trace;

import java.util.List;
import java.util.function.LongPredicate;
import searchlab.sequence.Anagrams;
import searchlab.sequence.Rotation;
import searchlab.sequence.SpacedText;
import tech.tablesaw.api.Table;

/**
 * What an algorithm on a table or a string did, one row for each step.
 *
 * <pre>{@code
 * Steps.binarySearch(new int[] {10, 20, 30}, 30).table().longColumn("q").asList(); // => [4, 4, 3, 3]
 * Steps.rotation(Rotation.CYCLES, new int[] {1, 2, 3, 4}, 2).answer(); // => 3 4 1 2
 * }</pre>
 */
public final class Steps {
  private final Table table;
  private final List<Moment> moments;
  private final List<String> source;
  private final Object answer;
  private final String summary;

  /**
   * One step, for a player.
   *
   * @param action the word in the table's action column
   * @param sentence what happened
   * @param strips the arrays as the step left them
   */
  public record Moment(String action, String sentence, List<Strip> strips) {}

  Steps(Table table, List<Moment> moments, List<String> source, Object answer, String summary) {
    this.table = table;
    this.moments = List.copyOf(moments);
    this.source = source;
    this.answer = answer;
    this.summary = summary;
  }

  /** Finding the place of x in a sorted table. The answer counts from 1. */
  public static Steps binarySearch(int[] table, int x) {
    return BinarySearchSteps.inTable(table, x);
  }

  /** Finding the first number after p that passes a test. */
  public static Steps firstTrue(long p, long q, LongPredicate test) {
    return BinarySearchSteps.onTest(p, q, test);
  }

  /** Comparing two strings but for their spaces. */
  public static Steps spaces(SpacedText program, String a, String b) {
    return new SpacesSteps(a, b).run(program);
  }

  /** Testing two texts for anagrams, over the alphabet of their own symbols. */
  public static Steps anagrams(Anagrams method, String a, String b) {
    return new AnagramSteps(method, a, b).run();
  }

  /** Rotating a copy of an array left by m. The answer is the rotated array, as text. */
  public static Steps rotation(Rotation method, int[] array, int m) {
    return new RotationSteps(method, array).run(m);
  }

  /** One row for each step. */
  public Table table() {
    return table.copy();
  }

  /** What the algorithm answered. */
  public Object answer() {
    return answer;
  }

  /** The first thousand steps, in words and pictures. */
  public List<Moment> moments() {
    return moments;
  }

  /** The methods that ran, each as {@code Class.method}. */
  public List<String> source() {
    return source;
  }

  /** The answer, in a sentence. */
  @Override
  public String toString() {
    return summary;
  }
}
