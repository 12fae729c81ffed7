import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { overlayText } from "../../../../src/engine/write/overlay/overlay-text.ts";

test.each([
  ["Salt the water first.", "Salt the water first"],
  ["Your tea is bitter because you steep it for far too long.", "Why your tea is bitter"],
  ["I repainted the front door and the appraisal rose $4,000.", "The appraisal rose $4,000"],
  ["A $5 pencil lasts longer than a $50 pen ever will.", "$5 pencil vs $50 pen"],
  ["Our power bill dropped from $310 to $120 after the first winter.", "$310 to $120 after the first winter"],
  ["Pull the stakes while the ground is still soft from rain.", "When to pull the stakes"],
  ["Hey guys, today I'm going to show you how to patch drywall 🔨 #diy", "How to patch drywall"],
])("%p goes on screen as %p", (line, overlay) => {
  expect(overlayText(line)).toBe(overlay);
});

describe("it never says more than the line, or the opposite", () => {
  test.each([
    ["Don't wash your jeans with hot water on a long cycle.", /^(?:don't )?wash your jeans$/i],
    ["Coffee raises your pulse on an empty stomach in the morning.", /^coffee raises your pulse$/i],
    ["Myth: cracking your knuckles gives you arthritis later in life.", /^cracking.*arthritis$/i],
    ["How to lose a client in a week: reply to every email in capitals.", /^reply/i],
    ["Eating after eight makes you gain weight. That's a lie from the nineties.", /gain weight$/],
    ["Skip the primer on bare wood and the paint peels within a year.", /^the paint peels/i],
  ])("for %p", (line, wrong) => {
    expect(overlayText(line)).not.toMatch(wrong);
  });
});

test.each([
  ["¿Por qué tu arroz se pega aunque sigas la receta al pie de la letra?", undefined, "¿Por qué tu arroz se pega?"],
  ["Warum dein Brot nicht aufgeht, obwohl du alles richtig machst", undefined, "Warum dein Brot nicht aufgeht"],
  [
    "Die meisten Leute gießen ihre Zimmerpflanzen im Winter viel zu oft",
    "Zimmerpflanzen im Winter",
    "Zimmerpflanzen im Winter",
  ],
  ["苗は1,500円でした。それから毎朝水をやり、六年かけてここまで育てました。", undefined, "苗は1,500円でした"],
])("in another language, %p gives a clause or the topic", (line, topic, overlay) => {
  expect(overlayText(line, topic)).toBe(overlay);
});

test("any line of eight words or more gives two to seven", () => {
  const words =
    "I you your the a don't is why how to if because and than bread rises paid kitchen 7 $40 cold, baking. wrong? oven:".split(
      " ",
    );
  fc.assert(
    fc.property(fc.shuffledSubarray(words, { minLength: 8 }), (some) => {
      expect(overlayText(some.join(" "))).toMatch(/^\S+(?: \S+){1,6}$/);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test.each([
  ["Here's why you should never put water on a grease fire.", "Never put water on a grease fire"],
  ["About to put water on a grease fire? Don't.", "Don't put water on a grease fire"],
  ["Watering your orchid with ice cubes is a mistake.", "Mistake: watering your orchid with ice cubes"],
  ["Never mix bleach and vinegar when you clean the bathroom.", "Warning: bleach and vinegar"],
  ["Never feed bread to the ducks at your local park pond.", "Never feed bread to the ducks"],
  ["We saved $610 on meat last year. We lost $200 of food in a power cut.", "Saved $610, lost $200"],
  ["Renting is better than buying for most people under 30.", "Renting vs buying"],
])("%p keeps its verdict or both its sides", (line, overlay) => {
  expect(overlayText(line)).toBe(overlay);
});

test("the topic stands in where every cut would mislead", () => {
  expect(overlayText("I slept 2 hours on the bus and 7 on the train.", "bus vs train")).toBe("Bus vs train");
});
