import { expect, test } from "bun:test";
import { DAY } from "../../src/base/clock.ts";
import { MCP_REPLY_CHARACTERS } from "../../src/operations/hooks/generation-view.ts";
import { textsOf } from "../support/model-app.ts";
import { testApp } from "../support/test-app.ts";

const GOOD = "Your sourdough is dense because your kitchen is cold.";
const BAD = "Hey guys, welcome back to the channel.";

test("generated hooks are ranked, stored and charged", async () => {
  const account = await (await testApp()).signup();
  const reply = await account.call("generate_hooks", { topic: "mechanical keyboards", platform: "shorts" });
  expect(reply).toMatchObject({ mode: "instant", platform: "youtube", credits_charged: 5, credits_remaining: 495 });
  const totals = reply.hooks.map(({ score }) => score.total);
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  expect(textsOf(await account.call("list_hooks", { request_id: reply.request_id }))).toEqual(textsOf(reply));
  expect(await account.call("get_hook", { hook_id: reply.hooks[0].hook_id })).toMatchObject({
    ...reply.hooks[0],
    topic: "mechanical keyboards",
    created_at: "2026-01-15T12:00:00Z",
    expires_at: "2026-04-15T12:00:00Z",
  });
});

test("a seed gives the same lines; without one, the account gets lines that it has not had", async () => {
  const { owner } = await testApp();
  const seeded = { topic: "Creatine", seed: 7 };
  const had = textsOf(await owner.call("generate_hooks", seeded));
  expect(textsOf(await owner.call("generate_hooks", seeded))).toEqual(had);
  const { results } = await owner.call("generate_hooks_batch", { topics: ["Creatine", "Creatine"] });
  expect(new Set([...had, ...results.flatMap(textsOf)]).size).toBe(15);
});

test("overlapping calls on one topic do not get the same lines", async () => {
  const { owner } = await testApp();
  const batch = () => owner.call("generate_hooks_batch", { topics: ["rice cooking", "tea making"], count: 6 });
  const single = () => owner.call("generate_hooks", { topic: "Rice cooking", count: 6 });
  const replies = await Promise.all([batch(), batch(), single(), single()]);
  const texts = replies.flatMap((reply) => (reply.results ?? [reply]).flatMap(textsOf));
  expect([texts.length, new Set(texts).size]).toEqual([36, 36]);
});

test("one text in one context has one score, from every tool", async () => {
  const { owner } = await testApp();
  const context = {
    topic: "olive oil",
    platform: "instagram",
    facts: ["The $11 tin beat the $34 bottle in our blind tasting"],
  };
  const { hooks } = await owner.call("generate_hooks", {
    ...context,
    stance: "Price means little",
    audience: "home cooks",
  });
  const remixed = await owner.call("remix_hook", { hook_id: hooks[0].hook_id });
  expect(remixed.original.score).toEqual(hooks[0].score);
  for (const { text, score } of [...hooks, ...remixed.hooks]) {
    expect((await owner.call("score_hook", { ...context, text })).score).toEqual(score);
    expect((await owner.call("score_hooks_batch", { ...context, texts: [text] })).best.score).toEqual(score);
    expect((await owner.call("save_hooks", { ...context, texts: [text] })).hooks[0].score).toEqual(score);
  }
});

test("a line remixed again gets no variant twice, and costs nothing once its angles are used up", async () => {
  const { owner } = await testApp();
  const asked = { text: "Your tea is bitter because you steep it too long.", count: 5 };
  const replies = [];
  for (let round = 0; round < 3; round++) replies.push(await owner.call("remix_hook", asked));
  const texts = replies.flatMap(({ hooks }) => hooks.map(({ text }) => text));
  expect(texts.length).toBeGreaterThanOrEqual(3);
  expect(new Set(texts).size).toBe(texts.length);
  expect(replies[2]).toMatchObject({ hooks: [], credits_charged: 0, notes: [expect.stringContaining("already")] });
});

test("two remixes of one line at the same moment do not both pay for a variant", async () => {
  const { owner } = await testApp();
  const asked = { text: "Your tea is bitter because you steep it too long.", count: 2 };
  const replies = await Promise.all([owner.call("remix_hook", asked), owner.call("remix_hook", asked)]);
  const texts = replies.flatMap(({ hooks }) => hooks.map(({ text }) => text));
  expect(texts.length).toBeGreaterThanOrEqual(3);
  expect(new Set(texts).size).toBe(texts.length);
});

