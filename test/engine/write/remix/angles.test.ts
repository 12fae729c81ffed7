import { describe, expect, test } from "bun:test";
import { findAngles } from "../../../../src/engine/write/remix/find-angles.ts";
import { readWords } from "../../../../src/engine/write/sentence/read-words.ts";
import { splitSentences } from "../../../../src/engine/write/sentence/split-sentences.ts";

const anglesOf = (line) =>
  findAngles(splitSentences(line).map((sentence) => readWords(sentence))).map(({ text }) => text);

const OFFERED = {
  "one part is asked for, or leads": [
    ["Most leaks start in the attic.", "Where do most leaks start? In the attic."],
    ["A dripping tap can cost you $90 a year.", "$90 a year. That's what a dripping tap can cost you."],
    ["Basil needs six hours of light.", "How much light does basil need? Six hours."],
    ["This $4 hook fixed my hallway.", "Would you pay $4 for a hook? This one fixed my hallway."],
  ],
  "a story is put to the viewer, and stays the creator's": [
    ["We closed on Mondays and profit rose 12%.", "Would you close on Mondays? We did, and profit rose 12%."],
    [
      "My printer ate my thesis, so I bought a typewriter.",
      "What would you do if your printer ate your thesis? When mine did, I bought a typewriter.",
    ],
    ["I paid off my van in 14 months.", "Want to pay off your van? I did it in 14 months."],
    ["I wasted $900 on gadgets.", "Gadgets cost me $900."],
    ["I haven't eaten takeout in six months.", "Could you go six months without eating takeout? I have."],
  ],
  "a claim is set against what the viewer does or believes": [
    ["Most people overfill their kettle.", "Do you overfill your kettle? Most people do."],
    ["Vinegar doesn't kill mold.", "Think vinegar kills mold? It doesn't."],
    ["Juicing is overrated.", "Still swear by juicing? It's overrated."],
    ["Your pillow is ruining your neck.", "Worried about your neck? Your pillow is ruining it."],
    ["Your tea is bitter because you steep it too long.", "Do you steep your tea too long? That's why it's bitter."],
  ],
  "two sides are weighed": [
    ["A $5 pencil lasts longer than a $50 pen.", "Which lasts longer, a $50 pen or a $5 pencil? The pencil."],
    ["You don't need a bigger kitchen. You need fewer pans.", "You need fewer pans, not a bigger kitchen."],
    ["Trends fade. Basics don't.", "Which fades, basics or trends? Trends."],
    ["Tourists take photos. Travelers take notes.", "Do you take photos like tourists, or take notes like travelers?"],
  ],
  "advice meets the viewer at its moment": [
    ["Test the paint before you buy a gallon.", "About to buy a gallon? Test the paint first."],
    ["Never rent a van without checking the tires.", "About to rent a van? Check the tires first."],
    ["If your bike squeaks, check the chain.", "Could the chain be why your bike squeaks?"],
    ["Don't repot a cactus in winter.", "Why are you still repotting a cactus in winter?"],
    ["Flat cookies? Chill the dough.", "Ever tried chilling the dough? If your cookies are flat, now's the time."],
    ["Renters: you need to stop paying for paint.", "Renters: why are you still paying for paint?"],
  ],
  "a title, a question or a scene turns into a call": [
    ["6 ways to quiet a squeaky floor", "Trying to quiet a squeaky floor? Here are 6 ways."],
    ["4 plants you should never repot", "What should you never repot? These 4 plants."],
    ["How to get fit without a gym", "You don't need a gym to get fit. Here's how."],
    ["How long does olive oil last once it's open?", "Stop guessing how long olive oil lasts once it's open."],
    ["Why does my printer jam?", "If your printer jams, here's what's going on."],
    ["Do you need a tripod, or do you just want one?", "Maybe you don't need a tripod. Maybe you just want one."],
    ["POV: you forgot your umbrella", "Have you ever forgotten your umbrella?"],
  ],
};

describe.each(Object.entries(OFFERED))("%s", (_, rows) => {
  test.each(rows)("%p", (line, variant) => {
    expect(anglesOf(line)).toContain(variant);
  });
});

test.each([
  ["You don't fail because you're lazy.", /Why don't you fail|That's why/],
  ["Our course sales doubled when we shortened it.", /shortened our course sales/],
  ["The plumber said two days. It took five weeks.", /\bIt said/],
  ["Steps to a calmer morning", /(?:Trying|How) to a/],
  ["Sunscreen doesn't cause cancer.", /What if|count on/],
  ["Never put water on a grease fire.", /is a mistake/],
  ["My shop closed and I went back to work after nine days.", /after.*after/],
  ["Carbs aren't the enemy. Portions are.", /are while/],
  ["The cause may not be the one you suspect.", /No\.|myth/],
  ["A diet only works if you like the food.", /only works\./],
  ["I got fired at 50.", /Want to|Would you get/],
  ["Our cafe sells more oat milk than dairy.", /Which|other way/],
  ["My boss ignored me, so I opened the handbook.", /Why did/],
  ["The best teacher I ever had failed my essay.", /guess the best/],
  ["The way you stack the plates is scratching them.", /What's the way|know the way/],
  ["I used to hate mornings, but now I swim at six.", /do now I/],
  ["Dogs yawn when they're nervous too.", /[Dd]ogs are nervous too/],
  ["Winter made washing my clothes feel like a chore.", /What (?:do|feels)/],
  ["Hoping customers will call is not a plan.", /hope customers[?,]/],
  ["Most people prune their roses at the wrong time.", /wrong time is when/],
  ["Bread goes stale sooner than you think.", /^Think/m],
  ["My coach moved our session, so I trained alone.", /ours did|we were/i],
  ["My first shop sold 3 mugs.", /ever sold/],
])("%p is not twisted", (line, twisted) => {
  expect(anglesOf(line).join("\n")).not.toMatch(twisted);
});
