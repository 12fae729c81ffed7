import { expect, test } from "bun:test";
import { KINDS } from "../../../src/engine/write/kinds/all-kinds.ts";
import {
  findAction,
  findName,
  findParts,
  findTerm,
  isListedCompound,
  listed,
} from "../../../src/engine/write/kinds/lexicon.ts";
import { ONLY_ALONE } from "../../../src/engine/write/kinds/other-words.ts";
import { facesAwayFrom } from "../../../src/engine/write/kinds/sides.ts";
import { writeHooks } from "../../../src/engine/write/write-hooks.ts";

const kindOf = (phrase) => findTerm(phrase.split(" "))?.kind;
const termsOf = (kind) => [kind.countable, kind.uncountable, kind.names].flatMap(listed);

function linesOn(topic, more = {}) {
  const { hooks } = writeHooks({ topic, platform: "other", count: 10, ...more }, { seed: 1 });
  return hooks.map(({ text }) => text).join("\n");
}

test.each([
  ["parrot training", "dog training"],
  ["sprint training", "circuit training"],
  ["protein pancakes", "waffles"],
  ["newborn photography", "photography"],
  ["dog shampoo", "dog food"],
  ["ear plugs", "earplugs"],
  ["museum marketing", "marketing"],
  ["USB mouse", "computer mouse"],
])("%p is of the same kind as %p", (phrase, relative) => {
  expect(kindOf(relative)).toBeDefined();
  expect(kindOf(phrase)).toBe(kindOf(relative));
});

test.each([
  "mouse",
  "bass",
  "shingles",
  "stock",
  "carbon fiber",
  "canned cocktails",
  "sales machine",
  "social mobility",
  "Michael Jordan",
  "hotel pillows",
])("%p is given no sense without evidence", (phrase) => expect(kindOf(phrase)).toBeUndefined());

test("an unlisted subject takes lines from the term that opens it", () => {
  expect(findParts(["Minecraft", "redstone"])).toBe(kindOf("Minecraft").parts);
  expect(findParts(["yoga", "teaching"])).toBeUndefined();
  expect(findParts(["redstone", "clocks"])).toBeUndefined();
  expect(linesOn("Minecraft redstone")).toMatch(/new players|hours played|guides/);
});

test("a compound whose last word could be a verb is still a thing", () => {
  expect(["pork chops", "seated calf raises", "gel nails at home"].filter(isListedCompound)).toHaveLength(3);
  expect(["chops", "5 calf raises", "runners skip calf raises"].filter(isListedCompound)).toEqual([]);
  expect(linesOn("pork chops")).toMatch(/your pork chops/i);
});

test("a name of several words needs no capitals, unless it is an everyday phrase", () => {
  expect(findName(["home", "depot"], false)).toBe("Home Depot");
  expect(findName(["whole", "foods"], false)).toBeUndefined();
});

test("a narrow kind does not get the lines of its neighbor", () => {
  expect(linesOn("sunscreen")).not.toMatch(/peeling|angry weeks/);
  expect(linesOn("TSA PreCheck")).not.toMatch(/deadline/);
});

test("a kind's own diagnosis gives way to the script's", () => {
  const script = "I changed everything about my setup. It turned out that the tap water was ruining every shot.";
  expect(linesOn("espresso")).toMatch(/the grind|stale beans/);
  expect(linesOn("espresso", { script, count: 5 })).not.toMatch(/the grind|stale beans/);
});

test("a term with a tilde has a field to follow", () => {
  expect(KINDS.filter(({ field }) => !field).flatMap(termsOf)).not.toContainEqual(expect.stringMatching(/^~/));
});

test("every word that counts only alone is a term", () => {
  expect([...ONLY_ALONE].filter((word) => !kindOf(word))).toEqual([]);
});

test.each([
  ["repair a fence", "repair trust after an affair"],
  ["clean an oven", "clean CRM data"],
  ["wash windows", "wash a dog"],
  ["patch drywall", "patch a bike tube"],
  ["hunt", "hunt for bargains"],
  ["smoke a brisket", "smoke a cigar"],
  ["get clients", "get clients to send receipts"],
  ["interpret a chart", "interpret in hospitals"],
  ["quit smoking", "quit a book club"],
])("the lines for %p do not go to %p", (literal, borrowed) => {
  expect(findAction(literal.split(" "))).toBeDefined();
  expect(findAction(borrowed.split(" "))).toBeUndefined();
});

test.each([
  ["water softener", "homeowners", "plumbers"],
  ["resume", "new graduates", "hiring managers"],
  ["homework", "teachers", "parents"],
])("the lines for %p speak to %s and not to %s", (subject, near, far) => {
  expect(facesAwayFrom(near, kindOf(subject).patterns)).toBe(false);
  expect(facesAwayFrom(far, kindOf(subject).patterns)).toBe(true);
});
