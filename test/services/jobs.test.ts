import { describe, expect, test } from "bun:test";
import http from "node:http";
import { json } from "node:stream/consumers";
import { MCP_REPLY_CHARACTERS } from "../../src/operations/hooks/generation-view.ts";
import { RESCUE_WAIT_MS, releaseStaleHolds } from "../../src/services/credits/holds.ts";
import { LEASE_MS } from "../../src/services/credits/leases.ts";
import { MAX_ATTEMPTS } from "../../src/services/jobs/claim-job.ts";
import { MAX_QUEUED_JOBS } from "../../src/services/jobs/create-job.ts";
import { workerByHand } from "../support/by-hand.ts";
import { eventually } from "../support/eventually.ts";
import { tempFolder, testApp } from "../support/test-app.ts";

const BRIEF = { topic: "standing desks", count: 3 };
const topics = (count) => Array.from({ length: count }, (_, index) => `garden plot ${index}`);

async function queued(fields = BRIEF, settings = {}) {
  const t = await testApp(settings);
  const account = await t.signup();
  const { job_id } = await account.call("start_generate_job", fields);
  const credits = async () => {
    const { credits: balance, credits_held: held } = await account.call("get_account");
    return { balance, held };
  };
  return { t, account, job: { job_id }, worker: workerByHand(t), credits };
}

test("a job costs nothing while queued, is held while it runs, and is charged when it ends", async () => {
  const { account, job, worker, credits } = await queued({ ...BRIEF, tags: ["later"] });
  expect(await credits()).toEqual({ balance: 500, held: 0 });
  const attempt = await worker.claim();
  expect(await credits()).toEqual({ balance: 500, held: 3 });
  await worker.finish(attempt);
  expect(await credits()).toEqual({ balance: 497, held: 0 });
  const done = await account.call("get_job", job);
  expect(done).toMatchObject({ status: "succeeded", progress_pct: 100, error: null, result: { credits_charged: 3 } });
  expect((await account.call("list_hooks", { tag: "later" })).hooks.map(({ hook_id }) => hook_id)).toEqual(
    done.result.hooks.map(({ hook_id }) => hook_id),
  );
});

describe("cancel_job", () => {
  test("cancels a queued job once, and its key replays the cancelled job", async () => {
    const { account, job, worker, credits } = await queued({ ...BRIEF, idempotency_key: "k" });
    const answer = { ...job, status: "failed", next_action: null, credits_refunded: 0, reason: expect.any(String) };
    expect(await account.call("cancel_job", job)).toEqual({ ...answer, cancelled: true, already_cancelled: false });
    expect(await account.call("cancel_job", job)).toEqual({ ...answer, cancelled: false, already_cancelled: true });
    expect((await account.call("get_job", job)).error.error).toMatchObject({
      code: "conflict",
      details: { cancelled: true, reason: "cancelled" },
    });
    expect(await account.call("start_generate_job", { ...BRIEF, idempotency_key: "k" })).toMatchObject({
      ...job,
      status: "failed",
      replayed: true,
    });
    expect(await worker.claim()).toBeUndefined();
    expect(await credits()).toEqual({ balance: 500, held: 0 });
  });

  test("leaves a running job to finish, and a finished one as it is", async () => {
    const { account, job, worker, credits } = await queued();
    const attempt = await worker.claim();
    const untouched = { cancelled: false, already_cancelled: false, credits_refunded: 0 };
    expect(await account.call("cancel_job", job)).toMatchObject({
      ...untouched,
      status: "running",
      next_action: `wait_for_job ${JSON.stringify(job)}`,
    });
    await worker.finish(attempt);
    expect(await account.call("cancel_job", job)).toMatchObject({ ...untouched, status: "succeeded" });
    expect((await credits()).balance).toBe(497);
  });
});

describe("a job that may not run fails with that error, and costs nothing", () => {
  test("when the credits have gone", async () => {
    const { account, job, worker, credits } = await queued(BRIEF, { SIGNUP_CREDITS: 3 });
    await account.call("score_hook", { text: "Pull the tape while it is wet." });
    await worker.claim();
    expect((await account.call("get_job", job)).error.error.code).toBe("insufficient_credits");
    expect(await account.call("cancel_job", job)).toMatchObject({
      status: "failed",
      cancelled: false,
      already_cancelled: false,
    });
    expect(await credits()).toEqual({ balance: 2, held: 0 });
  });

  test.each(["queued", "running"])("when its key is revoked while it is %s", async (when) => {
    const t = await testApp();
    const worker = workerByHand(t);
    const { api_key, prefix } = await t.owner.call("create_key");
    const { job_id } = await t.as(api_key).call("start_generate_job", BRIEF);
    const attempt = when === "running" && (await worker.claim());
    await t.owner.call("revoke_key", { prefix });
    if (attempt) await expect(worker.finish(attempt)).rejects.toThrow("revoked");
    else await worker.claim();
    expect((await t.owner.call("get_job", { job_id })).error.error.code).toBe("unauthorized");
    expect([t.rows("select * from ledger"), t.rows("select * from hooks"), t.rows("select * from holds")]).toEqual([
      [],
      [],
      [],
    ]);
  });
});

