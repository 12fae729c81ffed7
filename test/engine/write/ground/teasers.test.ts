import { expect, test } from "bun:test";
import { groundedDrafts } from "../../../../src/engine/write/ground/grounded-drafts.ts";
import { teasers } from "../../../../src/engine/write/ground/teasers.ts";
import { readWords } from "../../../../src/engine/write/sentence/read-words.ts";
import { say } from "../../../../src/engine/write/sentence/words.ts";
import { writeHooks } from "../../../../src/engine/write/write-hooks.ts";

const teasersOf = (line) =>
  teasers(line.split(" / ").map((beat) => readWords(beat, ""))).map((beats) => beats.map(say).join(" / "));
const briefOf = (topic, middle) => ({
  topic,
  platform: "linkedin",
  count: 5,
  script: `Hi everyone. It's windy today. We have the usual setup. ${middle} Anyway, that's it. See you next time.`,
});

test.each([
  ["A window film saved us $31 a month.", "here's what saved us $31 a month"],
  ["11 of my 12 friends preferred the cheap beans.", "guess what 11 of my 12 friends preferred"],
  ["80% of my sales came from one mug.", "guess where 80% of my sales came from"],
  ["I spent 50 minutes a day playing old pieces.", "guess what I spent 50 minutes a day doing"],
  ["I slowed down and took 19 minutes off my marathon.", "here's how I took 19 minutes off my marathon"],
  ["We cut open 14 mattresses. / 9 had the same foam.", "we cut open 14 mattresses / here's what we found"],
  ["We had 3,200 pages. / Only 140 were opened.", "we had 3,200 pages / guess how many were opened"],
  ["I doubled my rate and lost 2 of my 30 clients.", "I doubled my rate / guess how many of my 30 clients I lost"],
  ["I packed 34 shirts and only wore 9.", "I packed 34 shirts / guess how many I wore"],
  ["Members who learned a name stayed twice as long.", "guess which members stayed twice as long"],
  ["A shop quoted $400. / The problem was one bolt.", "a shop quoted $400 / guess what the problem was"],
  ["We moved to the coast to slow down. / We worked more.", "we moved to the coast to slow down / here's how it went"],
  ["We added a deposit, and refunds fell by half.", "we added a deposit / guess what happened to refunds"],
  ["One man quit after 9 days because nobody showed him the canteen.", "one man quit after 9 days / guess why"],
  ["I halved my water bill by fixing one washer.", "I halved my water bill / guess how"],
])("%p is teased", (line, teaser) => {
  expect(teasersOf(line)).toContain(teaser);
});

test.each([
  "The new furnace didn't save us $300.",
  "A new furnace might save you $300.",
  "The new furnace saves $300 if you insulate the loft.",
  "Our newest baker saved us $300.",
  "No furnace saved us $300.",
  "New furnaces save $300 a year.",
])("%p promises no cause, which would be untrue or ungrammatical", (line) => {
  expect(teasersOf(line).join()).not.toContain("here's what");
});

test("a script with one good line gives two hooks on that line and no filler", () => {
  const brief = briefOf("night shifts", "Wearing sunglasses on the drive home gave me two extra hours of sleep.");
  const facts = writeHooks(brief, { seed: 1 }).hooks.filter(({ claimType }) => claimType === "supplied_fact");
  expect(facts.map(({ text }) => text.includes("two extra hours"))).toEqual([true, true]);
});

test.each([
  ["bike repair", "A shop quoted her four hundred dollars, and the problem was one bolt.", "shop quoted $400"],
  ["no-shows", "No-shows fell from eighteen percent to two.", "from 18% to 2%"],
  ["cold calling", "Reps who admitted it was a cold call booked three times as many meetings.", "Reps who admitted"],
  [
    "bakery menus",
    "We put a photo on one page. That one photo has sold over 900 buns this year.",
    "one photo has sold",
  ],
  [
    "churn",
    "We called everyone who left in May. 9 out of 12 said they had never logged in.",
    "the people who left in May, 9 out of 12",
  ],
  ["dog training", "He stopped pulling in four days without a single treat.", "This dog stopped"],
  [
    "exit interviews",
    "This year we phoned former staff and asked the same questions. Two thirds of them gave a different reason.",
    "phoned former staff and asked the same questions. Two thirds of them",
  ],
])("the best line on %p is made to stand alone", (topic, middle, part) => {
  expect(groundedDrafts(briefOf(topic, middle))[0].text).toContain(part);
});

test("no teaser stands beside its own answer where there is a second fact", () => {
  const facts = ["We cut open 14 mattresses and 9 had the same foam", "The $300 mattress beat the $2,000 one"];
  const { hooks } = writeHooks({ topic: "mattresses", facts, platform: "linkedin", count: 10 }, { seed: 1 });
  expect(hooks.filter(({ claimType }) => claimType === "supplied_fact")).toHaveLength(2);
});
