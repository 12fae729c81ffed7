import { expect, test } from "bun:test";
import { shippedWeights } from "../../../../src/engine/score/weights.ts";
import { readRoles, shippedModels } from "../../../../src/engine/write/ground/read-roles.ts";

const pointsOf = (sentences) =>
  readRoles({ topic: "tuning pianos", sentences, spoken: true }).map(({ point }) => point);
const ROUTINE = [
  "Morning, all, I'm parked outside the first job.",
  "I do about 4 pianos a day, mostly uprights.",
  "It takes 90 minutes or so, and I bring my own stool.",
  "Keep yours away from the radiator if you can.",
  "Right, I'd better go and knock.",
];

test.each([1, 3, 4])("a best line with no figure is found at place %d among dull figures", (at) => {
  const line = "One widow pays me every spring to tune a piano that nobody has played since her husband died.";
  const points = pointsOf(ROUTINE.toSpliced(at, 0, line));
  expect(points.indexOf(Math.max(...points))).toBe(at);
});

test("small talk has no likely best line", () => {
  expect(Math.max(...pointsOf(ROUTINE))).toBeLessThan(0.2);
});

test("the models were trained with the scorer's own lexicon", () => {
  const sizes = Object.values(shippedModels()).flatMap(({ lexical }) => lexical.map(({ weights }) => weights.length));
  expect(new Set(sizes)).toEqual(new Set([shippedWeights().lexicon.keys.length]));
});