describe("after a crash", () => {
  test("a job is rescued only once its lease has run out, and the stalled worker cannot finish it", async () => {
    const { t, account, job, worker, credits } = await queued();
    const stalled = await worker.claim();
    t.clock.advance(LEASE_MS - 1);
    expect(await worker.claim()).toBeUndefined();
    t.clock.advance(1);
    const rescue = await worker.claim();
    await expect(worker.finish(stalled)).rejects.toThrow("lost its hold");
    expect(await credits()).toEqual({ balance: 500, held: 3 });
    await worker.finish(rescue);
    expect((await account.call("get_job", job)).status).toBe("succeeded");
    expect([await credits(), (await account.call("list_hooks")).total]).toEqual([{ balance: 497, held: 0 }, 3]);
  });

  test("a job that keeps dying is given up", async () => {
    const { t, account, job, worker, credits } = await queued();
    for (let attempt = 0; attempt <= MAX_ATTEMPTS; attempt += 1) {
      await worker.claim();
      t.clock.advance(LEASE_MS);
    }
    expect((await account.call("get_job", job)).error.error.details.reason).toBe("too_many_attempts");
    expect(await credits()).toEqual({ balance: 500, held: 0 });
  });

  test("a job that nothing rescues is queued again in the end, where it holds nothing and can be cancelled", async () => {
    const { t, account, job, worker, credits } = await queued();
    await worker.claim();
    const heldAfter = async (ms) => {
      t.clock.advance(ms);
      await t.services.store.write((tx) => releaseStaleHolds(tx, t.clock.now()));
      return (await credits()).held;
    };
    expect([await heldAfter(LEASE_MS), await heldAfter(RESCUE_WAIT_MS)]).toEqual([3, 0]);
    expect((await account.call("cancel_job", job)).cancelled).toBeTrue();
  });

  test("a retry takes over a dead call's key and hold", async () => {
    const t = await testApp({ SIGNUP_CREDITS: 3 });
    const account = await t.signup();
    const fields = { topics: [BRIEF.topic], count: 3, idempotency_key: "k" };
    const held = Promise.withResolvers();
    // The first call stops for good once its hold is on disk, as if its process had died.
    const { keep } = t.services.leases;
    t.services.leases.keep = () => new Promise(held.resolve);
    void account.attempt("generate_hooks_batch", fields);
    await held.promise;
    t.services.leases.keep = keep;
    expect((await account.refusal("generate_hooks_batch", fields)).details.reason).toBe("in_progress");
    t.clock.advance(LEASE_MS);
    expect(await account.call("generate_hooks_batch", fields)).toMatchObject({ replayed: false, credits_remaining: 0 });
  });
});

test("one account's 500 jobs do not starve another's one", async () => {
  const t = await testApp();
  const worker = workerByHand(t);
  await Promise.all(Array.from({ length: 500 }, () => t.owner.call("start_generate_job", BRIEF)));
  for (let served = 0; served < 3; served += 1) await worker.claim();
  const newcomer = await t.signup();
  await newcomer.call("start_generate_job", BRIEF);
  expect([await worker.claim(), await worker.claim()].map(({ spender }) => spender.accountId)).toContain(newcomer.id);
});

test("a script that every topic shares is stored once, and reaches each", async () => {
  const script = "We lost 41 seedlings to one late frost. ".repeat(400);
  const { t, account, job, worker } = await queued({
    topics: [...topics(9), "初心者向けの盆栽の育て方"],
    script,
    count: 2,
  });
  expect(t.rows("select length(plan) as size from job_plans")[0].size).toBeLessThan(2 * script.length);
  await worker.runOne();
  const { results } = (await account.call("get_job", job)).result;
  expect(results.map(({ hooks }) => hooks?.some(({ text }) => text.includes("41")))).toEqual([
    ...Array(9).fill(true),
    undefined,
  ]);
});

