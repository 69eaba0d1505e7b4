package searchlab.sequence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpacedTextTest {
  @Test
  void onlyTheFaultyProgramIsWrongAndOn980Pairs() {
    List<String> texts = new ArrayList<>(List.of(""));
    for (int i = 0; texts.get(i).length() < 4; i++) {
      texts.addAll(List.of(texts.get(i) + "a", texts.get(i) + "b", texts.get(i) + " "));
    }
    assertEquals(14_641, texts.size() * texts.size());
    int wrong = 0;
    for (String a : texts) {
      for (String b : texts) {
        boolean equal = a.replace(" ", "").equals(b.replace(" ", ""));
        assertEquals(equal, SpacedText.MENDED.equal(a, b), a + "|" + b);
        assertEquals(equal, SpacedText.SYMMETRIC.equal(a, b), a + "|" + b);
        wrong += SpacedText.FAULTY.equal(a, b) == equal ? 0 : 1;
      }
    }
    assertEquals(980, wrong);
  }

  @Test
  void theFaultIsOneSided() {
    assertTrue(SpacedText.FAULTY.equal("ab", "a"));
    assertFalse(SpacedText.FAULTY.equal("a", "ab"));
  }

  @Test
  void aCharacterIsACodePointAndOnlyASpaceIsASpace() {
    assertTrue(SpacedText.FAULTY.equal("a😀", "a"), "one character too many, as in the fault");
    assertTrue(SpacedText.SYMMETRIC.equal("😀 я", " 😀я"));
    assertFalse(SpacedText.SYMMETRIC.equal("a\tb", "ab"));
  }
}
