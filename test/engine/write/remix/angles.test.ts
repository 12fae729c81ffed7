import { describe, expect, test } from "bun:test";
import { findAngles } from "../../../../src/engine/write/remix/find-angles.ts";
import { readWords } from "../../../../src/engine/write/sentence/read-words.ts";
import { splitSentences } from "../../../../src/engine/write/sentence/split-sentences.ts";

const anglesOf = (line) =>
  findAngles(splitSentences(line).map((sentence) => readWords(sentence))).map(({ text }) => text);

const OFFERED = {
  "a figure leads": [
    ["A dripping tap can cost you $90 a year.", "$90 a year. That's what a dripping tap can cost you."],
    ["This $4 hook fixed my hallway.", "Would you pay $4 for a hook? This one fixed my hallway."],
    ["We sold 60 mugs. The kiln cost $900.", "We sold 60 mugs. Any idea how much the kiln cost? $900."],
  ],
  "a story is put to the viewer, and stays the creator's": [
    ["We closed on Mondays and profit rose 12%.", "Would you close on Mondays? We did, and profit rose 12%."],
    ["We closed on Mondays and profit rose.", "Guess what happened to profit when we closed on Mondays."],
    ["I swam daily for a year and here's what changed", "Guess what changed when I swam daily for a year."],
    [
      "My loaves were dense because my kitchen was cold.",
      "Want to know why my loaves were dense? My kitchen was cold.",
    ],
    ["My landlord kept my deposit.", "Ever had your landlord keep your deposit? I have."],
    ["I paid off my van in 14 months.", "How long would it take you to pay off your van? I did it in 14 months."],
    ["I haven't eaten takeout in six months.", "Could you go six months without eating takeout? I have."],
    ["Last year I read 40 books.", "Would you read 40 books in a year? I did."],
  ],
  "a claim is set against what the viewer does or believes": [
    ["Most people overfill their kettle.", "Do you overfill your kettle? Most people do."],
    ["Museums should stay open late.", "Not convinced museums should stay open late? Hear me out."],
    ["Vinegar doesn't kill mold.", "Still think vinegar kills mold? It doesn't."],
    ["Juicing is overrated.", "Still swear by juicing? It's overrated."],
    ["Your pillow is ruining your neck.", "Worried about your neck? Take a hard look at your pillow."],
    ["Your tea is bitter because you steep it too long.", "Do you steep your tea too long? That's why it's bitter."],
    [
      "Cheap running shoes are better than expensive ones.",
      "Quick test: which is better, expensive running shoes or cheap running shoes? Cheap running shoes.",
    ],
  ],
  "advice meets the viewer at its moment": [
    ["Test the paint before you buy a gallon.", "About to buy a gallon? First, test the paint."],
    ["Rinse your lentils before you cook them.", "Don't cook your lentils until you've rinsed them."],
    ["Never rent a van without checking the tires.", "About to rent a van? Check the tires first."],
    ["Stop oiling your pasta.", "Whoever taught you to oil your pasta got it wrong."],
    ["Flat cookies? Chill the dough.", "Don't panic if your cookies are flat. Chill the dough."],
    ["Renters: you need to stop paying for paint.", "Renters: still paying for paint? You can stop now."],
  ],
  "a title, a question or a scene turns into a call": [
    ["6 ways to quiet a squeaky floor", "Trying to quiet a squeaky floor? Here are 6 ways."],
    ["How to get fit without a gym", "Think you can't get fit without a gym? You can, and here's how."],
    ["How long does olive oil last?", "Guess how long olive oil lasts. Now see how close you got."],
    ["Why is my basil turning black?", "You're not imagining it: your basil is turning black, and there's a reason."],
    [
      "Do you need a tripod, or do you just want one?",
      "You may think you need a tripod. But what if you just want one?",
    ],
    ["POV: your train leaves on time", "Nothing quite prepares you for the moment your train leaves on time."],
  ],
  "a line that is a turn already is put plainly first": [
    [
      "Been meaning to sell your car? I did, and my days got calmer.",
      "My days got calmer. What changed? I sold my car.",
    ],
    ["Think vinegar kills mold? It doesn't.", "It's time to retire the idea that vinegar kills mold."],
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
  ["I tested 12 sunscreens and only 3 passed.", /you test .* passed\?/],
  ["I used to be scared of dogs.", /you be /],
  ["Cheap running shoes are better than expensive ones.", /expensive shoes/],
  ["POV: your toddler finally sleeps through the night", /next move|not just you/],
  ["Your knives are dull because you put them in the dishwasher.", /^Do you put them/m],
  ["How a team handles debt tells you more than its diagram does.", /know how a team/],
  ["About 1 in 6 pieces doesn't survive the kiln.", /pieces survives/],
  ["Plan backyard chickens around predators.", /doesn't chicken/],
  ["Our engineer failed the test for a job she's been doing for 6 years.", /how long/],
  ["My first shop sold 3 mugs.", /ever sold/],
])("%p is not twisted", (line, twisted) => {
  expect(anglesOf(line).join("\n")).not.toMatch(twisted);
});
