import { expect, test } from "bun:test";
import { setImmediate } from "node:timers/promises";
import { HOUR } from "../../../src/base/clock.ts";
import { sweepImports } from "../../../src/services/outcomes/discard-import.ts";
import { tempFolder, testApp } from "../../support/test-app.ts";

const ROWS = 1000;
const link = (n) => `https://example.com/${n}`;
const sheet = (count, views) =>
  `text,views,url\n${Array.from({ length: count }, (_, n) => `Fern tip number ${n},${views},${link(n)}`).join("\n")}`;

/** An account with 10 posts at 1 view, and an import of 1,000 at 2 views that has staged its first batches. */
async function halfWay(settings = {}) {
  const app = await testApp(settings);
  const { preview } = await app.owner.call("import_outcomes", { content: sheet(10, 1) });
  const running = app.owner.attempt("import_outcomes", { content: sheet(ROWS, 2) });
  while (app.rows("select 1 from outcomes").length < 100) await setImmediate();
  return { app, running, hook_id: preview[0].hook_id };
}

async function seenBy({ owner }, hook_id) {
  const [outcomes, hooks, hook] = await Promise.all([
    owner.call("list_outcomes"),
    owner.call("list_hooks"),
    owner.call("get_hook", { hook_id }),
  ]);
  const views = new Set([...outcomes.outcomes.map((outcome) => outcome.views), hook.outcome_summary.max_views]);
  return { outcomes: outcomes.total, hooks: hooks.total, views: [...views] };
}

const BEFORE = { outcomes: 10, hooks: 10, views: [1] };

test("nothing of an import shows until all of it does", async () => {
  const { app, running, hook_id } = await halfWay();
  expect(await seenBy(app, hook_id)).toEqual(BEFORE);
  await running;
  expect(await seenBy(app, hook_id)).toEqual({ outcomes: ROWS, hooks: ROWS, views: [2] });
});

test("an import that is cut short leaves nothing visible, and the next one starts clean", async () => {
  const settings = { DATA_DIR: tempFolder() };
  const { app, running, hook_id } = await halfWay(settings);
  await app.app.drain();
  expect((await running).refused).toBe(true);

  const restarted = await testApp(settings);
  expect(restarted.rows("select 1 from outcomes").length).toBeGreaterThan(10);
  expect(await seenBy(restarted, hook_id)).toEqual(BEFORE);
  expect((await restarted.owner.call("get_insights")).posts).toBe(10);
  expect(await restarted.owner.call("import_outcomes", { content: sheet(120, 3) })).toMatchObject({
    imported: 110,
    updated: 10,
  });
  expect(restarted.rows("select 1 from hooks").length).toBe(120);
});

test("the sweep clears what a crash left, once no import could still be running", async () => {
  const { app, running, hook_id } = await halfWay();
  await app.app.drain();
  await running;
  await sweepImports(app.services);
  expect(app.rows("select 1 from imports").length).toBe(2);

  app.clock.advance(2 * HOUR);
  await sweepImports(app.services);
  expect(["imports", "hooks", "outcomes"].map((table) => app.rows(`select 1 from ${table}`).length)).toEqual([
    1, 10, 10,
  ]);
  expect(await seenBy(app, hook_id)).toEqual(BEFORE);
});

test("a report made during an import outlives that import's failure", async () => {
  const { app, running, hook_id } = await halfWay();
  await Promise.all([app.owner.call("report_outcome", { hook_id, url: link(20), views: 7 }), app.app.drain(), running]);
  app.clock.advance(2 * HOUR);
  await sweepImports(app.services);
  expect(await seenBy(app, hook_id)).toEqual({ outcomes: 11, hooks: 10, views: [7, 1] });
});

test("an import whose key is revoked on the way stores nothing", async () => {
  const app = await testApp();
  const { api_key, prefix } = await app.owner.call("create_key", { name: "importer" });
  const running = app.as(api_key).attempt("import_outcomes", { content: sheet(ROWS, 2) });
  while (app.rows("select 1 from outcomes").length === 0) await setImmediate();
  await app.owner.call("revoke_key", { prefix });

  expect((await running).error.code).toBe("unauthorized");
  expect(app.rows("select 1 from hooks union all select 1 from outcomes union all select 1 from imports")).toEqual([]);
});