test("a batch keeps its order and its defaults, and a brief that fails costs nothing", async () => {
  const { owner } = await testApp();
  const requests = [
    { topic: "standing desks" },
    { topic: "初心者向けの盆栽の育て方" },
    { topic: "tea", count: 1, platform: "x" },
  ];
  const reply = await owner.call("generate_hooks_batch", { requests, count: 2, platform: "linkedin" });
  expect(reply.results.map(({ hooks, platform, error }) => error?.details.reason ?? [hooks.length, platform])).toEqual([
    [2, "linkedin"],
    "unsupported_language",
    [1, "x"],
  ]);
  expect(reply.credits_charged).toBe(3);
});

test("a batch too big for an MCP client is shortened, and all of it is stored", async () => {
  const { owner } = await testApp();
  const topics = Array.from({ length: 20 }, (_, index) => `garden bed ${"abcdefghijklmnopqrst"[index]}`);
  const reply = await owner.call("generate_hooks_batch", { topics, count: 25, verbosity: "full" }, "mcp");
  expect(JSON.stringify(reply.results).length).toBeLessThanOrEqual(MCP_REPLY_CHARACTERS);
  expect(reply.results[0].notes.join()).toContain(reply.request_id);
  expect((await owner.call("list_hooks")).total).toBe(reply.credits_charged);
});

test("without a model, a model mode and another language are refused, with what will work", async () => {
  const { owner } = await testApp();
  expect((await owner.refusal("generate_hooks", { topic: "tea", mode: "deep" })).code).toBe(
    "configuration_unavailable",
  );
  const error = await owner.refusal("generate_hooks", { topic: "tea", language: "de" });
  expect(error).toMatchObject({ code: "invalid_request", details: { reason: "unsupported_language" } });
  expect(error.message).toContain("save_hooks");
});

test("a short foreign name is written about where the facts, or the language asked for, are English", async () => {
  const { owner } = await testApp();
  const topic = "cacio e pepe";
  expect((await owner.refusal("generate_hooks", { topic })).message).toContain('language "en"');
  for (const english of [{ language: "en" }, { facts: ["I ruined 9 pans of it before I let the water cool"] }])
    expect((await owner.call("generate_hooks", { topic, ...english })).hooks).toHaveLength(5);
  expect((await owner.call("generate_hooks", { topic: `${topic} ❤️!`, language: "en" })).hooks).toHaveLength(5);
  const spanish = { topic: "cómo ahorrar en la compra del supermercado", language: "en" };
  expect((await owner.refusal("generate_hooks", spanish)).details.reason).toBe("unsupported_language");
});

test("lines and sets are ranked, with unrated lines last", async () => {
  const { owner } = await testApp();
  const ranked = await owner.call("score_hooks_batch", { texts: ["初心者向けの盆栽の育て方", BAD, GOOD] });
  expect(ranked.results.map(({ index }) => index)).toEqual([2, 1, 0]);
  expect(ranked).toMatchObject({ best: { text: GOOD }, too_close_to_call: false, credits_charged: 3 });
  expect((await owner.call("score_hooks_batch", { texts: [GOOD, GOOD.toLowerCase()] })).too_close_to_call).toBeTrue();
  const sets = await owner.call("score_hooks_batch", { sets: { old: [BAD], new: [GOOD, GOOD] }, compare: true });
  expect(sets).toMatchObject({
    winner: "new",
    sets: { new: { avg_score: ranked.best.score.total } },
    credits_charged: 3,
  });
});

test("list_hooks filters and pages, and reads wildcards as text", async () => {
  const t = await testApp();
  await t.owner.call("save_hooks", { texts: [GOOD, BAD], topic: "Épices [100%] ^_*", tags: ["a"] });
  t.clock.advance(DAY);
  await t.owner.call("generate_hooks", { topic: "creatine", count: 3 });
  const filters = [
    [{ tag: "a" }, 2],
    [{ mode: "template" }, 3],
    [{ topic: "éPICES [100%] ^_*" }, 2],
    [{ topic: "c*e" }, 0],
    [{ text: "KITCHEN" }, 1],
    [{ since: "2026-01-16" }, 3],
  ];
  for (const [filter, total] of filters)
    expect([filter, (await t.owner.call("list_hooks", filter)).total]).toEqual([filter, total]);
  expect(await t.owner.call("list_hooks", { limit: 1, offset: 4 })).toMatchObject({ hooks: [{ text: BAD }], total: 5 });
});

test("a script goes with the last hook that was written from it", async () => {
  const t = await testApp();
  const { hooks } = await t.owner.call("save_hooks", { texts: [GOOD, BAD], script: "A private script." });
  for (const [index, { hook_id }] of hooks.entries()) {
    await t.owner.call("delete_hook", { hook_id });
    expect(t.rows("select * from hook_sources")).toHaveLength(1 - index);
  }
});
