import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { assess } from "../../../../src/engine/score/assess.ts";
import { groundedDrafts } from "../../../../src/engine/write/ground/grounded-drafts.ts";
import { writeHooks } from "../../../../src/engine/write/write-hooks.ts";

const briefOf = (fields) => ({ platform: "instagram", count: 5, ...fields });
const linesOf = (fields) => groundedDrafts(briefOf(fields)).map(({ text }) => text);

const SCRIPT = `Hey everyone, welcome back. Thanks to our sponsor, use my code for twenty percent off.
I've been keeping hens for about six years now. We feed them the usual pellets and a few scraps.
Last spring I added up every receipt. So it turns out each egg was costing me two dollars and the shop charges forty cents.
That was a surprise. The coop still needs paint. Anyway, see you next week.`;

describe("from a script", () => {
  test("the buried line leads, with its figures in digits and its lead-in gone", () => {
    const [first] = linesOf({ topic: "backyard chickens", script: SCRIPT });
    expect(first).toMatch(/^(?:Backyard chickens: e|E)ach egg was costing me \$2\. The shop charges 40 cents\.$/);
  });

  test("greetings, adverts and sign-offs are never used", () => {
    expect(linesOf({ topic: "backyard chickens", script: SCRIPT }).join(" ")).not.toMatch(
      /welcome|sponsor|20%|see you/i,
    );
  });

  test("it is found in a long script, in Markdown and in speech with no punctuation", () => {
    const line = "I lost thirty-one seedlings in a single night to one slug";
    const filler = "We watered the beds as usual and had a cup of tea. ";
    const scripts = [
      `${filler.repeat(190)}${line}. ${filler.repeat(190)}`,
      `# Notes\n\n- say hello\n\n[music]\n\n**${line}.**\n\n\`\`\`\ncost = $999\n\`\`\`\n`,
      `hi guys welcome back so um i wanted to talk about the garden it has been a pretty normal year we put in the usual beans and some lettuce ${line.toLowerCase()} i couldn't believe it anyway that's it for today see you next time`,
    ];
    for (const script of scripts) {
      expect(linesOf({ topic: "growing seedlings", script })[0]).toBe(
        "I lost 31 seedlings in a single night to one slug.",
      );
    }
  });

  test("what turned out leads, and not the step that found it out", () => {
    const script = `Hi all. The hens stopped laying in June. We changed the feed and the straw.
      So I set up a camera by the coop one weekend and watched it back over a long lunch.
      Turns out our own dog was the one eating the eggs. We moved the box. See you soon.`;
    expect(linesOf({ topic: "backyard chickens", script })[0]).toContain("dog was the one eating the eggs");
  });

  test("small talk alone gives nothing", () => {
    expect(linesOf({ topic: "tea", script: "Hi all. It's been a normal week. Anyway, see you soon." })).toEqual([]);
  });

  test("a half that stands alone is kept when the other half does not", () => {
    const script = "Then I put it on the menu, and leftover crusts alone earned us nine thousand dollars last year.";
    expect(linesOf({ topic: "running a pizzeria", script })[0]).toBe(
      "Running a pizzeria: leftover crusts alone earned us $9,000 last year.",
    );
  });
});

