import { expect, test } from "bun:test";
import { ARCHETYPES } from "../../../src/engine/write/archetypes.ts";
import { classifyArchetype } from "../../../src/engine/write/classify-archetype.ts";

test.each(ARCHETYPES.map(({ id, example }) => [id, example]))("the example of %s is classed as it", (id, example) => {
  expect(classifyArchetype(example)).toBe(id);
});

test("case, curly quotes and other languages are classed too", () => {
  expect(classifyArchetype("DON’T sign that lease yet")).toBe("warning");
  expect(classifyArchetype("¿Por qué es tan cara la luz?")).toBe("question");
  expect(classifyArchetype("盆栽は外で育てます")).toBe("bold_claim");
});
