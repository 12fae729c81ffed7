import { expect, test } from "bun:test";
import { DAY } from "../../src/base/clock.ts";
import { ADMIN_KEY, testApp } from "../support/test-app.ts";

const LINE = { text: "Your sourdough is dense because your kitchen is cold." };

test.each([
  ["score_hook", () => LINE],
  ["generate_hooks_batch", (index) => ({ topics: [`plant ${index}`], count: 1 })],
])("with 10 credits and 50 simultaneous 1-credit calls of %s, exactly 10 succeed", async (name, fields) => {
  const t = await testApp({ SIGNUP_CREDITS: 10 });
  const account = await t.signup();
  const replies = await Promise.all(Array.from({ length: 50 }, (_, index) => account.attempt(name, fields(index))));
  expect(replies.filter((reply) => reply.credits_charged === 1)).toHaveLength(10);
  expect(replies.filter((reply) => reply.error?.code === "insufficient_credits")).toHaveLength(40);
  expect(await account.call("get_account")).toMatchObject({ credits: 0, credits_held: 0 });
});

test("a daily cap holds for an unlimited account, under simultaneous calls, until midnight UTC", async () => {
  const t = await testApp();
  const capped = t.as((await t.owner.call("create_key", { daily_credit_cap: 3 })).api_key);
  const replies = await Promise.all(Array.from({ length: 8 }, () => capped.attempt("score_hook", LINE)));
  expect(replies.filter((reply) => reply.error?.details.reason === "daily_cap")).toHaveLength(5);
  expect((await t.owner.call("list_keys")).keys.map((key) => key.spent_today)).toEqual([0, 3]);
  t.clock.advance(DAY / 2);
  expect(await capped.call("score_hook", LINE)).toMatchObject({ credits_charged: 1, credits_remaining: 0 });
  expect((await t.owner.call("get_usage")).recent[0]).toMatchObject({ cost: 1, delta: 0 });
});

test("only the hooks that are returned are charged", async () => {
  const account = await (await testApp()).signup();
  const reply = await account.call("generate_hooks", { topic: "creatine", archetypes: ["story"] });
  expect(reply).toMatchObject({ hooks: [], credits_charged: 0, credits_remaining: 500 });
  expect(reply.notes).not.toBeEmpty();
});

test("usage adds up by operation, day, tag, key and request", async () => {
  const t = await testApp();
  const account = await t.signup();
  const second = await account.call("create_key");
  const first = await account.call("generate_hooks", { topic: "creatine", count: 4, tags: ["launch", "launch"] });
  t.clock.advance(DAY);
  await t.as(second.api_key).call("score_hook", LINE);

  const usage = await account.call("get_usage");
  expect(usage).toMatchObject({ credits: 495, total: 3 });
  expect(usage.totals.by_operation).toEqual({
    generate_hooks: { calls: 1, credits: 4 },
    score_hook: { calls: 1, credits: 1 },
  });
  expect(usage.totals.by_day).toEqual([
    { date: "2026-01-15", calls: 1, credits: 4 },
    { date: "2026-01-16", calls: 1, credits: 1 },
  ]);
  expect(usage.recent.map(({ delta, tags }) => [delta, tags])).toEqual([
    [-1, []],
    [-4, ["launch"]],
    [500, []],
  ]);
  for (const [filter, credits] of [
    [{ tag: "launch" }, 4],
    [{ key_prefix: second.prefix }, 1],
    [{ request_id: first.request_id }, 4],
  ]) {
    expect(await account.call("get_usage", filter)).toMatchObject({ totals: { credits }, total: 1 });
  }
});

test("add_credits needs the admin key unless credits are free, and a retry grants once", async () => {
  const account = await (await testApp()).signup();
  expect((await account.refusal("add_credits", { amount: 5, admin_key: "wrong" })).code).toBe("unauthorized");
  const fields = { amount: 5, admin_key: ADMIN_KEY, idempotency_key: "top-up" };
  expect(await account.call("add_credits", fields)).toEqual({ credits: 505, granted: 5, replayed: false });
  expect(await account.call("add_credits", fields)).toEqual({ credits: 505, granted: 5, replayed: true });

  const free = await (await testApp({ FREE_CREDITS: "on" })).signup();
  expect((await free.call("add_credits", { amount: 5 })).credits).toBe(505);
});
