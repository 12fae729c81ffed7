import { expect, test } from "bun:test";
import { generateHooksBatch } from "../../src/operations/hooks/generate-hooks-batch.ts";
import { listHooks } from "../../src/operations/hooks/list-hooks.ts";
import { parseInput } from "../../src/operations/parse-input.ts";
import { testApp } from "../support/test-app.ts";

test("values are read by their declared type, at any depth", () => {
  const sent = {
    requests: '[{"topic": "5 tips", "count": "3", "platform": " Reels ", "style": null, "beta_access_code": "x"}]',
    personalize: "False",
    mode: "QUICK",
    facts: '["true"]',
    seed: null,
    secondary_use: true,
  };
  expect(parseInput(generateHooksBatch.input, sent)).toEqual({
    requests: [{ topic: "5 tips", count: 3, platform: "instagram" }],
    personalize: false,
    mode: "instant",
    facts: ["true"],
  });
});

test.each([
  ["2026-03-04", "2026-03-04T00:00:00.000Z"],
  ["2026-03-04T10:30", "2026-03-04T10:30:00.000Z"],
  ["2026-03-04T10:30:00.5+02:00", "2026-03-04T08:30:00.500Z"],
  ["2026-03-04T10:30:00 02:00", "2026-03-04T08:30:00.000Z"],
  ["2026-03-04 10:30", "2026-03-04T10:30:00.000Z"],
  ["0001-01-01T00:00:00Z", "0001-01-01T00:00:00.000Z"],
  ["20260304T103000Z", "2026-03-04T10:30:00.000Z"],
  ["2026-W10-3", "2026-03-04T00:00:00.000Z"],
])("the time %s is %s", (since, expected) => {
  expect(new Date(parseInput(listHooks.input, { since }).since).toISOString()).toBe(expected);
});

test("lengths count characters", async () => {
  const { owner } = await testApp();
  expect((await owner.call("save_hooks", { texts: ["🍞".repeat(300)] })).hooks[0].text).toBe("🍞".repeat(300));
  expect((await owner.refusal("score_hook", { text: "🍞🍞" })).message).toBe("text: must be at least 3 characters.");
});

test.each([
  ["generate_hooks", {}, "topic: is required."],
  ["generate_hooks", { topic: "tea", cuont: 3 }, "cuont: there is no such field. Did you mean count?"],
  ["generate_hooks", { topic: "tea", count: 26 }, "count: must be at most 25."],
  ["generate_hooks", { topic: "tea", count: "2.5" }, "count: must be a whole number."],
  ["generate_hooks", { topic: "   " }, "topic: must be at least 3 characters."],
  ["generate_hooks", { topic: "tea\0time" }, "topic: must not hold a NUL"],
  ["generate_hooks", { topic: "tea", platform: "myspace" }, "platform: must be one of tiktok,"],
  ["generate_hooks", { topic: "tea", tags: ["No Spaces"] }, "tags.0: must be 1-40"],
  ["generate_hooks", { topic: "tea", facts: Array(21).fill("a fact") }, "facts: may have at most 20 items."],
  ["generate_hooks", JSON.parse('{"topic": "tea", "__proto__": {}}'), "__proto__: there is no such field."],
  ["generate_hooks", [], "arguments: must be an object."],
  [
    "generate_hooks_batch",
    { requests: [{ topic: "tea" }, { topik: "x" }] },
    "requests.1.topik: there is no such field.",
  ],
  ["generate_hooks_batch", { requests: [{ topic: "tea" }], topics: ["tea"] }, "requests: send either"],
  ["score_hooks_batch", { sets: { a: ["one line"] }, compare: true }, "sets: must have 2 to 4 names."],
  ["generate_hooks", { topic: "tea", facts: [""] }, "facts.0: must be at least 1 character."],
  ["report_outcome", { hook_id: "h", views: 1, posted_at: "0001-01-01" }, "posted_at: is before 1970."],
  ["remix_hook", {}, "text: send either text or hook_id."],
  ["list_hooks", { limit: 201 }, "limit: must be at most 200."],
  ["list_hooks", { since: "2026-02-30" }, "since: must be an ISO 8601"],
])("%s refuses %j by name, and charges nothing", async (name, fields, message) => {
  const account = await (await testApp()).signup();
  const error = await account.refusal(name, fields);
  expect(error.code).toBe("invalid_request");
  expect(error.message).toStartWith(message);
  expect((await account.call("get_account")).credits).toBe(500);
});
