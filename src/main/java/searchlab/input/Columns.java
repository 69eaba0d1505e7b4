package searchlab.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Picks three columns out of a table, by the names in its header or else by their order. */
final class Columns {
  private static final int LINES_SAMPLED = 200;

  /**
   * A column to find.
   *
   * @param name what messages call it, and the heading that settles any doubt
   * @param headings a pattern for the other words that may head it
   */
  record Column(String name, String headings, boolean isNumber) {}

  private record Line(Span whole, List<Span> fields) {
    Span field(int index) {
      return index < fields.size() ? fields.get(index) : whole.end();
    }

    long numbers() {
      return fields.stream().filter(field -> Decimals.isNumber(field.text())).count();
    }
  }

  private final TextFile file;
  private final List<Column> wanted;
  private final Separator separator;
  private final List<Line> lines = new ArrayList<>();
  private Line header;
  private List<Integer> picked;

  /** Reads a table of at most this many rows. */
  Columns(TextFile file, List<Column> wanted, int mostRows) {
    this.file = file;
    this.wanted = wanted;
    List<Span> inked = file.lines().stream().filter(line -> !isBlankOrRule(line)).toList();
    if (inked.size() > mostRows) {
      throw file.error("it has more than " + Words.count(mostRows, "row") + ", the most allowed.");
    }
    this.separator =
        List.of(Separator.values()).stream()
            .max(Comparator.comparingLong(separator -> rowsSplitBy(separator, inked)))
            .orElseThrow();
    Function<Span, List<Span>> splitter = separator.splitter(file);
    for (Span line : inked) {
      List<Span> fields = new ArrayList<>(splitter.apply(line));
      while (!fields.isEmpty() && fields.get(fields.size() - 1).isBlank()) {
        fields.remove(fields.size() - 1);
      }
      lines.add(new Line(line, fields));
    }
  }

  private static boolean isBlankOrRule(Span line) {
    return Separator.isBare(line) || line.text().matches("[-=+|: ]++");
  }

  /** Two for each line that splits into a row, and one if it merely has the separator. */
  private long rowsSplitBy(Separator separator, List<Span> inked) {
    Function<Span, List<Span>> splitter = separator.splitter(file);
    long score = 0;
    for (Span span : inked.subList(0, Math.min(inked.size(), LINES_SAMPLED))) {
      Line line = new Line(span, separator.isIn(span) ? splitter.apply(span) : List.of());
      score += isRow(line) ? 2 : line.fields().size() > 1 && separator != Separator.SPACE ? 1 : 0;
    }
    return score;
  }

  private boolean isRow(Line line) {
    return line.fields().stream().filter(field -> !field.isBlank()).count() >= wanted.size()
        && line.numbers() >= wanted.stream().filter(Column::isNumber).count();
  }

  Separator separator() {
    return separator;
  }

  /** The wanted fields of each row, in the order of the wanted columns. */
  List<List<Span>> rows() {
    int first = firstRow();
    int last = lines.size();
    while (last > first + 1 && isFootnote(lines.get(last - 1))) {
      file.passOver(lines.get(--last).whole());
    }
    List<Line> body = lines.subList(first, last).stream().filter(this::isNoComment).toList();
    if (picked == null) {
      picked = byOrder(lines.get(first));
    }
    int width =
        Math.max(
            header == null ? 0 : header.fields().size(),
            picked.stream().max(Integer::compare).orElseThrow() + 1);
    List<List<Span>> rows = new ArrayList<>();
    for (Line line : body) {
      if (line.fields().size() > width) {
        throw file.error(
            line.field(width),
            "this row has %s fields, not %s. Put quotes round a value that has %s in it."
                .formatted(line.fields().size(), width, separator));
      }
      rows.add(picked.stream().map(line::field).toList());
    }
    describe();
    return rows;
  }

  private boolean isNoComment(Line line) {
    boolean isComment = line.whole().text().matches("\\s*+(#|//) .*+");
    if (isComment) {
      file.passOver(line.whole());
    }
    return !isComment;
  }

  /** Finds the header, passes over the titles, and gives the index of the first row of data. */
  private int firstRow() {
    int first = 0;
    for (int i = 0; i < Math.min(lines.size(), LINES_SAMPLED) && header == null; i++) {
      picked = byName(lines.get(i));
      header = picked == null ? null : lines.get(i);
      first = picked == null ? 0 : i + 1;
      if (header == null && i > 0 && isRow(lines.get(i)) && isRow(lines.get(i - 1))) {
        break;
      }
    }
    while (first < lines.size() && isAboveTheData(first)) {
      first++;
    }
    if (header == null && first > 0 && first < lines.size()) {
      Line above = lines.get(first - 1);
      header =
          above.numbers() == 0 && above.fields().size() == lines.get(first).fields().size()
              ? above
              : null;
    }
    lines.subList(0, first).stream()
        .filter(line -> !line.equals(header))
        .forEach(line -> file.passOver(line.whole()));
    if (first == lines.size()) {
      throw file.lacks("there is no row of " + names() + " in it.");
    }
    return first;
  }

