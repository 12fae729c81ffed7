import { describe, expect, test } from "bun:test";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { HOUR } from "../../src/base/clock.ts";
import { ADMIN_KEY, tempFolder, testApp } from "../support/test-app.ts";

describe("the first start", () => {
  test("writes generated keys to a private file, and logs only its path", async () => {
    const DATA_DIR = tempFolder();
    const t = await testApp({ DATA_DIR, ADMIN_KEY: "", OWNER_KEY: "" });
    const path = join(DATA_DIR, "initial-keys");
    const [ownerKey, adminKey] = readFileSync(path, "utf8").match(/vhg_\w+/g);
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect(await t.as(ownerKey).call("get_account")).toMatchObject({ name: "owner", unlimited: true });
    expect((await t.as(adminKey).call("admin_list_accounts")).total).toBe(1);
    expect(t.logs()).toContain(path);
    for (const key of [ownerKey, adminKey])
      expect(t.logs() + JSON.stringify(t.rows("select * from api_keys, installation"))).not.toContain(key);
  });

  test("happens once", async () => {
    const DATA_DIR = tempFolder();
    await (await testApp({ DATA_DIR })).close();
    const t = await testApp({ DATA_DIR, OWNER_KEY: "vhg_sk_another-owner-key" });
    expect((await t.operator.call("admin_list_accounts")).total).toBe(1);
    expect((await t.as("vhg_sk_another-owner-key").refusal("get_account")).code).toBe("unauthorized");
  });
});

describe("signup", () => {
  const RETRY = { name: "team", idempotency_key: "sixteen-characters-or-more" };

  test("is closed without the admin key, for a retry too", async () => {
    const stranger = (await testApp()).as(undefined);
    await stranger.call("signup", { ...RETRY, admin_key: ADMIN_KEY });
    for (const admin_key of [undefined, "wrong"]) {
      expect((await stranger.refusal("signup", { ...RETRY, admin_key })).code).toBe("unauthorized");
    }
  });

  test("gives a retry the same account and key for an hour, and stores neither key", async () => {
    const t = await testApp();
    const send = (fields) => t.as(undefined).attempt("signup", { ...RETRY, admin_key: ADMIN_KEY, ...fields });
    const first = await send();
    expect(await send()).toEqual({ ...first, replayed: true });
    expect((await send({ name: "other" })).error.code).toBe("idempotency_conflict");
    const stored = JSON.stringify(t.rows("select * from signups, api_keys"));
    for (const secret of [first.api_key.slice(12), RETRY.idempotency_key]) expect(stored).not.toContain(secret);
    t.clock.advance(HOUR);
    expect((await send()).account_id).not.toBe(first.account_id);
  });

  test("when open, replays only to the same address", async () => {
    const t = await testApp({ SIGNUP: "open" });
    const from = async (address) =>
      (await (await t.request("/v1/signup", { method: "POST", body: JSON.stringify(RETRY) }, address)).json()).api_key;
    const first = await from("192.0.2.1");
    expect(await from("192.0.2.1")).toBe(first);
    expect(await from("192.0.2.2")).not.toBe(first);
  });
});

describe("keys", () => {
  test("a revoked key stops at once, and revoking can be repeated", async () => {
    const t = await testApp();
    const { api_key, prefix } = await t.owner.call("create_key", { name: "bot" });
    expect(prefix).toBe(api_key.slice(0, 12));
    expect((await t.owner.call("revoke_key", { prefix })).already_revoked).toBeFalse();
    expect((await t.as(api_key).refusal("get_account")).code).toBe("unauthorized");
    expect(await t.owner.call("revoke_key", { prefix })).toMatchObject({ revoked: true, already_revoked: true });
    expect((await t.owner.call("list_keys")).keys.map((key) => key.revoked_at)).toEqual([null, "2026-01-15T12:00:00Z"]);
  });

  test("a capped key manages none, and a narrow key none wider than itself", async () => {
    const t = await testApp();
    const capped = await t.owner.call("create_key", { daily_credit_cap: 5 });
    const narrow = await t.owner.call("create_key", { scopes: ["admin"] });
    const attempts = [
      [capped, "create_key", {}],
      [capped, "update_key", { prefix: capped.prefix, daily_credit_cap: 0 }],
      [narrow, "create_key", { scopes: ["spend"] }],
      [narrow, "update_key", { prefix: narrow.prefix, scopes: ["admin", "spend"] }],
      [narrow, "revoke_key", { prefix: capped.prefix }],
    ];
    for (const [key, name, fields] of attempts)
      expect((await t.as(key.api_key).refusal(name, fields)).code).toBe("forbidden");
    expect((await t.as(narrow.api_key).call("create_key")).scopes).toEqual(["admin"]);
    expect(
      (await t.owner.call("update_key", { prefix: capped.prefix, daily_credit_cap: 0 })).daily_credit_cap,
    ).toBeNull();
  });

  test("no change, and no two at once, remove the last uncapped admin key", async () => {
    const t = await testApp();
    const prefix = t.owner.key.slice(0, 12);
    for (const [name, fields] of [
      ["revoke_key", {}],
      ["update_key", { scopes: ["spend"] }],
      ["update_key", { daily_credit_cap: 9 }],
    ]) {
      expect((await t.owner.refusal(name, { prefix, ...fields })).details.reason).toBe("last_admin_key");
    }
    const other = await t.owner.call("create_key");
    const both = await Promise.all([
      t.owner.attempt("revoke_key", { prefix: other.prefix }),
      t.as(other.api_key).attempt("revoke_key", { prefix }),
    ]);
    expect(both.filter(({ revoked }) => revoked)).toHaveLength(1);
  });
});

describe("the operator", () => {
  test("creates an account, grants it credits once, and makes it unlimited", async () => {
    const t = await testApp();
    const { account_id, api_key } = await t.operator.call("admin_create_account", { name: "Agency", credits: 0 });
    const top = { account_id, amount: 40, idempotency_key: "invoice-1" };
    await t.operator.call("admin_grant_credits", top);
    expect(await t.operator.call("admin_grant_credits", top)).toMatchObject({ credits: 40, replayed: true });
    expect((await t.operator.refusal("admin_grant_credits", { ...top, amount: 41 })).code).toBe("idempotency_conflict");
    await t.operator.call("admin_update_account", { account_id, unlimited: true });
    expect((await t.as(api_key).call("generate_hooks", { topic: "tea" })).credits_remaining).toBe(40);
    expect((await t.operator.call("admin_list_accounts", { search: "AGEN" })).accounts).toMatchObject([
      { account_id, unlimited: true },
    ]);
  });

  test("sees the queue", async () => {
    const t = await testApp();
    await t.owner.call("start_generate_job", { topic: "tea" });
    t.clock.advance(5000);
    expect((await t.operator.call("admin_get_status")).queue).toMatchObject({
      queued: 1,
      oldest_queued_seconds: 5,
      worker_processes: 0,
    });
  });
});
