import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { markWords } from "../../public/hooks/mark-words.ts";

const moved = (quote, points, dimension = "pull") => ({ quote, points, dimension });
const marked = (text, attribution) => markWords(text, attribution).filter(({ points }) => points !== undefined);

test("a word is marked where it stands alone, with its dimensions summed", () => {
  const attribution = [moved("rise", 9), moved("rise", -4, "freshness")];
  expect(marked("A surprise rise", attribution)).toEqual([{ start: 11, text: "rise", points: 5 }]);
});

test("the stronger of two that overlap is marked", () => {
  const attribution = [moved("guys", 5), moved("Hey guys", -30)];
  expect(marked("Hey guys, bread", attribution)).toEqual([{ start: 0, text: "Hey guys", points: -30 }]);
});

test("tiny words, tiny movements, the whole line and absent words are not marked", () => {
  const attribution = [moved("A", 20), moved("cold", 0.4), moved("A cold oven", -20), moved("stove", 20)];
  expect(marked("A cold oven.", attribution)).toEqual([]);
});

test("the stretches always spell the line", () => {
  const cuts = fc.array(fc.tuple(fc.nat(30), fc.nat(12), fc.integer({ min: -40, max: 40 })));
  const spellsTheLine = fc.property(fc.string({ minLength: 3, size: "medium" }), cuts, (text, all) => {
    const attribution = all.map(([from, length, points]) => moved(text.slice(from, from + length), points));
    expect(
      markWords(text, attribution)
        .map((stretch) => stretch.text)
        .join(""),
    ).toBe(text);
  });
  fc.assert(spellsTheLine, { seed: 1 });
});
