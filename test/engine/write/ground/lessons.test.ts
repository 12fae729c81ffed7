import { expect, test } from "bun:test";
import { groundedDrafts } from "../../../../src/engine/write/ground/grounded-drafts.ts";

const lessonsOf = (topic, fact) =>
  groundedDrafts({ topic, facts: [fact], platform: "linkedin", count: 5 })
    .map(({ text }) => text)
    .filter((text) => /taught/.test(text));

test.each([
  ["roof repairs", "We inspected 70 attics last year", "What inspecting 70 attics taught us about roof repairs."],
  ["how to sell pottery", "I had a $12 mug that nobody bought", "What a $12 mug taught me about selling pottery."],
])("on %p, %p is offered as a lesson", (topic, fact, line) => {
  expect(lessonsOf(topic, fact)).toContain(line);
});

test.each([
  ["tents", "I didn't return 6 tents"],
  ["tents", "My neighbour returned 6 tents"],
  ["tents", "I bought a tent in 2019"],
])("on %p, %p teaches nothing", (topic, fact) => {
  expect(lessonsOf(topic, fact)).toEqual([]);
});
