import { describe, expect, test } from "bun:test";
import { readStatement } from "../../../../src/engine/write/sentence/read-statement.ts";
import { readWords } from "../../../../src/engine/write/sentence/read-words.ts";
import { say } from "../../../../src/engine/write/sentence/words.ts";

const read = (text) => readStatement(readWords(text));

describe("the subject and verb", () => {
  test.each([
    ["Oak floors scratch easily.", "oak floors", "scratch"],
    ["Lemon juice removes rust stains in minutes.", "lemon juice", "remove"],
    ["Skipping the warm-up costs you a rep.", "skipping the warm-up", "cost"],
    ["The best plumber I ever hired charged the least.", "the best plumber I ever hired", "charge"],
    ["The label printed on the jar is wrong.", "the label printed on the jar", "be"],
    ["The biggest mistake new cooks make is crowding the pan.", "the biggest mistake new cooks make", "be"],
    ["Nine out of ten resolutions fail by March.", "nine out of ten resolutions", "fail"],
    ["Rest alone usually doesn't fix it.", "rest alone", "fix"],
    ["Water the roots.", "", "water"],
  ])("of %p", (text, subject, verb) => {
    const { main } = read(text);
    expect([say(main.subject), main.verb.base]).toEqual([subject, verb]);
  });

  test.each(["Budget travel tips", "Some rice tips.", "The truth about fasting"])("are not found in %p", (text) => {
    expect(read(text)).toBeUndefined();
  });
});

describe("a link", () => {
  test.each([
    ["Your tea is bitter because the water boiled.", "because", "the water boiled"],
    ["I stopped snacking before noon and my energy rose.", "and", "my energy rose"],
    ["If the dough tears, let it rest.", "if", "the dough tears"],
    ["We hired a cleaner and saved six hours.", "and", "saved six hours"],
  ])("parts %p", (text, link, second) => {
    const statement = read(text);
    expect([statement.link, say(statement.second.words)]).toEqual([link, second]);
  });

  test.each(["I bought eggs and dried beans.", "They said it failed because we rushed."])(
    "does not part %p",
    (text) => {
      expect(read(text).second).toBeUndefined();
    },
  );
});

test("a verb that looks the same in the past takes its tense from the rest of the sentence", () => {
  expect(read("I cut my own hair.").main.tense).toBe("unclear");
  expect(read("I cut my own hair and nobody noticed.").main.tense).toBe("past");
});

test("words are cased as they would stand inside a sentence", () => {
  const cased = (text) => say(readWords(text));
  expect(cased("Steak needs salt.")).toBe("steak needs salt");
  expect(cased("Lisbon is hilly.")).toBe("Lisbon is hilly");
  expect(cased("Why I Left Paris After One Winter")).toBe("why I left Paris after one winter");
  expect(cased("we had 4 no-shows in march")).toBe("we had 4 no-shows in March");
});