describe("from facts", () => {
  test.each([
    [
      "maple syrup",
      "We tasted 14 bottles and only 3 were pure",
      "We tasted 14 bottles of maple syrup and only 3 were pure.",
    ],
    ["a smoke alarm", "Testing it takes 10 seconds", "Testing a smoke alarm takes 10 seconds."],
    ["pressure washers", "The washer paid for itself in 3 jobs", "The pressure washer paid for itself in 3 jobs."],
    ["Mailchimp", "Pruning the list cut our bill by $90", "Pruning the list cut our Mailchimp bill by $90."],
    ["chest freezers", "Ours paid for itself in 14 months", "Our chest freezer paid for itself in 14 months."],
    [
      "getting your first accountant",
      "He found $2,300 I had overpaid",
      "My first accountant found $2,300 I had overpaid.",
    ],
    [
      "how to teach piano",
      "Half my students quit in year 2",
      "Trying to teach piano? Half my students quit in year 2.",
    ],
    [
      "why is parking so expensive",
      "my garage costs $410 a month",
      "Why is parking so expensive? My garage costs $410 a month.",
    ],
  ])("the subject %p is brought in", (topic, fact, line) => {
    expect(linesOf({ topic, facts: [fact] })[0]).toBe(line);
  });

  test("two sums are set against each other with nothing worked out", () => {
    const facts = ["The kiln cost $7,400", "My first market made $62"];
    expect(linesOf({ topic: "a pottery kiln", facts })[0]).toBe(
      "The pottery kiln cost $7,400. My first market made $62.",
    );
  });

  test("no fact or teaser is used twice in five hooks", () => {
    const facts = [
      "The course cost $900",
      "I failed 3 of 4 attempts",
      "My instructor was 81 and never used the $200 gadget",
    ];
    const lines = writeHooks(briefOf({ topic: "paragliding", facts }), { seed: 1 }).hooks.map(({ text }) => text);
    for (const part of ["Guess", "I failed 3 of 4"]) {
      expect(lines.filter((line) => line.includes(part)).length).toBeLessThanOrEqual(1);
    }
    expect(lines.join()).toContain("I failed 3 of 4");
  });

  test.each([
    [
      ["We cut 40 dishes from the menu", "Sales stayed the same"],
      "We cut 40 dishes from the menu. Sales stayed the same.",
    ],
    [["I bought a 2009 Prius", "The battery lasted 11 years"], "I bought a 2009 Prius. The battery lasted 11 years."],
    [["I read 90 quotes a week", "I spend 2 minutes on each"], "I read 90 quotes a week. I spend 2 minutes on each."],
    [["We saved $200 on fuel", "We spent $260 on tolls"], "saved $200 on fuel. We spent $260 on tolls."],
    [["dropped the ads, saved ~$400/mo"], "I dropped the ads and saved about $400 a month."],
    [["landlord wanted $300 more"], "the landlord wanted $300 more."],
  ])("%p read as one thought", (facts, line) => {
    expect(linesOf({ topic: "cutting costs", facts })[0]).toContain(line);
  });

  test("a figure never loses what it counts", () => {
    const lines = linesOf({ topic: "sales decks", facts: ["Marketing made 212 slides, and reps used 31"] });
    expect(lines.length).toBeGreaterThan(0);
    for (const line of lines.filter((each) => each.includes("31"))) expect(line).toContain("slides");
  });

  test("negations and hedges survive every telling", () => {
    const lines = linesOf({
      topic: "rain barrels",
      facts: ["A rain barrel usually doesn't save more than $15 a year"],
    });
    expect(lines.length).toBeGreaterThan(0);
    for (const line of lines) expect(line).toMatch(/usually doesn't/);
  });

  test("a pronoun that could be either of two people is never spelled out", () => {
    const facts = ["Our vet told us to walk her at dawn", "She lost 9 pounds in 3 months"];
    expect(linesOf({ topic: "pet weight", facts }).join(" ")).not.toMatch(/vet lost/i);
  });

  test("every telling passes as a supplied fact", () => {
    const brief = briefOf({
      topic: "gutter guards",
      audience: "homeowners",
      facts: [
        "Gutter guards cost us $1,900",
        "We found moss under 12 of the 15 panels",
        "The $8 brush beat the $60 scoop",
      ],
    });
    const drafts = groundedDrafts(brief);
    expect(new Set(drafts.map(({ archetype }) => archetype)).size).toBeGreaterThanOrEqual(4);
    for (const { text, archetype } of drafts) {
      const { claimType } = assess(text, brief, [brief.audience]);
      // A line that holds its figure back claims nothing.
      expect(claimType).toMatch(archetype === "curiosity_gap" ? /supplied_fact|none/ : /supplied_fact/);
    }
  });

  test("a painful topic gets the creator's words and no quiz", () => {
    const facts = ["My divorce cost $31,000", "I slept on my sister's couch for 5 months"];
    expect(linesOf({ topic: "getting through a divorce", facts }).join(" ")).not.toMatch(
      /\?|guess|that's (?:what|how)/i,
    );
  });
});

describe("from a stance", () => {
  test.each([
    ["a standing desk", "I think it only helps if you move", "A standing desk only helps if you move."],
    ["protein bars", "overrated, just eat lunch", "Protein bars are overrated. Just eat lunch."],
    ["Terraform", "You probably don't need it", "You probably don't need Terraform."],
    ["is a gap year worth it?", "Only if you work", "Is a gap year worth it? Only if you work."],
  ])("on %p it becomes a line", (topic, stance, line) => {
    expect(linesOf({ topic, stance })[0]).toBe(line);
  });

  test("it follows the best fact where a shared word shows that they belong together", () => {
    const facts = ["We paid $4,000 to park a boat that sold for $900"];
    expect(linesOf({ topic: "boats", facts, stance: "Parking is the real price" })[0]).toBe(
      "We paid $4,000 to park a boat that sold for $900. Parking is the real price.",
    );
    expect(linesOf({ topic: "boats", facts, stance: "Rent before you commit" })[0]).not.toContain("Rent");
  });

  test("a note on tone does not", () => {
    expect(linesOf({ topic: "crypto", stance: "Be skeptical but fair" })).toEqual([]);
  });
});

test("no figure appears that the brief does not give", () => {
  const words =
    "I we it they the a my paid lost found was and but because only 7 $40 12% of in for bread days never . ,".split(
      " ",
    );
  const sentence = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 16 }).map((some) => some.join(" "));
  fc.assert(
    fc.property(fc.array(sentence, { maxLength: 3 }), sentence, (facts, script) => {
      const given = [...facts, script].join(" ");
      for (const line of linesOf({ topic: "baking bread", facts, script })) {
        for (const figure of line.match(/\d+/g) ?? []) expect(given).toContain(figure);
        expect(line).not.toContain("undefined");
      }
    }),
    { seed: 7, numRuns: 120 },
  );
});

