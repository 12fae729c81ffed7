import { expect, test } from "bun:test";
import { groundedDrafts } from "../../../../src/engine/write/ground/grounded-drafts.ts";

const SCRIPT = `Hi all, it's a wet one today. I've run a launderette for eleven years. I used to open at six every morning.
In March I counted who came in each hour. Before nine I was heating the whole shop for two customers and a cat.
So now we open at nine and close later. The dryers still need servicing. Anyway, see you soon.`;
const lines = groundedDrafts({ topic: "opening hours", script: SCRIPT, platform: "linkedin", count: 5 }).map(
  ({ text }) => text,
);

test("the best line leads", () => {
  expect(lines[0]).toContain("2 customers and a cat");
});

test.each([
  ["the step that found it", "I counted who came in each hour. Here's what turned up."],
  ["the old habit", "I used to open at 6 every morning. Not anymore."],
  ["the change", "we open at 9 and close later. Here's why."],
  ["the speaker's standing", "I've run a launderette for 11 years. One thing stands out."],
])("%s is a way in", (_, line) => {
  expect(lines).toContainEqual(expect.stringContaining(line));
});

test("the routine is none", () => {
  expect(lines.join()).not.toMatch(/servicing|wet one/);
});
