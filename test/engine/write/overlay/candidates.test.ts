import { expect, test } from "bun:test";
import { candidatesOf } from "../../../../src/engine/write/overlay/candidates.ts";

const captionsOf = (line: string): string[] => candidatesOf(line, "").captions.map(({ text }) => text);

test.each([
  ["Our power bill dropped from $310 to $120 after the first winter.", "Our power bill: $310 to $120"],
  [
    "Each gaming console in the house draws about $6 a month on standby.",
    "Each gaming console in the house: ~$6/month",
  ],
  ["You don't need a bigger desk. You need fewer cables.", "Fewer cables, not a bigger desk"],
  ["6 questions to ask before you sign with any moving company.", "6 questions to ask"],
  ["I lost 20 pounds without giving up a single Friday night takeaway.", "How I lost 20 pounds"],
  ["Our most popular mural was painted in a disused car wash.", "The story behind our most popular mural"],
  ["The dog has chewed through $900 worth of cables since we moved.", "$900 worth of cables"],
])("%p can go on screen as %p", (line, caption) => {
  expect(captionsOf(line)).toContain(caption);
});

test.each([
  ["We never paid the $400 fee for the second inspection.", /^(?!.*never).*(?:paid|\$400)/i],
  ["A good rain barrel can hold up to 60 gallons after one storm.", /(?<!up to )60/i],
  ["Renting is better than buying for most people under 30.", /^renting(?: is|:) better than buying$/i],
  ["The thing that fixed my posture was a pair of glasses.", /^(?:my )?posture was/i],
])("whatever its rank, no caption of %p says more than the line", (line, wrong) => {
  const captions = captionsOf(line);
  expect(captions).not.toBeEmpty();
  expect(captions.filter((caption) => wrong.test(caption))).toEqual([]);
});
