import { expect, test } from "bun:test";
import { ARCHETYPES } from "../../../src/engine/write/archetypes.ts";
import { KINDS } from "../../../src/engine/write/kinds/all-kinds.ts";
import { FIELDS } from "../../../src/engine/write/kinds/fields.ts";
import { HARDSHIPS } from "../../../src/engine/write/kinds/hardships.ts";
import { listed } from "../../../src/engine/write/kinds/lexicon.ts";
import * as claims from "../../../src/engine/write/patterns/claims.ts";
import * as comparisons from "../../../src/engine/write/patterns/comparisons.ts";
import * as explanations from "../../../src/engine/write/patterns/explanations.ts";
import { fill, overlayOf } from "../../../src/engine/write/patterns/fill-pattern.ts";
import * as gentle from "../../../src/engine/write/patterns/gentle.ts";
import * as keywords from "../../../src/engine/write/patterns/keywords.ts";
import * as lists from "../../../src/engine/write/patterns/lists.ts";
import * as nounFrames from "../../../src/engine/write/patterns/noun-frames.ts";
import { parsePatterns } from "../../../src/engine/write/patterns/parse-patterns.ts";
import * as problems from "../../../src/engine/write/patterns/problems.ts";
import * as questions from "../../../src/engine/write/patterns/questions.ts";
import * as stories from "../../../src/engine/write/patterns/stories.ts";
import * as subjects from "../../../src/engine/write/patterns/subjects.ts";

const exported = [
  claims,
  comparisons,
  explanations,
  gentle,
  keywords,
  lists,
  nounFrames,
  problems,
  questions,
  stories,
  subjects,
].flatMap(Object.values);
const patterns = [...KINDS, ...Object.values(FIELDS), ...HARDSHIPS, ...exported.flat()]
  .flatMap((set) => (typeof set === "string" ? set : [set.patterns ?? [], set.family ?? [], set.parts ?? []].flat()))
  .flatMap((text) => text.trim().split("\n"))
  .filter(Boolean);

function fillPattern(row, slots) {
  const [pattern] = parsePatterns(row);
  const text = fill(pattern.line, slots);
  return text && { text, overlay: overlayOf(pattern, slots) };
}

test("every pattern has a known archetype, a whole line and an overlay that can fit", () => {
  const ids = ARCHETYPES.map(({ id }) => id);
  const malformed = patterns.filter((pattern) => {
    const [archetype, line, overlay = "{caption}", ...extra] = pattern.split(" | ");
    return (
      !ids.includes(archetype) ||
      !/[.?]"?$/.test(line) ||
      !/^\{\w+\}\??$|^\S+( \S+){1,6}$/.test(overlay) ||
      extra.length > 0
    );
  });
  expect(patterns.length).toBeGreaterThan(1000);
  expect(malformed).toEqual([]);
});

test("no pattern has a figure or cites a study", () => {
  expect(patterns.filter((pattern) => /\d|%|percent|\b(studies|research shows|scientists)\b/i.test(pattern))).toEqual(
    [],
  );
});

test("no term or action belongs to two kinds", () => {
  const terms = KINDS.flatMap((kind) =>
    [kind.countable, kind.uncountable, kind.names].flatMap(listed).map((term) => term.replace("~", `${kind.field}~`)),
  );
  const actions = KINDS.flatMap((kind) => listed(kind.actions));
  for (const entries of [terms, actions]) {
    const keys = entries.map((entry) => entry.toLowerCase().replace(/^the /, "").replaceAll("-", " "));
    expect(keys.filter((key, at) => keys.indexOf(key) < at)).toEqual([]);
  }
});

test("a verb agrees with its slot, and an article with the sound after it", () => {
  const pattern = "question | [Is|Are] {x} worth a {cost}? | worth it?";
  expect(fillPattern(pattern, { x: { text: "e-bikes", plural: true }, cost: "hour" }).text).toBe(
    "Are e-bikes worth an hour?",
  );
  expect(fillPattern(pattern, { x: { text: "yoga", plural: false }, cost: "euro" }).text).toBe("Is yoga worth a euro?");
});

test("a pattern is left out when it lacks a slot or would repeat the topic's word", () => {
  expect(fillPattern("warning | Before you buy {x}, wait. | wait first", {})).toBeUndefined();
  expect(fillPattern("warning | Before you buy {x}, wait. | wait first", { x: "buying guides" })).toBeUndefined();
});

test("the overlay names the subject only where it stays within seven words", () => {
  const overlay = (label) => fillPattern("warning | Wait on {x}. | read the back first", { x: "it", label }).overlay;
  expect(overlay("olive oil")).toBe("Olive oil: read the back first");
  expect(overlay("extra virgin olive oil")).toBeUndefined();
});

test("an overlay falls back to a shorter name, and then to the topic", () => {
  const overlay = (template, slots) => fillPattern(`warning | Wait. | ${template}`, slots).overlay;
  const label = "cold pressed virgin olive oil";
  expect(overlay("read the back first", { label, shortLabel: "olive oil" })).toBe("Olive oil: read the back first");
  expect(overlay("look again", { caption: "nobody reads your FAQ" })).toBe("Nobody reads your FAQ");
  expect(overlay("{label}: think it over", { label, caption: label })).toBe("Cold pressed virgin olive oil");
});

test("a point never stands without its subject", () => {
  const slots = { claim: "nobody reads the second page of your FAQ" };
  expect(fillPattern("warning | {claim}. | {claim}. Hear me out first", slots).overlay).toBeUndefined();
});

test("patterns after an empty line are spares", () => {
  expect(parsePatterns("list | One.\n\nlist | Two.").map(({ isSpare }) => isSpare)).toEqual([false, true]);
});