  private boolean isAboveTheData(int index) {
    Line line = lines.get(index);
    if (line.whole().text().matches("\\s*+(#|//) .*+")) {
      return true;
    }
    if (header != null) { // only a row of units may stand between
      return line.numbers() == 0
          && line.fields().stream().filter(f -> f.text().matches("\\p{L}.*+")).count() <= 1
          && !sharesAName(index);
    }
    if (isRow(line)) { // as "Romania roads 2024" would be
      boolean standsApart =
          index + 1 < lines.size() && lines.get(index + 1).whole().line() > line.whole().line() + 1;
      return separator == Separator.SPACE
          && index == 0
          && standsApart
          && wanted.get(1).name().equals("to")
          && !sharesAName(index);
    }
    // A first row with a broken number must not pass for a header.
    boolean isBroken =
        line.fields().size() == wanted.size()
            && line.field(wanted.size() - 1)
                .text()
                .matches("(?i)nan|n/?a|-?inf.*+|#.*+|[-?]|.*\\d.*");
    return !(isBroken && separator != Separator.SPACE) && !sharesAName(index);
  }

  private boolean sharesAName(int index) {
    Set<String> names = new HashSet<>();
    lines.get(index).fields().forEach(field -> names.add(field.text()));
    names.removeIf(name -> name.isEmpty() || Decimals.isNumber(name));
    int most = separator == Separator.SPACE ? wanted.size() : Integer.MAX_VALUE;
    return lines.get(index).fields().size() <= most
        && lines.get(index).fields().size() > 1
        && lines.stream()
            .skip(index + 1L)
            .filter(this::isRow)
            .anyMatch(line -> line.fields().stream().anyMatch(f -> names.contains(f.text())));
  }

  private boolean isFootnote(Line line) {
    List<Span> inked = line.fields().stream().filter(field -> !field.isBlank()).toList();
    boolean isTotal = !inked.isEmpty() && inked.get(0).text().matches("(?i)(total|sum)s?:?");
    return isTotal ? !isRow(line) : inked.size() == 1 && inked.get(0).text().matches("\\D++ .*+");
  }

  /** Where each wanted column is, if this line names them all; otherwise null. */
  private List<Integer> byName(Line line) {
    List<List<Integer>> found = new ArrayList<>();
    for (Column column : wanted) {
      List<Integer> exact = headed(line, column.name());
      found.add(exact.isEmpty() ? headed(line, column.headings()) : exact);
    }
    // The name of one column may be a word that we do not know, if no other column is left.
    List<Integer> rest =
        IntStream.range(0, line.fields().size())
            .filter(i -> !line.field(i).isBlank() && found.stream().noneMatch(f -> f.contains(i)))
            .boxed()
            .toList();
    if (found.stream().filter(List::isEmpty).count() == 1
        && rest.size() == 1
        && line.numbers() == 0) {
      found.replaceAll(indexes -> indexes.isEmpty() ? rest : indexes);
    }
    if (found.stream().anyMatch(List::isEmpty) || line.numbers() > 0) {
      return null;
    }
    for (int i = 0; i < wanted.size(); i++) {
      if (found.get(i).size() > 1) {
        Span second = line.field(found.get(i).get(1));
        throw file.error(
            second,
            "either %s or %s could be the column to read. Head just one of them \"%s\"."
                .formatted(
                    line.field(found.get(i).get(0)).quoted(),
                    second.quoted(),
                    wanted.get(i).name()));
      }
    }
    List<Integer> indexes = found.stream().map(list -> list.get(0)).toList();
    return Set.copyOf(indexes).size() == wanted.size() ? indexes : null;
  }

  private static List<Integer> headed(Line line, String words) {
    String heading = "\\W*+(" + words + ")([\\W_].*+)?";
    return IntStream.range(0, line.fields().size())
        .filter(i -> line.field(i).text().toLowerCase(Locale.ROOT).matches(heading))
        .boxed()
        .toList();
  }

  /** Names in order and numbers in order, if there are just enough of each; or left to right. */
  private List<Integer> byOrder(Line row) {
    List<Integer> inked =
        IntStream.range(0, row.fields().size())
            .filter(i -> !row.field(i).isBlank())
            .boxed()
            .toList();
    if (inked.size() > wanted.size()) {
      throw file.error(
          row.field(inked.get(wanted.size())),
          "this row has %s fields. Put quotes round a value that has %s in it, or add a header that names %s."
              .formatted(inked.size(), separator, names()));
    }
    if (inked.size() < wanted.size()) {
      return IntStream.range(0, wanted.size()).boxed().toList();
    }
    List<Integer> numbers = new ArrayList<>(inked);
    numbers.removeIf(
        i ->
            !lines.stream()
                .filter(this::isRow)
                .allMatch(line -> Decimals.isNumber(line.field(i).text())));
    List<Integer> names = new ArrayList<>(inked);
    names.removeAll(numbers);
    if (numbers.size() != wanted.stream().filter(Column::isNumber).count()) {
      return inked;
    }
    return wanted.stream().map(column -> (column.isNumber() ? numbers : names).remove(0)).toList();
  }

  private String names() {
    return Words.list(wanted.stream().map(Column::name).toList());
  }

  private void describe() {
    List<String> roles = new ArrayList<>();
    for (int i = 0; i < wanted.size(); i++) {
      int index = picked.get(i);
      String heading = header == null ? "field " + (index + 1) : header.field(index).quoted();
      roles.add(wanted.get(i).name() + " is " + heading);
    }
    file.note(
        "Fields are split by %s, with %s: %s."
            .formatted(
                separator,
                header == null ? "no header" : "a header on line " + header.whole().line(),
                Words.list(roles)));
    if (header != null) {
      List<String> others =
          IntStream.range(0, header.fields().size())
              .filter(i -> !picked.contains(i) && !header.field(i).isBlank())
              .mapToObj(i -> header.field(i).quoted())
              .toList();
      if (!others.isEmpty()) {
        file.note("Passed over the fields headed " + Words.list(others) + ".");
      }
    }
  }
}
