import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { remixLine } from "../../../../src/engine/write/remix/remix-line.ts";

const remix = (text, options = {}, context = {}) =>
  remixLine(text, { platform: "other", ...context }, { count: 3, ...options });
const allOf = (text) => remix(text, { count: 20 }).hooks.map((hook) => hook.text);

describe("the angle changes", () => {
  test.each([
    ["Your tea is bitter because you steep it too long.", "You steep your tea too long. That's why it's bitter."],
    ["Paint peels when the wall is damp.", "What happens when the wall is damp? Paint peels."],
    ["If your bike squeaks, oil the chain.", "Does your bike squeak? Oil the chain."],
    ["We closed on Mondays and profit rose 12%.", "Profit rose 12% after we closed on Mondays."],
    ["A dripping tap can cost you $90 a year.", "$90 a year. That's what a dripping tap can cost you."],
    ["I paid off my van in 14 months.", "14 months. That's how long it took me to pay off my van."],
    ["Vinegar doesn't kill mold.", "Think vinegar kills mold? It doesn't."],
    ["A $5 pencil lasts longer than a $50 pen.", "Which lasts longer, a $50 pen or a $5 pencil? The pencil."],
    ["Most people overfill their kettle.", "Do you overfill your kettle? Most people do."],
    ["Don't store onions with potatoes.", "Think it's fine to store onions with potatoes? It isn't."],
    ["Test the paint before you buy a gallon.", "About to buy a gallon? Test the paint first."],
    ["Why does my printer jam?", "There's a reason your printer jams."],
    ["Flat cookies? Chill the dough.", "What should you do when your cookies are flat? Chill the dough."],
    ["6 ways to quiet a squeaky floor", "Trying to quiet a squeaky floor? Here are 6 ways."],
    ["Hey guys, today I'm going to show you how to patch drywall.", "What if you could patch drywall? Here's how."],
    ["You don't need a bigger kitchen. You need fewer pans.", "You need fewer pans, not a bigger kitchen."],
    ["Renters: stop paying for paint.", "Renters: why are you still paying for paint?"],
  ])("of %p", (line, variant) => {
    expect(allOf(line)).toContain(variant);
  });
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

  test.each([
    ["You don't fail because you're lazy.", /Why don't you fail|That's why/],
    ["Our ad budget doubled when we moved it online.", /^Stop/],
    ["Our course sales doubled when we shortened it.", /shortened our course sales/],
    ["The plumber said two days. It took five weeks.", /\bIt said/],
    ["Steps to a calmer morning", /(?:Trying|How) to a/],
  ])("%p is not twisted", (line, twisted) => {
    expect(allOf(line).join("\n")).not.toMatch(twisted);
  });

  test("a hedge is never dropped", () => {
    const variants = allOf("That hum in your speakers probably comes from the dimmer switch.");
    expect(variants.length).toBeGreaterThan(0);
    for (const variant of variants) expect(variant).toMatch(/probably/i);
  });

  test("a painful line gets no skit or dare", () => {
    expect(allOf("I sold my mother's piano after her funeral.").join("\n")).not.toMatch(/POV|Would you|Imagine/);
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
    const { hooks, notes } = remix(line, { targetArchetype: "question" });
    expect(hooks.length).toBeGreaterThan(0);
    for (const { archetype } of hooks) expect(archetype).toBe("question");
    expect(notes[0]).toMatch(/^Only \d of 3/);
  });

  test("names the archetypes that would work when the one asked for would need inventing", () => {
    const { hooks, notes } = remix(line, { targetArchetype: "statistic" });
    expect(hooks).toEqual([]);
    expect(notes[0]).toMatch(/statistic.*also remixes as: .*question/);
  });

  test("leaves out banned words, and says so when that leaves too few", () => {
    expect(
      remix(line, {}, { avoid: ["reason"] })
        .hooks.map(({ text }) => text)
        .join(" "),
    ).not.toContain("reason");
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
      for (const { text } of hooks) expect(text).not.toMatch(/undefined|false\b(?!\?)| {2}|^\W*$/);
    }),
    { seed: 11, numRuns: 150 },
  );
});

test.each([
  ["Sunscreen doesn't cause cancer.", /What if/],
  ["Never put water on a grease fire.", /mistake/],
  ["If you snore, get tested for sleep apnea.", /happened|That's when/],
  ["My shop closed and I went back to work after nine days.", /after.*after/],
  ["Carbs aren't the enemy. Portions are.", /are while/],
  ["nobody tells u how lonely freelancing is lol", /\b(?:u|lol)\b/],
])("%p is neither weakened nor garbled", (line, fault) => {
  expect(allOf(line).join("\n")).not.toMatch(fault);
});

test("a mere frame gives way to a real turn, and no call has two", () => {
  expect(remix("Never put water on a grease fire.", { count: 1 }).hooks[0].text).not.toStartWith("Here's why");
  const framed = allOf("Good design is invisible.").filter((text) => /^(?:Why|There's something|Take a)/.test(text));
  expect(framed).toHaveLength(1);
});
