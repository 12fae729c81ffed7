import { expect, test } from "bun:test";
import { isClearlyNotEnglish } from "../../../src/engine/check/language.ts";
import { readLine } from "../../../src/engine/check/line.ts";
import { phraseFinder } from "../../../src/engine/check/phrase-finder.ts";
import { lengthOn } from "../../../src/engine/check/platform-limits.ts";
import { spokenSeconds } from "../../../src/engine/check/spoken-seconds.ts";
import { assess } from "../../../src/engine/score/assess.ts";
import type { FlagCode, ScoreContext } from "../../../src/engine/vocabulary.ts";

const quotes = (code: FlagCode, text: string, context: Partial<ScoreContext> = {}) =>
  assess(text, { platform: "other", ...context })
    .flags.filter((flag) => flag.code === code)
    .map(({ quote }) => quote);

test.each([
  ["The truth about [topic] nobody mentions", ["[topic]"]],
  ["How {name} saved $X in ___ weeks", ["{name}", "$X", "___"]],
  ["Grow by X% before June", ["X%"]],
  ["Why X banned my bakery [video]", []],
])("placeholders in %s", (text, expected) => {
  expect(quotes("placeholder", text)).toEqual(expected);
});

test("avoid matches whole words and phrases in any case", () => {
  const avoid = ["hack", "Life Changing", "🔥", "秘密", " "];
  expect(quotes("banned_word", "This HACK is life-changing 🔥", { avoid })).toEqual(["HACK", "life-changing", "🔥"]);
  expect(quotes("banned_word", "The shack behind the hackathon", { avoid })).toEqual([]);
  expect(quotes("banned_word", "One ha\u200bck for pans", { avoid })).toHaveLength(1);
  expect(quotes("banned_word", "盆栽の秘密を教えます", { avoid })).toEqual(["秘密"]);
});

test("over_limit quotes what falls past the platform's limit", () => {
  const text = `${"Dry the pan. ".repeat(7)}Oil it 🙂 before bed.`;
  expect(quotes("over_limit", text, { platform: "youtube" })).toEqual(["before bed."]);
  expect(quotes("over_limit", text, { platform: "linkedin" })).toEqual([]);
});

test("X counts a link as 23, and an emoji or a CJK character as 2", () => {
  expect(lengthOn("x", "a https://example.com/a/very/long/path/indeed 👨‍👩‍👧 猫")).toBe(1 + 23 + 2 + 2 + 3);
});

test("preamble, stock phrases and garble are quoted as written", () => {
  expect(quotes("preamble", "Hey Guys, the oven lies.")).toContain("Hey Guys");
  expect(quotes("preamble", "You went in for one thing. Let's talk about the receipt.")).toEqual([]);
  expect(quotes("stock_phrase", "This whisk is a Game-Changer for eggs.")).toEqual(["Game-Changer"]);
  expect(quotes("garbled", "secret secret secret money money money")).not.toEqual([]);
  expect(quotes("garbled", "12 of my 30 pupils said 9 is less than 4, because 4 came first.")).toEqual([]);
});

test.each([
  "Here's a hook for your video: Stop kneading your bread",
  "Sure! Here's a catchy hook: Stop kneading your bread",
  "Hook 1: Stop kneading your bread",
  "**Option B:** Stop kneading your bread",
  "Certainly! Here are 5 hooks about sourdough:",
])("a model's lead-in is preamble: %s", (text) => {
  expect(quotes("preamble", text)).not.toEqual([]);
});

test.each([
  "Nadie limpia bien su horno.",
  "Warum dein Kaffee bitter schmeckt",
  "Pourquoi vos plantes meurent en hiver",
  "dicas para economizar energia",
  "Waarom je fiets zo zwaar trapt",
  "Kenapa tanaman kamu cepat layu",
  "Почему кофе горчит",
  "猫が夜に走る理由",
  "iPhoneの電池を長持ちさせる方法",
  "لماذا قهوتك مرة",
])("not English: %s", (text) => {
  expect(isClearlyNotEnglish(text)).toBe(true);
  const { score, verdict, flags } = assess(text, { platform: "other" });
  expect([score, verdict, flags.map(({ code }) => code)]).toEqual([undefined, "unrated", ["unsupported_language"]]);
});

test.each([
  "Your pasta e fagioli needs a rind.",
  "Huevos rancheros, but crispy",
  "Lidl vs Aldi",
  "istio, envoy, sidecars",
  "chiken meel prep ideaz",
  "Why 寿司 chefs age their fish",
  "Ikigai",
])("English: %s", (text) => {
  expect(isClearlyNotEnglish(text)).toBe(false);
});

test("speech is timed at eight words in three seconds, and long numbers take longer", () => {
  expect(spokenSeconds("Your bread is dense because it is cold.")).toBe(3);
  expect(spokenSeconds("It cost $1,850.")).toBeGreaterThan(spokenSeconds("It cost $2."));
  expect(spokenSeconds("猫が夜に走る理由を教えます")).toBeGreaterThan(1.5);
});

test("phrases take choices, optional words, gaps and clause edges", () => {
  const find = phraseFinder("take|took * to the very? top\n^ well $");
  const spans = (text: string) => find(readLine(text).words).map(({ from, to }) => [from, to]);
  expect(spans("Well, we took our old van to the top")).toEqual([
    [0, 1],
    [2, 9],
  ]);
  expect(spans("Well done. Take it. To the very top.")).toEqual([]);
});
