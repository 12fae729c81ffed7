import { expect, test } from "bun:test";
import { readTokens } from "../../../../src/engine/write/overlay/read-tokens.ts";
import { shape } from "../../../../src/engine/write/overlay/shape.ts";

const words = readTokens("We bought about 40 old chairs, then sold them for $9 a week.", "");

test("a figure is one token with its hedge and its rate", () => {
  expect(words.map(({ text }) => text)).toEqual(expect.arrayContaining(["about 40", "$9 a week"]));
});

test.each([
  ["SUBJECT buy NUM", 0, 3],
  ["_{1,2} NUM _ PLURAL , then", 0, 6],
  ["… (sell|give) OBJECT", 0, 8],
  ["PLURAL , / then VERB", 5, 2],
  ["PLURAL / then", 5, 0],
  ["_+ OBJECT", 0, 0],
])("%p from word %p covers %p words", (pattern, at, length) => {
  expect(shape(pattern).length(words, at)).toBe(length);
});
