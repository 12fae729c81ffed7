import { expect, test } from "bun:test";
import { sql } from "drizzle-orm";
import { DAY } from "../../../src/base/clock.ts";
import { testApp } from "../../support/test-app.ts";

const LINK = "https://www.tiktok.com/@fern/video/7500000000000000001";

async function withHook() {
  const app = await testApp();
  const user = await app.signup();
  const save = async (text) => (await user.call("save_hooks", { texts: [text], platform: "tiktok" })).hooks[0].hook_id;
  const hook_id = await save("Your fern is thirstier than you think");
  return { app, user, save, hook_id, report: (fields) => user.attempt("report_outcome", { hook_id, ...fields }) };
}

test("a report is free, takes the hook's platform, and keeps the hook", async () => {
  const { user, hook_id, report } = await withHook();
  const { credits } = await user.call("get_account");
  const reply = await report({ views: 1200, likes: 30, retention_pct: 41.5, retention_metric: "2-second rate" });

  expect(reply).toMatchObject({
    outcome: { platform: "tiktok", views: 1200, retention_metric: "two_second_rate" },
    aggregate: { count: 1, max_views: 1200, avg_views: 1200 },
    reward: 0,
  });
  expect(await user.call("get_hook", { hook_id })).toMatchObject({ expires_at: null, outcomes: [reply.outcome] });
  expect((await user.call("list_outcomes")).outcomes).toMatchObject([
    { text: expect.stringContaining("fern"), views: 1200 },
  ]);
  expect((await user.call("list_hooks", { unreported: true })).total).toBe(0);
  expect((await user.call("list_hooks", { platform: "tiktok" })).hooks).toMatchObject([{ max_views: 1200 }]);
  expect((await user.call("list_hooks", { platform: "x" })).total).toBe(0);
  expect((await user.call("get_account")).credits).toBe(credits);
});

test("a post counts once, at its latest figures, with or without its link", async () => {
  const { report } = await withHook();
  const first = await report({ views: 100, likes: 4 });
  await report({ url: LINK });
  await report({ views: 300, url: `${LINK}?is_from_webapp=1` });
  expect(await report({ views: 500 })).toMatchObject({
    updated: true,
    outcome: { outcome_id: first.outcome.outcome_id, views: 500, likes: 4, url: LINK },
    aggregate: { count: 1, max_views: 500 },
  });
});

test("another link, day or platform is another post", async () => {
  const { report } = await withHook();
  await report({ views: 100, url: LINK, posted_at: "2026-01-01" });
  await report({ views: 200, url: `${LINK}2`, posted_at: "2026-01-01" });
  await report({ views: 300, posted_at: "2026-01-02" });
  expect((await report({ views: 400, platform: "reels" })).aggregate).toEqual({
    count: 4,
    max_views: 400,
    avg_views: 250,
  });
});

test("an exact duplicate is a conflict, but a retry with its key is replayed", async () => {
  const { report } = await withHook();
  const first = await report({ views: 100, idempotency_key: "k" });
  expect((await report({ views: 100 })).error).toMatchObject({ code: "conflict", details: { reason: "duplicate" } });
  expect(await report({ views: 100, idempotency_key: "k" })).toEqual({ ...first, replayed: true });
});

test.each([
  [{}, "views"],
  [{ views: -1 }, "views"],
  [{ views: 1e11 + 1 }, "views"],
  [{ url: "javascript:alert(1)" }, "url"],
  [{ views: 1, posted_at: "2027-01-01" }, "posted_at"],
  [{ views: 1, retention_metric: "skip_rate" }, "retention_pct"],
])("refuses %j", async (fields, field) => {
  const { report } = await withHook();
  expect((await report(fields)).error).toMatchObject({ code: "invalid_request", details: { field } });
});

test("allows 20 reports a hook and 500 a day", async () => {
  const { app, user, save, report } = await withHook();
  for (let views = 1; views <= 20; views++) expect((await report({ views })).outcome.views).toBe(views);
  expect((await report({ views: 21 })).error.details.reason).toBe("hook_limit");

  const hook_id = await save("Moss needs less light than you give it");
  await app.services.store.write((tx) => void tx.run(sql`update daily_reports set reports = reports + 479`));
  await user.call("report_outcome", { hook_id, views: 1 });
  expect(await user.refusal("report_outcome", { hook_id, views: 2 })).toMatchObject({
    code: "rate_limited",
    details: { retry_after_seconds: 12 * 3600 },
  });
  app.clock.advance(DAY);
  await user.call("report_outcome", { hook_id, views: 2 });
});

test("a model's hook earns one credit, once, and only if it was paid for", async () => {
  const { app, user, hook_id, report } = await withHook();
  const [free] = (await app.owner.call("save_hooks", { texts: ["Moss grows on the north side"] })).hooks;
  await app.services.store.write((tx) => void tx.run(sql`update hooks set mode = 'smart'`));
  const { credits } = await user.call("get_account");

  expect((await report({ url: LINK })).reward).toBe(0);
  const { reward, outcome } = await report({ views: 5 });
  await user.call("delete_outcomes", { outcome_id: outcome.outcome_id });
  expect([reward, (await user.call("report_outcome", { hook_id, views: 6 })).reward]).toEqual([1, 0]);
  expect((await user.call("get_account")).credits).toBe(credits + 1);
  expect((await app.owner.call("report_outcome", { hook_id: free.hook_id, views: 5 })).reward).toBe(0);
});

test("deleting a hook's last outcome lets it expire again, and deleting a hook takes its outcomes", async () => {
  const { app, user, hook_id, report } = await withHook();
  const { outcome_id } = (await report({ views: 5 })).outcome;
  expect((await app.owner.refusal("delete_outcomes", { outcome_id })).code).toBe("not_found");
  expect((await user.call("delete_outcomes", { outcome_id })).deleted).toBe(1);
  expect((await user.call("get_hook", { hook_id })).expires_at).toBe("2026-04-15T12:00:00Z");

  await report({ views: 6 });
  await user.call("delete_hook", { hook_id });
  expect((await user.call("list_outcomes")).total).toBe(0);
});

test("list_outcomes filters by hook, platform and time", async () => {
  const { app, user, save, hook_id, report } = await withHook();
  await report({ views: 1 });
  app.clock.advance(DAY);
  await user.call("report_outcome", { hook_id: await save("Moss needs shade"), views: 2, platform: "x" });
  const views = async (filter) => (await user.call("list_outcomes", filter)).outcomes.map((outcome) => outcome.views);

  expect(await views({})).toEqual([2, 1]);
  expect(await views({ hook_id })).toEqual([1]);
  expect(await views({ platform: "twitter" })).toEqual([2]);
  expect(await views({ since: "2026-01-16" })).toEqual([2]);
  expect((await app.owner.call("list_outcomes", { hook_id })).total).toBe(0);
});

test("a report that names no platform leaves a known post on its own", async () => {
  const { owner } = await testApp();
  const { hooks } = await owner.call("save_hooks", { texts: ["Your fern is thirsty", "Your cactus is drowning"] });
  const report = async ({ hook_id }, fields) =>
    (await owner.call("report_outcome", { hook_id, ...fields })).outcome.platform;
  const platforms = [
    await report(hooks[0], { url: LINK, views: 10 }),
    await report(hooks[1], { platform: "youtube", views: 10 }),
    await report(hooks[1], { views: 20 }),
  ];
  expect(platforms).toEqual(["tiktok", "youtube", "youtube"]);
  expect((await owner.call("list_outcomes")).total).toBe(2);
});
