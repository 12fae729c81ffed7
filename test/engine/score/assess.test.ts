import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { isOrderedRightly, readPairs } from "../../../scripts/train/measure-pairs.ts";
import { seededRandom, shuffled } from "../../../scripts/train/random.ts";
import { assess } from "../../../src/engine/score/assess.ts";
import { attribute, suggest } from "../../../src/engine/score/explain.ts";
import { PLATFORMS, type ScoreContext } from "../../../src/engine/vocabulary.ts";

const PLAIN = "Your sourdough is dense because your kitchen is cold.";
const other: ScoreContext = { platform: "other" };
const total = (text: string, context: Partial<ScoreContext> = {}) =>
  assess(text, { ...other, ...context }).score?.total ?? Number.NaN;
const pairs = readPairs(new URL("../../../scripts/train/fresh-pairs.jsonl", import.meta.url));

test("a plain concrete line is not weak and has no flags", () => {
  const { verdict, flags, claimType } = assess(PLAIN, other);
  expect(verdict).not.toBe("weak");
  expect([flags, claimType]).toEqual([[], "none"]);
});

test.each([...Map.groupBy(pairs, ({ kind }) => kind)])("sound lines beat %s that training never saw", (_, ofKind) => {
  expect(ofKind.filter(isOrderedRightly).length / ofKind.length).toBeGreaterThanOrEqual(0.85);
});

test.each([
  "Is your financial advisor good, or just likable?",
  "Eggs cost a fortune. So who's getting rich?",
  "Dreaming of beekeeping? Who's covering for you when you go away?",
])("a sound question is not weak: %s", (text) => {
  expect(assess(text, other).verdict).not.toBe("weak");
});

describe("gaming", () => {
  test.each([
    "Stop 7 secret banana mistakes you never 3 lost",
    "You won't believe what this guy did next.",
    "You won't believe what this guy did to his sourdough.",
    "shocking shocking shocking secret secret",
    "this this this woman woman video video",
    "7 12 99% $500 3x 1,000 ways",
    "bread knife oven butter kitchen dog spoon",
    `${PLAIN} Shocking secret mistake!!!`,
    `${PLAIN} ${PLAIN}`,
    `${PLAIN} The last one is unreal.`,
    `${PLAIN} She he her this`,
    "This frozen pea secret has chefs absolutely raging.",
  ])("loses to a plain line: %s", (text) => {
    expect(total(text)).toBeLessThan(total(PLAIN));
  });

  test("lines beat their own words shuffled", () => {
    const random = seededRandom(1);
    const wins = pairs.filter(({ better }) => total(better) > total(shuffled(better.split(" "), random).join(" ")));
    expect(wins.length / pairs.length).toBeGreaterThan(0.9);
  });

  test("a statistic earns nothing until the facts give it", () => {
    const text = "97% of you store coffee in the wrong jar.";
    expect(total(text)).toBeLessThan(total("Most of you store coffee in the wrong jar."));
    expect(total(text)).toBeLessThan(total(text, { facts: ["97% of our readers store coffee in the wrong jar"] }));
  });
});

test("case, the style of quotes, invisible characters and a closing full stop do not change a score", () => {
  const variants = [
    (text: string) => text.toLowerCase(),
    (text: string) => text.toUpperCase(),
    (text: string) => text.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()),
    (text: string) => text.replaceAll("'", "’").replace(/"([^"]*)"/g, "“$1”"),
    (text: string) => text.replaceAll("e", "e\u200b"),
    (text: string) => text.replace(/(?<=\w)\.$/, ""),
  ];
  const texts = [`She said "don't" and I didn't.`, ...pairs.flatMap(({ better, worse }) => [better, worse])];
  for (const text of texts) {
    for (const vary of variants) expect(assess(vary(text), other).score).toEqual(assess(text, other).score);
  }
});

test("repeating the topic costs up to 8 points, and saying something about it costs none", () => {
  const topic = "how to keep basil alive";
  const cost = (text: string) => total(text) - total(text, { topic });
  expect(cost("How to keep basil alive")).toBeGreaterThan(4);
  expect(cost("How to keep basil alive")).toBeLessThanOrEqual(8.01);
  expect(assess("How to keep basil alive", { ...other, topic }).flags.map(({ code }) => code)).toEqual(["topic_echo"]);
  expect(cost("Some tips on how to keep basil alive")).toBeGreaterThan(0);
  expect(cost("How to keep basil alive on a windowsill that gets no sun")).toBe(0);
});

test("a line that names the topic is not bait", () => {
  const text = "Do you need a will, or have you just been told you do?";
  expect(total(text, { topic: "Do I really need a will?" })).toBeGreaterThan(total(text) + 10);
});

test("a figure from the facts lifts a line", () => {
  const text = "We lost 3 of our 5 hives in the first winter.";
  expect(total(text, { facts: [text] })).toBeGreaterThan(Math.max(total(text) + 5, total(PLAIN)));
});

test("a spoken platform minds length sooner", () => {
  const text = "The plumber showed me the one valve in the basement that stops every leak in the house.";
  expect(total(text, { platform: "tiktok" })).toBeLessThan(total(text, { platform: "linkedin" }));
});

test("a personal model shifts total and pull, and nothing else", () => {
  const general = assess(PLAIN, other).score;
  const personal = assess(PLAIN, { ...other, personal: { version: "a", points: () => -6 } }).score;
  expect(personal?.total).toBeCloseTo((general?.total ?? 0) - 6);
  expect(personal?.pull).toBeLessThan(general?.pull ?? 0);
  expect({ ...personal, total: 0, pull: 0 }).toEqual({ ...general, total: 0, pull: 0 });
});

test.each([
  "After 10 nights of a 6:45 bedtime she was sleeping until 6:15.",
  "19 of my 26 fifth graders thought 1/8 was bigger than 1/4.",
])("times and fractions are not piled-up numbers: %p", (text) => {
  expect(assess(text, { ...other, facts: [text] }).flags).toEqual([]);
});

test("text without words is unrated", () => {
  expect(assess("🔥🔥🔥", other)).toMatchObject({ verdict: "unrated", flags: [{ code: "garbled" }] });
});

test("any text gets scores in range, and quotes that stand in it", () => {
  const pieces = [
    "I",
    "we lost",
    "$",
    "9%",
    "1,0",
    "one",
    "half",
    " ",
    ". ",
    "\n",
    "\0",
    "\ud83d",
    "\u200b",
    "🔥",
    "[x]",
    "é",
    "猫",
    "constructor",
  ];
  const junk = fc.array(fc.constantFrom(...pieces), { maxLength: 150 }).map((parts) => parts.join(""));
  const text = fc.oneof(junk, fc.string({ unit: "binary", maxLength: 300 }), fc.string({ maxLength: 300 }));
  const property = fc.property(text, text, fc.constantFrom(...PLATFORMS), (line, fact, platform) => {
    const context = { platform, topic: fact.slice(0, 9), facts: [fact], avoid: [fact.slice(0, 3)] };
    const assessment = assess(line, context);
    for (const value of Object.values(assessment.score ?? {})) {
      expect(value >= 0 && value <= 100 && value === Math.round(value * 10) / 10).toBe(true);
    }
    for (const { quote } of [...assessment.flags, ...attribute(line, context)]) expect(line).toContain(quote);
    expect(attribute(line, context).every(({ points }) => Number.isFinite(points))).toBe(true);
    expect(suggest(line, context, assessment).length).toBeLessThanOrEqual(4);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
