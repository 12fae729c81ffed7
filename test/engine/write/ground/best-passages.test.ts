import { expect, test } from "bun:test";
import { bestPassages } from "../../../../src/engine/write/ground/best-passages.ts";

const filler = (count) =>
  Array.from({ length: count }, (_, at) => `We did the usual things on stop ${"x".repeat(at + 1)}.`).join(" ");

test("the striking sentence is kept in its own words, beside its neighbour, within the budget", () => {
  const script = `Hi everyone. ${filler(20)} I checked the meter. One dripping tap cost us ninety dollars a month. ${filler(20)}`;
  const passages = bestPassages(script, "water bills", 130);
  expect(passages.join("\n")).toContain("I checked the meter. One dripping tap cost us ninety dollars a month.");
  expect(passages.join("\n").length).toBeLessThanOrEqual(130);
});

test("a script that fits comes back whole and in order", () => {
  expect(bestPassages("First we mix. Then we pay $5. Then we bake.", "bread", 500)).toEqual([
    "First we mix. Then we pay $5. Then we bake.",
  ]);
});

test.each([
  ["Hola a todos. Hoy hablo de la compra. Tirábamos 94 euros de comida al mes. Y nada, eso es todo.", 45, "94 euros"],
  ["こんにちは。今日は盆栽の話です。この松は1,500円の苗でした。ではまた。", 16, "1,500円"],
])("figures find the passage in any language", (script, budget, figure) => {
  expect(bestPassages(script, "", budget)).toEqual([expect.stringContaining(figure)]);
});

test("text with no sentence ends still yields something within the budget", () => {
  const passages = bestPassages("word ".repeat(4000), "word", 100);
  expect(passages.length).toBeGreaterThan(0);
  expect(passages.join("\n").length).toBeLessThanOrEqual(100);
});
