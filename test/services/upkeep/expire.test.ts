import { expect, test } from "bun:test";
import { DAY, HOUR } from "../../../src/base/clock.ts";
import { openHold } from "../../../src/services/credits/holds.ts";
import { LEASE_MS } from "../../../src/services/credits/leases.ts";
import { expire } from "../../../src/services/upkeep/expire.ts";
import { startHoldRelease } from "../../../src/services/upkeep/start-upkeep.ts";
import { eventually } from "../../support/eventually.ts";
import { everyRow } from "../../support/every-row.ts";
import { ADMIN_KEY, fakeClock, tempFolder, testApp } from "../../support/test-app.ts";

const TEXTS = ["Your sourdough is flat because of the water", "Three things that baristas never order"];

async function withExpiry(settings) {
  const app = await testApp(settings);
  async function expireAfter(ms) {
    app.clock.advance(ms);
    await expire(app.services);
  }
  return { ...app, expireAfter, count: (table) => app.rows(`select 1 from ${table}`).length };
}

test("a hook goes on its day, unless it has an outcome", async () => {
  const { owner, expireAfter } = await withExpiry();
  const { hooks } = await owner.call("save_hooks", { texts: TEXTS });
  await owner.call("report_outcome", { hook_id: hooks[0].hook_id, views: 10 });
  await expireAfter(90 * DAY - 1);
  expect((await owner.call("list_hooks")).total).toBe(2);
  await expireAfter(1);
  expect((await owner.call("list_hooks")).hooks).toMatchObject([{ hook_id: hooks[0].hook_id }]);
});

test("an expired hook's text and script are in no table, and its job and replay say that it has gone", async () => {
  const { app, owner, rows, expireAfter } = await withExpiry({ HOOK_TTL_DAYS: 1 });
  await app.startWorkers();
  const start = { topic: "sourdough", script: "Cold water ruins more loaves than old flour.", idempotency_key: "a" };
  const { job_id } = await owner.call("start_generate_job", start);
  const { hooks } = (await owner.call("wait_for_job", { job_id })).result;
  expect(everyRow(rows)).toContain(start.script);

  await expireAfter(DAY);
  for (const text of [start.script, ...hooks.map((hook) => hook.text)]) expect(everyRow(rows)).not.toContain(text);
  const { result } = await owner.call("get_job", { job_id });
  expect(result).toMatchObject({ hooks: [], removed_hook_ids: hooks.map((hook) => hook.hook_id) });
  expect(await owner.call("start_generate_job", start)).toMatchObject({ job_id, replayed: true });
});

test("HOOK_TTL_DAYS 0 also keeps hooks that were given an expiry earlier", async () => {
  const DATA_DIR = tempFolder();
  await (await testApp({ DATA_DIR })).owner.call("save_hooks", { texts: TEXTS });
  const { expireAfter, count } = await withExpiry({ DATA_DIR, HOOK_TTL_DAYS: 0 });
  await expireAfter(1000 * DAY);
  expect(count("hooks")).toBe(2);
});

test("each kind of record is kept for its time, and unfinished work for ever", async () => {
  const { owner, as, expireAfter, count } = await withExpiry();
  await as().call("signup", { admin_key: ADMIN_KEY, idempotency_key: "sixteen characters" });
  await owner.call("score_hook", { text: TEXTS[0], idempotency_key: "scored" });
  await owner.call("start_generate_job", { topic: "sourdough", idempotency_key: "queued" });
  const { job_id } = await owner.call("start_generate_job", { topic: "sourdough", idempotency_key: "ended" });
  await owner.call("cancel_job", { job_id });
  await owner.call("set_webhook", { url: "https://hooks.example.com/" });
  await owner.call("delete_webhook");
  await owner.call("set_webhook", { url: "https://hooks.example.com/" });

  const left = { signups: 1, replays: 3, deliveries: 2, jobs: 2, ledger: 2 };
  const counts = () => Object.fromEntries(Object.keys(left).map((table) => [table, count(table)]));
  let age = 0;
  for (const [limit, change] of [
    [HOUR, { signups: 0 }],
    [DAY, { replays: 2 }],
    [7 * DAY, { deliveries: 1 }],
    [30 * DAY, { jobs: 1, replays: 1 }],
    [1000 * DAY, {}],
  ]) {
    await expireAfter(limit - age - 1);
    expect(counts()).toEqual(left);
    await expireAfter(1);
    expect(counts()).toEqual(Object.assign(left, change));
    age = limit;
  }
});

test("a long sweep lets calls through, stops when told, and is caught up at the next start", async () => {
  const DATA_DIR = tempFolder();
  const clock = fakeClock();
  const first = await testApp({ DATA_DIR }, clock);
  const texts = Array.from({ length: 25 }, (_, number) => `Line number ${number}`);
  await Promise.all(Array.from({ length: 80 }, () => first.owner.call("save_hooks", { texts })));
  clock.advance(90 * DAY);
  await first.app.startUpkeep();
  await first.owner.call("score_hook", { text: TEXTS[0] });
  await first.close();

  const { app, rows } = await testApp({ DATA_DIR }, clock);
  expect(rows("select 1 from hooks").length).toBeWithin(1, 2000);
  await app.startUpkeep();
  await eventually(() => rows("select 1 from hooks limit 1").length === 0);
});

test("credits that a dead process held are freed, and a live one's are not", async () => {
  const { services, clock, signup } = await testApp();
  const user = await signup();
  const spender = { accountId: user.id, keyPrefix: user.key.slice(0, 12) };
  await services.store.write((tx) => openHold(tx, spender, 100, clock.now()));
  clock.advance(LEASE_MS);
  await services.store.write((tx) => openHold(tx, spender, 7, clock.now()));
  await startHoldRelease(services)();
  expect((await user.call("get_account")).credits_held).toBe(7);
});
