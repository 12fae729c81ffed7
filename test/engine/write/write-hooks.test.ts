import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { ARCHETYPES } from "../../../src/engine/write/archetypes.ts";
import { writeHooks } from "../../../src/engine/write/write-hooks.ts";

const write = (topic, brief = {}, options = {}) =>
  writeHooks({ topic, platform: "tiktok", count: 5, ...brief }, { seed: 1, ...options });
const texts = ({ hooks }) => hooks.map(({ text }) => text);

const TOPICS = [
  "magnesium",
  "quillwork baskets",
  "a water heater",
  "Salesforce",
  "growing garlic",
  "how to ask for a raise",
  "Is a gap year worth it?",
  "why do my feet hurt in the morning",
  "Most meetings could be emails",
  "I deleted Instagram for a year",
  "renting vs buying",
  "6 mistakes new landlords make",
  "bakery, permits, rent",
  "meal prep 4 beginers #fyp 😭",
  "grief",
];

describe.each(TOPICS)("%s", (topic) => {
  test("5 hooks have 4 archetypes, come best first and claim nothing", () => {
    const { hooks } = write(topic);
    const totals = hooks.map(({ score }) => score.total);
    expect(hooks).toHaveLength(5);
    expect(new Set(hooks.map(({ archetype }) => archetype)).size).toBeGreaterThanOrEqual(4);
    expect(totals).toEqual(totals.toSorted((a, b) => b - a));
    for (const { claimType } of hooks) expect(["none", "opinion"]).toContain(claimType);
  });

  test("25 hooks open in many ways, and each has an overlay of 2 to 7 words", () => {
    const { hooks } = write(topic, { count: 25 });
    expect(hooks).toHaveLength(25);
    expect(new Set(hooks.map(({ text }) => text.split(" ", 2).join())).size).toBeGreaterThanOrEqual(12);
    for (const { overlay } of hooks) expect(overlay).toMatch(/^\S+( \S+){1,6}$/);
  });
});

test("the same seed gives the same lines, and another seed gives others", () => {
  expect(write("magnesium")).toEqual(write("magnesium"));
  expect(texts(write("magnesium", {}, { seed: 2 }))).not.toEqual(texts(write("magnesium")));
});

test("repeated calls give new lines until none is left, then say so", () => {
  const exclude = new Set();
  const brief = { count: 10, audience: "runners" };
  let written = write("magnesium", brief, { exclude });
  while (written.hooks.length === 10) {
    for (const text of texts(written)) exclude.add(text);
    written = write("magnesium", brief, { exclude });
    expect(texts(written).filter((text) => exclude.has(text))).toEqual([]);
  }
  const unaddressed = new Set([...exclude].map((text) => text.toLowerCase().replace("runners: ", "")));
  expect(unaddressed.size).toBe(exclude.size);
  expect(exclude.size).toBeGreaterThanOrEqual(50);
  expect(written.notes.join()).toContain("already had");
});

test("no pattern leads for most topics of one kind", () => {
  const leads = ["laptops", "drones", "tents", "printers", "mattresses", "treadmills", "tripods", "kayaks"].map(
    (topic) => write(topic).hooks[0].overlay.split(": ").at(-1),
  );
  expect(new Set(leads).size).toBeGreaterThanOrEqual(3);
});

test("with facts, at least 2 of 5 hooks are supplied facts", () => {
  const facts = ["We tested 14 tents in a storm and 9 leaked", "The $90 tent stayed drier than the $400 one"];
  const grounded = write("tents", { facts }).hooks.filter(({ claimType }) => claimType === "supplied_fact");
  expect(grounded.length).toBeGreaterThanOrEqual(2);
});

test.each(ARCHETYPES.filter(({ needsFacts }) => !needsFacts).map(({ id }) => id))("%s alone can be asked for", (id) => {
  const { hooks } = write("sourdough", { archetypes: [id], count: 2 });
  expect(hooks.map(({ archetype }) => archetype)).toEqual([id, id]);
});

test("an archetype that needs facts gives nothing without them, and says why", () => {
  const { hooks, notes } = write("sourdough", { archetypes: ["statistic"] });
  expect(hooks).toEqual([]);
  expect(notes.join()).toContain("facts or script");
});

test("avoided words stay out of lines and overlays", () => {
  const { hooks } = write("laptops", { count: 25, avoid: ["before", "cheap", "reviews"] });
  expect(hooks).toHaveLength(25);
  expect(hooks.map(({ text, overlay }) => `${text} ${overlay}`).join()).not.toMatch(/\b(before|cheap|reviews)\b/i);
});

test("an avoid list that bans the topic is named as the cause of a shortfall", () => {
  const { notes } = write("cold brew", { avoid: ["cold brew"], count: 25 }, { exclude: new Set(["An old line."]) });
  expect(notes.join()).toContain("bans a word of the topic");
});

test("the audience is called out, and the style steers the picks", () => {
  expect(texts(write("laptops", { audience: "college students" })).join("\n")).toMatch(/^College students: /m);
  expect(write("laptops", { style: "funny" }).hooks.map(({ archetype }) => archetype)).toContain("relatable");
  expect(texts(write("laptops", { style: "direct, no questions" })).join()).not.toContain("?");
});

test("any text as a topic gives whole lines or a note", () => {
  const word = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 6 }),
    fc.constantFrom(...TOPICS.join(" ").split(" "), "constructor", "$&", "{x}"),
  );
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 9 }), (words) => {
    const { hooks, notes } = write(words.join(" "));
    expect(hooks.length === 5 || notes.length > 0).toBe(true);
    for (const { text } of hooks) expect(text).not.toMatch(/undefined|\[object|function |[{}[\]]| {2}/);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});
