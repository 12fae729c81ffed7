import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { DAY, SECOND } from "../../src/base/clock.ts";
import { releaseStaleHolds } from "../../src/services/credits/holds.ts";
import { brokenPromises } from "../support/books.ts";
import { workerByHand } from "../support/by-hand.ts";
import { ALLOW_LOOPBACK } from "../support/receiver.ts";
import { ADMIN_KEY, testApp } from "../support/test-app.ts";

/** `n` is small, so that keys, topics and jobs collide often. A claimed job may be finished late, or never. */
const STEPS = {
  score: ({ account }, n) =>
    account.attempt("score_hook", { text: `Pull the tape ${n} while wet.`, idempotency_key: `s${n}` }),
  generate: ({ account }, n) =>
    account.attempt("generate_hooks", { topic: "tea", count: n + 1, idempotency_key: `k${n}` }),
  batch: ({ account }, n) =>
    account.attempt("generate_hooks_batch", {
      topics: ["rice", "kites"],
      count: 2,
      deadline_ms: n % 2 ? 0 : undefined,
      idempotency_key: `b${n}`,
    }),
  submit: ({ account }, n) =>
    account.attempt("start_generate_job", { topic: "maps", count: 2, idempotency_key: n > 1 ? undefined : `k${n}` }),
  cancel: ({ account, t }, n) =>
    account.attempt("cancel_job", { job_id: t.rows("select id from jobs order by seq desc")[n]?.id ?? "none" }),
  topUp: ({ account }, n) =>
    account.attempt("add_credits", { amount: 4, admin_key: ADMIN_KEY, idempotency_key: `t${n}` }),
  claim: async ({ worker, claimed }) => void claimed.push(await worker.claim()),
  finish: async ({ worker, claimed }, n) => {
    const [attempt] = claimed.splice(n % Math.max(1, claimed.length), 1);
    if (attempt) await worker.finish(attempt).catch((error) => expect(error.details.reason).toBe("lease_lost"));
  },
  jump: ({ t }, n) => t.clock.advance([SECOND, 20 * SECOND, DAY, -20 * SECOND][n]),
  sweep: ({ t }) => t.services.store.write((tx) => releaseStaleHolds(tx, t.clock.now())),
};

const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), "submit", "claim", "finish"), fc.nat(3));
const rounds = fc.array(fc.array(step, { minLength: 1, maxLength: 4 }), { minLength: 10, maxLength: 25 });

test("random calls, retries, cancels, top-ups and clock jumps keep the books right at every step", async () => {
  const endings = new Set();
  const property = fc.asyncProperty(rounds, async (all) => {
    const t = await testApp({ SIGNUP_CREDITS: 20, ...ALLOW_LOOPBACK });
    const world = { t, account: await t.signup(), worker: workerByHand(t), claimed: [] };
    await world.account.call("set_webhook", { url: "http://127.0.0.1/never-called" });
    for (const together of all) {
      await Promise.all(
        together.map(async ([name, n]) => {
          expect((await STEPS[name](world, n))?.error?.code).not.toBe("internal");
          expect(brokenPromises(t.rows)).toEqual([]);
        }),
      );
    }
    await t.app.drain();
    expect(brokenPromises(t.rows)).toEqual([]);
    for (const { ending } of t.rows("select coalesce(error ->> 'code', status) as ending from jobs"))
      endings.add(ending);
    await t.close();
  });
  await fc.assert(property, { seed: 5, numRuns: 40 });
  expect([...endings]).toEqual(expect.arrayContaining(["succeeded", "conflict", "insufficient_credits"]));
}, 120_000);
