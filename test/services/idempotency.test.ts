import { expect, test } from "bun:test";
import { ADMIN_KEY, tempFolder, testApp } from "../support/test-app.ts";

const BRIEF = { topic: "mechanical keyboards", count: 3, idempotency_key: "once" };

test("a retry replays the reply at no charge, across transports, spellings and restarts", async () => {
  const DATA_DIR = tempFolder();
  const before = await testApp({ DATA_DIR });
  const account = await before.signup();
  const first = await account.call("generate_hooks", { ...BRIEF, platform: "x" });
  await before.close();

  const again = (await testApp({ DATA_DIR })).as(account.key);
  const replay = await again.call(
    "generate_hooks",
    { ...BRIEF, count: "3", platform: "Twitter", mode: "auto", deadline_ms: 9000 },
    "mcp",
  );
  expect(replay).toEqual({ ...first, credits_charged: 0, replayed: true });
  expect((await again.call("get_account")).credits).toBe(497);
});

test("other input, or another operation, is a conflict; another account's key is its own", async () => {
  const t = await testApp();
  await t.owner.call("generate_hooks", BRIEF);
  expect((await t.owner.refusal("generate_hooks", { ...BRIEF, count: 4 })).code).toBe("idempotency_conflict");
  expect((await t.owner.refusal("start_generate_job", BRIEF)).code).toBe("idempotency_conflict");
  expect((await (await t.signup()).call("generate_hooks", BRIEF)).replayed).toBeFalse();
});

test("simultaneous duplicates are charged once", async () => {
  const account = await (await testApp()).signup();
  const replies = await Promise.all(Array.from({ length: 20 }, () => account.call("generate_hooks", BRIEF)));
  expect(replies.filter(({ replayed }) => !replayed)).toHaveLength(1);
  expect(new Set(replies.map(({ hooks }) => hooks[0].hook_id)).size).toBe(1);
  expect((await account.call("get_account")).credits).toBe(497);
});

test("a duplicate of work under way is told that it is in progress", async () => {
  const { owner } = await testApp();
  const fields = { topics: ["tea", "coffee"], idempotency_key: "once" };
  const [first, second] = await Promise.all([
    owner.attempt("generate_hooks_batch", fields),
    owner.attempt("generate_hooks_batch", fields),
  ]);
  expect(first.credits_charged).toBe(10);
  expect(second.error).toMatchObject({ code: "conflict", details: { reason: "in_progress" } });
});

test("a refusal is not stored, and a replay needs no credits", async () => {
  const account = await (await testApp({ SIGNUP_CREDITS: 2 })).signup();
  expect((await account.refusal("generate_hooks", BRIEF)).code).toBe("insufficient_credits");
  await account.call("add_credits", { amount: 1, admin_key: ADMIN_KEY });
  expect(await account.call("generate_hooks", BRIEF)).toMatchObject({ replayed: false, credits_remaining: 0 });
  expect((await account.call("generate_hooks", BRIEF)).replayed).toBeTrue();
});

test("a deleted hook is left out of replays, as a result and as a remix's original", async () => {
  const t = await testApp();
  const save = {
    texts: ["Your sourdough is dense because your kitchen is cold.", "Pull the tape while it is wet."],
    idempotency_key: "a",
  };
  const [gone, kept] = (await t.owner.call("save_hooks", save)).hooks;
  const remix = { hook_id: gone.hook_id, idempotency_key: "b" };
  expect((await t.owner.call("remix_hook", remix)).original.text).toBe(gone.text);
  await t.owner.call("delete_hook", { hook_id: gone.hook_id });

  expect(await t.owner.call("save_hooks", save)).toMatchObject({ hooks: [kept], removed_hook_ids: [gone.hook_id] });
  expect((await t.owner.call("remix_hook", remix)).original.text).toBeUndefined();
  expect(JSON.stringify(t.rows("select * from replays"))).not.toContain("sourdough");
});