describe("a sentence keeps what it depends on", () => {
  test("a myth comes with its rebuttal or not at all", () => {
    const myth = "A lot of people think memorising 20 openings is the fastest way to improve.";
    const lines = linesOf({ topic: "chess openings", script: `${myth} That's a myth.` });
    expect(lines.length).toBeGreaterThan(0);
    for (const line of lines) expect(line).toEndWith("That's a myth.");
    expect(linesOf({ topic: "chess openings", script: myth })).toEqual([]);
  });

  test("a setup comes with its outcome", () => {
    const script = "One of my students knew 22 moves of the Sicilian. He lost in nine, because his opponent didn't.";
    expect(linesOf({ topic: "chess openings", script })[0]).toMatch(/22 moves.*He lost in 9/);
  });

  test("a cost comes with what it brought", () => {
    const facts = ["spent £940 on kit and bees", "got 6 jars of honey", "stung 23 times"];
    expect(linesOf({ topic: "beekeeping", facts })[0]).toMatch(/£940.*6 jars/);
  });

  test("dictation gets its apostrophes back and loses its lead-in", () => {
    const script = "the big one is ive been to 48 states and all ive seen is the back of their warehouses";
    expect(linesOf({ topic: "trucking", script })[0]).toMatch(
      /^(?:Trucking: )?I've been to 48 states and all I've seen/,
    );
  });
});

test("hearsay is left out of a script, but a survey's finding is kept", () => {
  const script =
    "Influencers tell you cold water melts 3 pounds of fat. Only 12% of people say they enjoy cold showers.";
  const said = linesOf({ topic: "cold showers", script }).join(" ");
  expect(said).toContain("12% of people");
  expect(said).not.toContain("melts");
});
