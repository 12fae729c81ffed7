import { expect, test } from "bun:test";
import { groundedDrafts } from "../../../../src/engine/write/ground/grounded-drafts.ts";

test("the creator's own loss is never put before a fact as a heading", () => {
  const facts = ["I went back to work after 2 weeks"];
  const drafts = groundedDrafts({ topic: "my father's funeral", facts, platform: "instagram", count: 5 });
  expect(drafts[0].text).toBe("I went back to work after 2 weeks.");
  expect(drafts.map(({ text }) => text).join()).not.toContain("funeral:");
});
