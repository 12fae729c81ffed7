import { expect, test } from "bun:test";
import { bestHooks } from "../../../src/services/outcomes/personal-models.ts";
import { simulatedSheet } from "../../engine/learn/simulated-account.ts";
import { testApp } from "../../support/test-app.ts";

const LINES = ["Cast iron outlives its owners", "How to peel garlic in seconds", "Should you sharpen a bread knife?"];

const teach = (user, favourite, fields) =>
  user.call("import_outcomes", { content: simulatedSheet({ seed: 5, favourite }), platform: "tiktok", ...fields });
const rank = (user, fields) => user.call("score_hooks_batch", { texts: LINES, platform: "tiktok", ...fields });
const totals = ({ results }) => results.map(({ text, score }) => [text, score.total]);

test("with too little data it says how much more it needs", async () => {
  const { owner } = await testApp();
  expect(await owner.call("get_insights")).toMatchObject({ posts: 0, enough_data: false, platforms: [] });
  await owner.call("import_outcomes", { content: simulatedSheet({ seed: 1, count: 12 }), platform: "x" });
  expect(await owner.call("get_insights")).toMatchObject({
    platform: "x",
    posts_needed: 8,
    summary: expect.stringContaining("Add 8 more"),
    personal_model: { active: false, accuracy: null, posts: 12 },
  });
});

test("an import that shows a clear favourite changes scoring at once, for that account and platform only", async () => {
  const app = await testApp();
  const [user, other] = [await app.signup(), await app.signup()];
  const general = await rank(user);
  await teach(user, "question");

  const personal = await rank(user);
  expect(personal.personalized).toBe(true);
  expect(personal.scorer_version).not.toBe(general.scorer_version);
  expect(personal.results[0].text).toBe(LINES[2]);
  for (const unchanged of [await rank(other), await rank(user, { personalize: false })]) {
    expect([totals(unchanged), unchanged.scorer_version]).toEqual([totals(general), general.scorer_version]);
  }
  expect((await rank(user, { platform: "x" })).personalized).toBe(false);
  const written = await user.call("generate_hooks", { topic: "sourdough", platform: "tiktok" });
  expect(written.personalized).toBe(true);
  const { hook_id, text } = written.hooks[0];
  const { score } = await other.call("score_hook", { text, topic: "sourdough", platform: "tiktok" });
  expect(await user.call("get_hook", { hook_id, personalize: false })).toMatchObject({ score, personalized: false });

  const insights = await user.call("get_insights");
  expect(insights.archetypes[0]).toMatchObject({ name: "question", verdict: "better" });
  expect(insights.personal_model).toMatchObject({ active: true, posts: 400 });
  expect(insights.platforms).toEqual([{ platform: "tiktok", posts: 400, personalized: true }]);
  const examples = (account) => bestHooks(app.services.store.db, account.id, undefined, "tiktok");
  expect([examples(user), examples(other)]).toEqual([insights.best_hooks.map(({ text }) => text), []]);
});

test("each creator profile learns from its own posts alone", async () => {
  const { owner } = await testApp();
  const profile = async (display_name) => (await owner.call("create_creator_profile", { display_name })).profile_id;
  const [asker, teacher] = [await profile("Asker"), await profile("Teacher")];
  await teach(owner, "question", { profile_id: asker });
  expect((await teach(owner, "how_to", { profile_id: teacher })).imported).toBe(400);

  expect((await rank(owner, { profile_id: asker })).results[0].text).toBe(LINES[2]);
  expect((await rank(owner, { profile_id: teacher })).results[0].text).toBe(LINES[1]);
  expect((await rank(owner)).personalized).toBe(false);
  expect((await owner.call("get_insights")).posts).toBe(0);
  expect((await owner.call("list_outcomes", { profile_id: asker })).total).toBe(400);
});

test("undoing the import turns the model off", async () => {
  const { owner } = await testApp();
  const { import_id } = await teach(owner, "question");
  expect((await owner.call("delete_outcomes", { import_id })).deleted).toBe(400);
  expect((await rank(owner)).personalized).toBe(false);
});

test("reflects a report or a deletion made just before", async () => {
  const { owner } = await testApp();
  await teach(owner, "question");
  const [{ hook_id }] = (await owner.call("save_hooks", { texts: ["A runaway hit"], platform: "tiktok" })).hooks;
  await owner.call("report_outcome", { hook_id, views: 1e9 });
  expect(await owner.call("get_insights")).toMatchObject({ posts: 401, best_hooks: { 0: { hook_id } } });
  await owner.call("delete_hook", { hook_id });
  expect(JSON.stringify(await owner.call("get_insights"))).not.toContain(hook_id);
});