test("an account's queue has a limit", async () => {
  const { owner } = await testApp();
  const replies = await Promise.all(
    Array.from({ length: MAX_QUEUED_JOBS + 1 }, () => owner.attempt("start_generate_job", BRIEF)),
  );
  expect(replies.flatMap(({ error }) => error?.details.reason ?? [])).toEqual(["queue_full"]);
});

test("a call that passes its deadline becomes a job with the same hold and key", async () => {
  const account = await (await testApp()).signup();
  const fields = { topics: topics(20), count: 2, deadline_ms: 0, idempotency_key: "k" };
  const { job_id, ...started } = await account.call("generate_hooks_batch", fields);
  expect(started).toMatchObject({ status: "running", credits_charged: 0 });
  const { result } = await account.call("wait_for_job", { job_id });
  expect(result).toMatchObject({ total: 20, credits_charged: 40, request_id: started.request_id });
  expect(await account.call("generate_hooks_batch", { ...fields, deadline_ms: 9000 })).toMatchObject({
    job_id,
    status: "succeeded",
    replayed: true,
  });
  expect((await account.call("get_account")).credits).toBe(460);
});

test("a big result comes over MCP in pages that the client will not cut", async () => {
  const t = await testApp();
  const { job_id } = await t.owner.call("start_generate_job", { topics: topics(40), count: 10 });
  await workerByHand(t).runOne();
  const seen = [];
  while (seen.length < 40) {
    const { result } = await t.owner.call("get_job", { job_id, offset: seen.length }, "mcp");
    expect(JSON.stringify(result.results).length).toBeLessThan(MCP_REPLY_CHARACTERS + 100);
    seen.push(...result.results.map(({ topic }) => topic));
  }
  expect(seen).toEqual(topics(40));
  expect((await t.owner.call("get_job", { job_id })).result.results).toHaveLength(40);
});

describe("wait_for_job", () => {
  test("answers at once with no live worker, and with the result once there is one", async () => {
    const { t, account, job } = await queued();
    expect(await account.call("wait_for_job", job)).toMatchObject({
      worker_alive: false,
      polls: 1,
      warning: expect.any(String),
    });
    await t.app.startWorkers();
    expect(await account.call("wait_for_job", job)).toMatchObject({ status: "succeeded", timed_out: false });
  });

  test("running out of time is no error", async () => {
    const { account, job, worker } = await queued();
    await worker.claim();
    expect(await account.call("wait_for_job", { ...job, timeout_seconds: 1 })).toMatchObject({
      status: "running",
      timed_out: true,
    });
  });

  test("500 clients that wait on sockets block nobody, and all get the result", async () => {
    const { t, account, job, worker } = await queued();
    const attempt = await worker.claim();
    const url = t.listen();
    // Not fetch, which keeps at most 256 requests open.
    const get = (path) =>
      new Promise((resolve) =>
        http.get(url + path, { headers: { "X-API-Key": account.key }, agent: false }, (reply) => resolve(json(reply))),
      );
    const waiters = Array.from({ length: 500 }, () => get(`/v1/jobs/${job.job_id}/wait`));
    await eventually(() => t.services.events.listenerCount("job_ended") === 500);
    expect((await get("/v1/account")).credits_held).toBe(3);
    await worker.finish(attempt);
    expect(new Set((await Promise.all(waiters)).map(({ status }) => status))).toEqual(new Set(["succeeded"]));
  });
});

test("a stop wakes waiters and hands back what outlasts the drain; the next start goes on from its checkpoints", async () => {
  const DATA_DIR = tempFolder();
  const { t, account, job } = await queued({ topics: topics(100), count: 1 }, { DATA_DIR, DRAIN_SECONDS: 0 });
  await t.app.startWorkers();
  const waiting = account.call("wait_for_job", job);
  while (t.rows("select * from job_checkpoints").length === 0) await new Promise(setImmediate);
  await t.app.drain();
  expect((await waiting).warning).toContain("stopping");
  expect(t.rows("select status, attempts from jobs")).toEqual([{ status: "queued", attempts: 0 }]);
  expect(t.rows("select * from holds")).toEqual([]);
  const saved = t
    .rows("select written from job_checkpoints order by position")
    .map(({ written }) => JSON.parse(written).hooks[0].text);
  await t.close();

  const next = await testApp({ DATA_DIR });
  await next.app.startWorkers();
  const { result } = await next.as(account.key).call("wait_for_job", job);
  expect(result).toMatchObject({ credits_charged: 100, credits_remaining: 400 });
  expect(result.results.slice(0, saved.length).map(({ hooks }) => hooks[0].text)).toEqual(saved);
  expect(next.rows("select * from job_plans")).toEqual([]);
});
