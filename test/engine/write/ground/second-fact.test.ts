import { expect, test } from "bun:test";
import { writeHooks } from "../../../../src/engine/write/write-hooks.ts";

const script = (point) =>
  `Hey guys, welcome back. I've had the workshop for a while. I use a wire wheel and it takes forever. ${point} I'll show you the paint next week. See you soon.`;
const factLines = (fields) =>
  writeHooks({ platform: "youtube", count: 5, ...fields }, { seed: 1 })
    .hooks.filter(({ claimType }) => claimType === "supplied_fact")
    .map(({ text }) => text);

test("where a script has one good line, the second fact is that line's sum and not the daily routine", () => {
  const lines = factLines({
    topic: "repairing cast iron radiators",
    script: script("The big one in the corner just sold for nineteen hundred dollars."),
  });
  expect(lines).toHaveLength(2);
  for (const line of lines) expect(line).toContain("$1,900");
});
