import { describe, expect, test } from "bun:test";
import { assess } from "../../../src/engine/score/assess.ts";
import type { ScoreContext } from "../../../src/engine/vocabulary.ts";

const unsupported = (text: string, context: ScoreContext, supports?: string[]) =>
  assess(text, context, supports)
    .flags.filter(({ code }) => code === "unsupported_claim")
    .map(({ quote }) => quote);

const bees: ScoreContext = {
  platform: "other",
  topic: "wooden hives vs foam hives",
  facts: [
    "We lost 14 colonies in one winter",
    "Wooden boxes were costing us $90 a year in paint",
    "The $60 feeder outlasted the $140 pump",
    "A queen lives 2 to 5 years",
    "A Cornell study found that insulated colonies eat less honey",
  ],
  script:
    "Hello again. I run a small apiary with my sister. Last spring I weighed every frame. " +
    "Sixty-two percent of the honey came from the shaded row. We sold nine percent more jars, " +
    "and beeswax alone paid me three thousand dollars last year.",
};

describe("with facts and a script", () => {
  test.each([
    "We lost fourteen colonies in one winter.",
    "One winter took 14 of our colonies.",
    "62% of our honey came from the shaded row.",
    "Beeswax paid me $3,000 last year.",
    "Beeswax made me $3k.",
    "A queen lives 2-5 years.",
    "A sixty-dollar feeder outlasted a $140 pump.",
    "Research shows insulated colonies eat less honey.",
    "Would you weigh every frame? I did.",
    "How many colonies did we lose? 14.",
  ])("supports: %s", (text) => {
    expect(unsupported(text, bees)).toEqual([]);
    expect(assess(text, bees).claimType).toBe("supplied_fact");
  });

  test.each([
    ["another value", "We lost 40 colonies in one winter.", "40"],
    ["another unit", "14% of colonies die each winter.", "14%"],
    ["another thing counted", "We lost 14 customers.", "14"],
    ["another period", "Wooden boxes cost $90 a month in paint.", "$90"],
    ["the other side of a comparison", "Foam costs $90 a year.", "$90"],
    ["two figures swapped", "The $140 feeder outlasted the $60 pump.", "$140"],
    ["a share of something else", "62% of beekeepers quit.", "62%"],
    ["the other direction", "We sold 9% fewer jars.", "9%"],
    ["the opposite outcome", "We gained 14 colonies in one winter.", "14"],
    ["a denial of the fact", "We never lost 14 colonies.", "14"],
    ["an invented year", "I weighed every frame in 2019.", "I weighed every frame in 2019"],
    ["another source", "A Harvard study found insulated colonies eat less honey.", "Harvard study found"],
    ["another finding", "Studies show stings cure arthritis.", "Studies show"],
    ["an invented story", "A bear destroyed my hives.", "A bear destroyed my hives"],
    ["a general truth told as a story", "My queen lived 5 years.", "My queen lived 5 years"],
  ])("flags %s", (_, text, quote) => {
    expect(unsupported(text, bees)).toContain(quote);
    expect(assess(text, bees).claimType).toBe("unverified");
  });
});

describe("a retelling", () => {
  const context: ScoreContext = { platform: "other", facts: ["I quit nursing in May", "Rain cuts our sales by 40%"] };

  test.each([
    ["I left nursing.", "supplied_fact"],
    ["Rain reduces sales by 40%.", "supplied_fact"],
    ["I never quit nursing.", "unverified"],
    ["Rain boosts sales by 40%.", "unverified"],
    ["40% of cafes close.", "unverified"],
    ["Rain doesn't cut sales.", "none"],
  ] as const)("%s is %s", (text, claimType) => {
    expect(assess(text, context).claimType).toBe(claimType);
  });
});

describe("with a topic alone", () => {
  const context: ScoreContext = { platform: "other", topic: "I ran 30 miles at 50" };

  test.each([
    "I ran 30 miles at 50, and the next morning is the real story.",
    "3 mistakes that ruin a long run",
    "Walk for ten minutes before you run.",
    "7 stretches for tight calves",
    "Try 20 lunges before you set off.",
    "If you have 10 minutes, you can train.",
    "Our bodies adapt slowly.",
    "Your first 5K should feel slow.",
    "Let me explain pacing in 30 seconds.",
    "Here's what I'd tell a new runner.",
    "We need to talk about blisters.",
    'You searched "why do my shins hurt" again.',
  ])("finds no claim in: %s", (text) => {
    expect(unsupported(text, context)).toEqual([]);
  });

  test.each([
    "97% of you tie your laces wrong.",
    "Nine out of ten runners land too hard.",
    "Carbon shoes double your speed in three days.",
    "Doctors are warning runners about ice baths.",
    "I ran 30 miles at 50 and cured my asthma.",
    "12 runners collapse at every marathon.",
    "When I skipped the warm-up, the knee gave out.",
    "It's been proven that hills build speed.",
    "As a physio, I recommend hills.",
  ])("flags: %s", (text) => {
    expect(unsupported(text, context)).toHaveLength(1);
  });

  test("a view is an opinion", () => {
    expect(assess("I think treadmills are underrated.", context).claimType).toBe("opinion");
  });
});

test("supporting texts clear a flag and leave the score alone", () => {
  const context: ScoreContext = { platform: "other" };
  const text = "40% of our orders arrive after midnight.";
  const supports = ["We get 40% of our orders after midnight"];
  expect(unsupported(text, context)).not.toEqual([]);
  expect(unsupported(text, context, supports)).toEqual([]);
  expect(assess(text, context, supports).score).toEqual(assess(text, context).score);
  expect(unsupported(text, context, ["We sell lamps"])).not.toEqual([]);
});

describe("in other languages", () => {
  test.each([
    [
      "Gastamos ochenta y dos euros en pan cada mes.",
      "Gastamos 82 euros al mes solo en pan.",
      "El 82% de la gente tira el pan.",
    ],
    [
      "Wir haben vierundsechzig Pflanzen verloren.",
      "Warum wir 64 Pflanzen verloren haben",
      "Warum wir 46 Pflanzen verloren haben",
    ],
    [
      "Le four a coûté 1 200 euros.",
      "Pourquoi notre four a coûté 1.200 euros",
      "Pourquoi notre four a coûté 12 000 euros",
    ],
    ["苗は2,000円で、8年育てました", "２０００円の苗を8年育てた結果", "8ヶ月で苗が大きくなりました"],
    ["我们一年省了三万元", "一年省下3万元的方法", "一年省下5万元的方法"],
  ])("%s", (fact, kept, invented) => {
    const context: ScoreContext = { platform: "other", facts: [fact] };
    expect(assess(kept, context)).toMatchObject({ verdict: "unrated", claimType: "supplied_fact" });
    expect(unsupported(invented, context)).toHaveLength(1);
  });
});
