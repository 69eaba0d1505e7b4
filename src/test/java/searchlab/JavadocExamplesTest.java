package searchlab;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the examples of the Javadoc and of the library's manual in JShell. A line {@code expression;
 * // => text} claims that the expression is written as that text.
 */
class JavadocExamplesTest {
  private static final Path SOURCES = Path.of("src/main/java/searchlab");
  private static final Path MANUAL = Path.of("docs/library.md");
  private static final Pattern IN_JAVADOC = Pattern.compile("(?s)<pre>\\{@code\\R(.*?)}</pre>");
  private static final Pattern IN_MARKDOWN = Pattern.compile("(?s)```java\\R(.*?)```");
  private static final Pattern CLAIM = Pattern.compile("(?s)(.*); +// => (.*)");

  private static JShell shell;

  @BeforeAll
  static void startShell() throws IOException {
    shell = JShell.builder().executionEngine("local").build();
    shell.addToClasspath(System.getProperty("java.class.path"));
    List<String> imports =
        new ArrayList<>(
            List.of(
                "java.util.*",
                "java.util.function.*",
                "java.util.stream.*",
                "java.nio.file.*",
                "tech.tablesaw.api.*",
                "searchlab.search.Observer",
                "static searchlab.notebook.Live.*",
                "static org.junit.jupiter.api.Assertions.assertEquals"));
    try (Stream<Path> packages = Files.list(SOURCES)) {
      packages
          .filter(folder -> !folder.endsWith("internal"))
          .forEach(folder -> imports.add("searchlab." + folder.getFileName() + ".*"));
    }
    evaluate(imports.stream().map(name -> "import " + name + ";").collect(joining("\n")));
  }

  @AfterAll
  static void closeShell() {
    shell.close();
  }

  @TestFactory
  List<DynamicTest> examples() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        String text = Files.readString(file).replaceAll("(?m)^ *\\* ?", "");
        IN_JAVADOC.matcher(text).results().forEach(m -> tests.add(test(file, m.group(1))));
      }
    }
    assertFalse(tests.isEmpty());
    IN_MARKDOWN
        .matcher(Files.readString(MANUAL))
        .results()
        .forEach(m -> tests.add(test(MANUAL, m.group(1))));
    return tests;
  }

  @Test
  void aFalseClaimAnErrorAndAnExceptionAreNoticed() {
    for (String example : List.of("1 + 1; // => 3", "int n = \"\";", "List.of().get(0);")) {
      assertThrows(AssertionError.class, () -> run("a test", example), example);
    }
  }

  private static DynamicTest test(Path file, String example) {
    String place = file.getFileName().toString();
    return dynamicTest(place, () -> run(place, example));
  }

  /** An example runs as one block: that compiles once, and leaves no names to the next. */
  private static void run(String place, String example) {
    StringBuilder block = new StringBuilder("{\n");
    String statement = "";
    for (String line : example.lines().toList()) {
      statement += line + "\n";
      if (shell.sourceCodeAnalysis().analyzeCompletion(statement).completeness().isComplete()
          && line.matches(".*[;}] *(//.*)?")) {
        Matcher claim = CLAIM.matcher(statement.strip());
        block.append(
            claim.matches()
                ? "assertEquals(%s, String.valueOf((Object) (%s)), %s);\n"
                    .formatted(literal(claim.group(2)), claim.group(1), literal(place))
                : statement);
        statement = "";
      }
    }
    assertEquals("", statement.strip(), place + " ends in the middle of a statement");
    evaluate(block + "}");
  }

  private static String literal(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  private static void evaluate(String source) {
    SnippetEvent event = shell.eval(source).get(0);
    assertTrue(
        event.status() == Snippet.Status.VALID,
        () ->
            source
                + shell.diagnostics(event.snippet()).map(d -> d.getMessage(Locale.ROOT)).toList());
    assertNull(event.exception(), source);
  }
}
