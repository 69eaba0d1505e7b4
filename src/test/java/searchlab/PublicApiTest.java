package searchlab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import searchlab.view.Show;

/** Holds what docs/library.md promises: a line of promised.txt, once released, must stay true. */
class PublicApiTest {
  private static final Path CLASSES = Path.of("target/classes");
  private static final Path PROMISED = Path.of("src/test/resources/searchlab/promised.txt");
  private static final String SOURCE = "Show.source ";
  private static final Pattern SOURCE_CALL = Pattern.compile("Show\\.source\\([^)]*");
  private static final Pattern SOURCE_NAME = Pattern.compile("\\\\\"([\\w.]+)");
  private static final Set<String> SAYS_NOTHING_NEW =
      Set.of("toString", "equals", "hashCode", "values", "valueOf", "fillInStackTrace");

  private static final Set<String> SIGNATURES = new TreeSet<>();
  private static List<String> promised;

  @BeforeAll
  static void readBoth() throws IOException, ClassNotFoundException {
    promised = Files.readAllLines(PROMISED, UTF_8);
    Files.readAllLines(Path.of("notebooks/setup.jshell")).stream()
        .map(String::strip)
        .filter(line -> line.startsWith("import "))
        .forEach(line -> SIGNATURES.add("setup.jshell: " + line.substring(0, line.indexOf(';'))));
    for (Path file : files(CLASSES, ".class")) {
      String name = CLASSES.relativize(file).toString().replaceAll("[/\\\\]", ".");
      if (!name.contains(".internal.")) {
        describe(
            Class.forName(name.replace(".class", ""), false, PublicApiTest.class.getClassLoader()));
      }
    }
  }

  @Test
  void whatWasPromisedIsStillThere() {
    List<String> members = promised.stream().filter(line -> !line.startsWith(SOURCE)).toList();
    assertEquals("", linesOf(members, SIGNATURES), "These were promised and are gone.");
  }

  @Test
  void nothingIsPublicByAccident() {
    assertEquals("", linesOf(SIGNATURES, promised), "Hide these, or add them to " + PROMISED);
  }

  @Test
  void noPublicSignatureNamesAnInternalType() {
    assertEquals(List.of(), SIGNATURES.stream().filter(s -> s.contains("internal.")).toList());
  }

  /** Learners' copies of the lessons name methods that are not public. */
  @Test
  void theSourceThatLessonsHaveShownIsStillThere() throws IOException {
    for (String line : promised.stream().filter(line -> line.startsWith(SOURCE)).toList()) {
      String name = line.substring(SOURCE.length());
      assertTrue(Show.source(name).text().contains(name.substring(name.indexOf('.') + 1) + "("));
    }
    Set<String> shown = new TreeSet<>();
    for (Path notebook : files(Path.of("notebooks"), ".ipynb")) {
      SOURCE_CALL
          .matcher(Files.readString(notebook))
          .results()
          .flatMap(call -> SOURCE_NAME.matcher(call.group()).results())
          .forEach(name -> shown.add(SOURCE + name.group(1)));
    }
    assertTrue(shown.contains(SOURCE + "BreadthFirst.search"));
    assertEquals("", linesOf(shown, promised), "Add these to " + PROMISED);
  }

  private static String linesOf(Collection<String> lines, Collection<String> except) {
    return String.join("\n", lines.stream().filter(line -> !except.contains(line)).toList());
  }

  private static List<Path> files(Path folder, String ending) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> file.toString().endsWith(ending))
          .filter(file -> !file.toString().contains(".ipynb_checkpoints"))
          .toList();
    }
  }

  private static void describe(Class<?> type) {
    for (Class<?> outer = type; outer != null; outer = outer.getEnclosingClass()) {
      if (!Modifier.isPublic(outer.getModifiers())) {
        return;
      }
    }
    String name = type.getName().substring("searchlab.".length());
    SIGNATURES.add(name);
    Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .filter(parent -> parent != Object.class)
        .forEach(parent -> SIGNATURES.add(name + " is " + brief(parent.getTypeName())));
    List<Member> members = new ArrayList<>(List.of(type.getDeclaredMethods()));
    members.addAll(List.of(type.getDeclaredConstructors()));
    members.addAll(List.of(type.getDeclaredFields()));
    members.removeIf(
        member ->
            !Modifier.isPublic(member.getModifiers())
                || member.isSynthetic()
                || SAYS_NOTHING_NEW.contains(member.getName()));
    for (Member member : members) {
      String text = signature(member).replace(type.getName() + ".", "");
      SIGNATURES.add(name + ": " + brief(text).replaceAll("public |synchronized ", ""));
    }
  }

  private static String signature(Member member) {
    if (member instanceof Method method) {
      return method.toGenericString();
    }
    return member instanceof Field field
        ? field.toGenericString()
        : ((Constructor<?>) member).toGenericString();
  }

  /** Leaves out packages, but for the word "internal". */
  private static String brief(String text) {
    return text.replaceAll("\\b(?!internal\\.)[a-z]+\\.(?=\\w)", "");
  }
}
