import { expect, test } from "bun:test";
import { writeHooks } from "../../../../src/engine/write/write-hooks.ts";

const script = (point) =>
  `Hey guys, welcome back. I've had the workshop for a while. I use a wire wheel and it takes forever. ${point} I'll show you the paint next week. See you soon.`;
const factLines = (fields) =>
  writeHooks({ platform: "youtube", count: 5, ...fields }, { seed: 1 })
    .hooks.filter(({ claimType }) => claimType === "supplied_fact")
    .map(({ text }) => text);

test("where a script has one good line, the second fact is not the daily routine", () => {
  const lines = factLines({
    topic: "repairing cast iron radiators",
    script: script("The big one in the corner just sold for nineteen hundred dollars."),
  });
  expect(lines).toHaveLength(2);
  expect(lines.join()).toContain("$1,900");
  expect(lines.join()).not.toMatch(/wire wheel|paint/);
});

test("an object pronoun is spelled out from the sentence before, and never taken for the doer", () => {
  const lines = factLines({
    topic: "my first birthday after my sister died",
    script:
      "Hi everyone. My sister died in February. I didn't plan much. That morning flowers came to the door with a card from her. She had ordered them from the hospice, seven months ahead, and she'd still spelled my nickname wrong on purpose. Then I went to dinner. Take care.",
  }).join("\n");
  expect(lines).toContain("ordered the flowers");
  expect(lines).not.toMatch(/ordered them|would still spelled/);
});

test("a count does not take on a qualifier of the topic, and a whole sentence gets no speaker", () => {
  const facts = ["A month of paid ads brought in 7 customers", "Referred customers stay 14 months longer"];
  const lines = factLines({ topic: "how to get more weekday customers", facts }).join("\n");
  expect(lines).toContain("7 customers");
  expect(lines).not.toMatch(/7 weekday|(?:we|I) referred/i);
});

test("in a comparison, sums at one rate stand together, and a fact that takes neither side is passed over", () => {
  const facts = [
    "Oil was costing us $260 a month",
    "The pellets come to $170 a month",
    "The pellet stove cost $3,200",
    "Fitting added about $400",
  ];
  const lines = factLines({ topic: "pellet stove vs oil boiler", facts });
  expect(lines.some((line) => line.includes("$260") && line.includes("$170"))).toBe(true);
  expect(lines.filter((line) => /^[^.]*Fitting added/.test(line))).toEqual([]);
});

test.each([
  [
    "caring for my mother with dementia",
    "I used to correct her. The nurse told me to play along. She doesn't know me anymore, but she tells me all about her daughter.",
    /nurse doesn't/i,
  ],
  [
    "the first Easter after my dad died",
    "It was just my mum, my brother and me. In the egg basket there was a list in his handwriting, with all our hiding places.",
    /brother's handwriting/,
  ],
  [
    "adopting a retired greyhound",
    "My husband bought running shoes for the walks. We needn't have worried. He sleeps twenty hours a day and hides from the lead.",
    /husband sleeps/,
  ],
  [
    "cold calling",
    "In March we hired Priya, who came from a dentist. She books twice as many meetings as the rest of us put together.",
    /dentist books/,
  ],
])("on %p, no words are put on the wrong person", (topic, told, wrong) => {
  const lines = factLines({ topic, script: `Hi everyone. It's been a long week. ${told} Anyway, take care.` });
  expect(lines.length).toBeGreaterThan(0);
  expect(lines.join("\n")).not.toMatch(wrong);
});

test("a fact does not lend its noun to an `it` or a `one` that means something else", () => {
  const lines = [
    { topic: "vet bills", facts: ["I paid $465 for 2 pictures of my cat", "My own scan was $90", "It was a hair tie"] },
    { topic: "goats", facts: ["We get about 3 quarts a day", "One learned to open the latch in 4 days"] },
  ].flatMap(factLines);
  expect(lines.join("\n")).toMatch(/\$465.*3 quarts/s);
  expect(lines.join("\n")).not.toMatch(/scan was a hair tie|quarts a day\. One/);
});

test("a bare number is told with the fact that says what it counts", () => {
  const facts = [
    "The kiln was $1,200 and wiring it in was $2,700",
    "We need 34 members to cover rent",
    "We opened with 9",
  ];
  expect(factLines({ topic: "pottery studio", facts }).join("\n")).toMatch(
    /34 members to cover rent\. We opened with 9/,
  );
});

test("someone the speaker had as a pupil is not taken for their own child", () => {
  const lines = factLines({
    topic: "how to read with a reluctant kid",
    script:
      "I'm a children's librarian. We had one boy who hadn't finished a single book. I asked what he liked and he said garbage trucks. I found him the city's sixty-page recycling manual, and he renewed it three times. Ten minutes is plenty.",
  }).join("\n");
  expect(lines).toContain("recycling manual");
  expect(lines).not.toContain("my kid");
});

test("reported words end where the speaker takes over", () => {
  const lines = factLines({
    topic: "asking for a refund",
    facts: ["The clerk said, you don't have to explain it to me, and I cried for 20 minutes"],
  }).join("\n");
  expect(lines).toContain('explain it to me," and I cried');
});
