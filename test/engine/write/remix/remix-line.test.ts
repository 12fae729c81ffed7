import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { remixLine } from "../../../../src/engine/write/remix/remix-line.ts";

const remix = (text, options = {}, context = {}) =>
  remixLine(text, { platform: "other", ...context }, { count: 3, ...options });
const allOf = (text) => remix(text, { count: 20 }).hooks.map((hook) => hook.text);

const ORDINARY = [
  "Your tea is bitter because you steep it too long.",
  "We closed on Mondays and profit rose 12%.",
  "I paid off my van in 14 months.",
  "Vinegar doesn't kill mold.",
  "Flat cookies? Chill the dough.",
  "Why does my printer jam?",
  "Don't store onions with potatoes.",
  "6 ways to quiet a squeaky floor",
  "Hey guys, today I'm going to show you how to patch drywall.",
  "pov: you forgot your umbrella ☔",
];

describe("the angle changes", () => {
  test.each(ORDINARY)("%p gets three variants of three kinds", (line) => {
    expect(new Set(remix(line).hooks.map(({ archetype }) => archetype)).size).toBe(3);
  });

  test("no opening serves every line", () => {
    const openings = ORDINARY.flatMap((line) => remix(line).hooks.map(({ text }) => text.split(" ", 2).join(" ")));
    const uses = Object.values(Object.groupBy(openings, (opening) => opening)).map((group) => group.length);
    expect(Math.max(...uses)).toBeLessThan(ORDINARY.length / 2);
  });

  test("a turn to the viewer is picked before the same words in another order", () => {
    const [{ text }] = remix("We closed on Mondays and profit rose 12%.", { count: 1 }).hooks;
    expect(text).toMatch(/\byou\b|^Thinking of/);
  });

  test.each(["question", "contrarian", "mistake", "warning", "callout", "relatable", "myth", "curiosity_gap"])(
    "a plain claim can be asked for as %s",
    (targetArchetype) => {
      const { hooks } = remix("Sharp knives prevent accidents.", { targetArchetype, count: 1 });
      expect(hooks.map(({ archetype }) => archetype)).toEqual([targetArchetype]);
    },
  );
});

describe("the meaning stays", () => {
  test("every variant keeps every figure and passes the claim check", () => {
    const { hooks } = remix("I spent $3,200 on flyers and got 4 calls.", { count: 5 });
    expect(hooks.length).toBeGreaterThanOrEqual(3);
    for (const { text, flags } of hooks) {
      expect(text).toMatch(/\$3,200.*\b4\b|\b4\b.*\$3,200/);
      expect(flags).toEqual([]);
    }
  });

  test("a figure that opens the line as a sentence of its own is not dropped", () => {
    expect(allOf("$320. Cheap paint costs you more in the end.").filter((text) => !text.includes("$320"))).toEqual([]);
  });

  test("a hedge is never dropped", () => {
    const variants = allOf("That hum in your speakers probably comes from the dimmer switch.");
    expect(variants.length).toBeGreaterThan(0);
    for (const variant of variants) expect(variant).toMatch(/probably/i);
  });

  test("a painful line gets no skit or dare", () => {
    expect(allOf("I sold my mother's piano after her funeral.").join("\n")).not.toMatch(/POV|Would you|Imagine/);
    expect(remix("I lost my dad and I still call his phone.")).toMatchObject({
      notes: [expect.stringContaining("painful")],
    });
  });
});

describe("the reply", () => {
  const line = "Your tea is bitter because you steep it too long.";

  test("has distinct variants, best first, each with an overlay, and no notes when complete", () => {
    const { hooks, notes } = remix(line);
    const totals = hooks.map(({ score }) => score.total);
    expect(new Set(hooks.map(({ archetype }) => archetype)).size).toBe(3);
    expect(totals).toEqual(totals.toSorted((a, b) => b - a));
    for (const { overlay } of hooks) expect(overlay).toMatch(/^\S+(?: \S+){1,6}$/);
    expect(notes).toEqual([]);
  });

  test("holds only the archetype asked for", () => {
    const { hooks, notes } = remix(line, { targetArchetype: "mistake" });
    expect(hooks.length).toBeGreaterThan(0);
    for (const { archetype } of hooks) expect(archetype).toBe("mistake");
    expect(notes[0]).toMatch(/^Only \d of 3/);
  });

  test("names the archetypes that would work when the one asked for would need inventing", () => {
    const { hooks, notes } = remix(line, { targetArchetype: "statistic" });
    expect(hooks).toEqual([]);
    expect(notes[0]).toMatch(/statistic.*also remixes as: .*question/);
  });

  test("leaves out banned words, and says so when that leaves too few", () => {
    const saysWhy = (context) => remix(line, {}, context).hooks.some(({ text }) => /\bwhy\b/i.test(text));
    expect([saysWhy({}), saysWhy({ avoid: ["why"] })]).toEqual([true, false]);
    const { hooks, notes } = remix(line, {}, { avoid: ["bitter"] });
    expect(hooks).toEqual([]);
    expect(notes[0]).toContain('"bitter"');
  });

  test.each([
    ["El pan sale denso porque la cocina está fría.", /only English/],
    ["Hey everyone, welcome back!", /No variants/],
  ])("for %p is empty and says why", (text, why) => {
    expect(remix(text)).toEqual({ hooks: [], notes: [expect.stringMatching(why)] });
  });

  test("stays within the platform's limit, and says so when that leaves too few", () => {
    const long = "Stop rinsing every single plate and bowl under the tap before they go into the dishwasher at night.";
    const { hooks, notes } = remix(long, {}, { platform: "youtube" });
    expect([remix(long).hooks.length, hooks.length]).toEqual([3, 0]);
    expect(notes[0]).toContain("too long for this platform");
  });

  test("for a bare subject is new hooks on it, and says so", () => {
    const { hooks, notes } = remix("Cast iron pans");
    expect(hooks).toHaveLength(3);
    for (const { text } of hooks) expect(text).toMatch(/cast iron/i);
    expect(notes).toEqual([expect.stringContaining("makes no point")]);
  });
});

test("any run of words gives clean text, and a note whenever it gives fewer", () => {
  const words =
    "I you it your the a don't is why how to if because and but than not, bread rises paid 7 $40 stop baking. wrong? POV:".split(
      " ",
    );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { minLength: 2, maxLength: 12 }), (some) => {
      const { hooks, notes } = remix(some.join(" "));
      expect(hooks.length === 3 || notes.length > 0).toBe(true);
      for (const { text } of hooks) expect(text).not.toMatch(/undefined|(?<!or )false\b|[{}]| {2}|^\W*$/);
    }),
    { seed: 11, numRuns: 150 },
  );
});

test("chat shorthand reaches no variant", () => {
  const variants = allOf("nobody tells u how lonely freelancing is lol");
  expect(variants.length).toBeGreaterThan(0);
  expect(variants.join("\n")).not.toMatch(/\b(?:u|lol)\b/);
});

test("a call gets at most one variant that only frames the line", () => {
  const framed = allOf("How to fold a fitted sheet").filter((text) => /^(?:How do you|Think you know)/.test(text));
  expect(framed.length).toBeLessThanOrEqual(1);
});
