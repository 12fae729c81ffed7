import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { overlayText } from "../../../../src/engine/write/overlay/overlay-text.ts";

test.each([
  ["Salt the water first.", "Salt the water first"],
  ["Your tea is bitter because you steep it for far too long.", "Why your tea is bitter"],
  ["I repainted the front door and the appraisal rose $4,000.", "Repainted the front door, appraisal rose $4,000"],
  ["A $5 pencil lasts longer than a $50 pen ever will.", "$5 pencil vs $50 pen"],
  ["Pull the stakes while the ground is still soft from rain.", "When to pull the stakes"],
  ["Hey guys, today I'm going to show you how to patch drywall 🔨 #diy", "How to patch drywall"],
  ["I opened 30 jars of honey from the market. Only 4 named the hive.", "Only 4/30 jars named the hive"],
  ["Guess how many mornings I lost in one year to traffic.", "How many mornings I lost to traffic"],
  ["Don't sand the deck until the boards have dried for a week.", "Before you sand the deck"],
  ["Read this before you sign a phone contract.", "Before you sign a phone contract"],
])("%p goes on screen as %p", (line, overlay) => {
  expect(overlayText(line)).toBe(overlay);
});

test.each([
  [
    "We toured 26 rental flats last autumn. 15 had mold behind the wardrobe.",
    "15/26 flats had mold behind the wardrobe",
  ],
  ["A $6 rubber washer saved us from a $450 emergency callout.", "$6 washer saved us from $450 callout"],
  ["Trying to sell more jam? Two weeks of radio ads brought in 3 orders.", "Two weeks of radio ads: 3 orders"],
])("%p shows its payoff and not its setup", (line, overlay) => {
  expect(overlayText(line, { topic: "small business" })).toBe(overlay);
});

test.each([
  ["Label the cables before you unplug anything behind the old television.", "Label the cables first"],
  ["The secret to flaky pastry is something your grandmother kept in the cellar.", "The secret to flaky pastry"],
  ["Friends keep on asking me how I cook for six, so here is the honest answer.", "How I cook for six"],
])("%p is too long to tell, and is teased", (line, overlay) => {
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
    ["Every bike I service under $300 has the same loose bolt.", /^every bike has/i],
    ["Throw out any ladder with a crack in its lowest step.", /any ladder$/i],
    ["A good rain barrel can hold up to 60 gallons after one storm.", /(?<!up to )60/],
    ["They didn't quit because of the pay, they quit because of the rota.", /^why|didn't quit$/i],
    ["Your guests aren't leaving because they're tired, they're leaving because it's cold.", /are tired$/],
    ["Our weekly call went from 50 minutes with the whole team to 10.", /50 minutes$/],
    ["The average office uses 40 reams of paper a month for nothing.", /40 reams$/],
    ["Never answer a rude review on the same day you read it.", /^never answer a rude review$/i],
    ["In 6 winters not one skier I treated was wearing a helmet.", /^(?!.*\bnot\b).*wearing/i],
    ["Oak was quoted at $5,400 and pine at $1,900.", /^oak\D*\$1,900|pine$/i],
    ["The last person to fix the boiler was our head of sales.", /^(?:the )?boiler was/i],
    ["Around day 19 the bakery called to check that I was still alive.", /bakery was/],
    ["My honey comes almost entirely from the park across the road.", /almost from/],
    ["Nobody on our street has ever paid $900 for a simple gutter repair.", /^\$900/],
    ["4 diet swaps that look healthy but add more sugar than before.", /healthy$/],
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
  ["Hör auf, deine Pfanne mit kaltem Wasser abzuschrecken.", "Pfannen pflegen", "Pfannen pflegen"],
  ["苗は1,500円でした。それから毎朝水をやり、六年かけてここまで育てました。", undefined, "苗は1,500円でした"],
])("in another language, %p gives a clause or the topic", (line, topic, overlay) => {
  expect(overlayText(line, { topic })).toBe(overlay);
});

test("any line gives two to seven words, with no figure or banned word of its own", () => {
  const words = `I you your the a don't is was why how to if because and but than from of about only bread rises paid
    kitchen better weeks 7 19 $40 3% cold, baking. wrong? oven: —`.split(/\s+/);
  const avoid = ["vs", "what", "when", "before", "warning"];
  fc.assert(
    fc.property(fc.shuffledSubarray(words, { minLength: 8 }), (some) => {
      const line = some.join(" ");
      const overlay = overlayText(line, { avoid });
      expect(overlay).toMatch(/^\S+(?: \S+){1,6}$/);
      expect(line.match(/\d+/g) ?? []).toEqual(expect.arrayContaining(overlay.match(/\d+/g) ?? []));
      expect(overlay).not.toMatch(new RegExp(`\\b(?:${avoid.join("|")})\\b`, "i"));
    }),
    { seed: 3, numRuns: 200 },
  );
});

test("a banned word that only the overlay would bring gives way to another wording", () => {
  const line = "Your tea is bitter because you steep it for far too long.";
  expect(overlayText(line, { avoid: ["why"] })).toBe("You steep it for far too long");
});

test.each([
  ["Here's why you should never put water on a grease fire.", "Never put water on a grease fire"],
  ["About to put water on a grease fire? Don't.", "Put water on a grease fire? Don't"],
  ["Watering your orchid with ice cubes is a mistake.", "Watering your orchid with ice cubes: mistake"],
  ["Never mix bleach and vinegar when you clean the bathroom.", "Before you mix bleach and vinegar"],
  ["Never feed bread to the ducks at your local park pond.", "Never feed bread to the ducks"],
  ["Renting is better than buying for most people under 30.", "Why renting is better than buying"],
])("%p keeps its verdict or both its sides", (line, overlay) => {
  expect(overlayText(line)).toBe(overlay);
});

test.each([
  ["My left hand was the slow one. Let's talk about learning the drums.", "Drums: left hand was the slow one"],
  [
    "Thinking about learning the drums? My neighbors moved out within a month.",
    "Drums: neighbors moved out within a month",
  ],
])("%p shows its fact and not its frame", (line, overlay) => {
  expect(overlayText(line, { topic: "learning the drums" })).toBe(overlay);
});

test("a caption that names nothing of its topic goes under it", () => {
  const line = "We filled 9 dumpsters before we had even opened the attic door.";
  expect(overlayText(line, { topic: "downsizing" })).toBe("Downsizing: we filled 9 dumpsters");
});

test.each(["Here's what happened.", "One thing stands out.", "That's only half the story.", "Not anymore."])(
  "the closer %p stays off the screen",
  (closer) => {
    expect(overlayText(`I used to bake 40 loaves before dawn. ${closer}`, { topic: "sourdough" })).toContain(
      "40 loaves",
    );
  },
);

test("a story with no good caption is promised under its topic", () => {
  const line = "Nobody had so much as looked at it in all of that time.";
  expect(overlayText(line, { topic: "the welcome email" })).toBe("The welcome email: what happened");
});

test("a remix that points back shows the line that it came from", () => {
  const original = "This $4 hook fixed my hallway";
  expect(overlayText("Something fixed my hallway. It was this $4 hook.", { original })).toBe(original);
});

test("a topic with slips in it does not stand in", () => {
  expect(overlayText("What if it has nothing at all to do with that?", { topic: "deap focsu lol" })).not.toMatch(
    /deap/i,
  );
});

test("the topic stands in where no part of the line stands alone", () => {
  expect(overlayText("What if it has nothing at all to do with that?", { topic: "deep focus" })).toBe("Deep focus");
});
