import { expect, test } from "bun:test";
import { readSettings } from "../../src/base/settings.ts";
import { testApp } from "../support/test-app.ts";

const read = (name, value) => readSettings({ [`VHGENGINE_${name}`]: value })[name];

test("an address alone is a range of one", () => {
  expect(read("TRUST_PROXY", "127.0.0.1, ::1,10.0.0.0/8")).toEqual(["127.0.0.1/32", "::1/128", "10.0.0.0/8"]);
});

test.each([
  ["TRUST_PROXY", "1"],
  ["TRUST_PROXY", "true"],
  ["WEBHOOK_ALLOW", "10.0.0.0/33"],
  ["HOOK_TTL_DAYS", "-1"],
  ["LLM_TIMEOUT_SECONDS", "0"],
  ["WORKERS", "1.5"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => read(name, value)).toThrow(`VHGENGINE_${name} must be`);
});

test("a hook may live for part of a day", async () => {
  const { owner } = await testApp({ HOOK_TTL_DAYS: 0.0416667 });
  const [{ hook_id }] = (await owner.call("save_hooks", { texts: ["Your oven is lying to you."] })).hooks;
  expect(await owner.call("get_hook", { hook_id })).toMatchObject({
    created_at: "2026-01-15T12:00:00Z",
    expires_at: "2026-01-15T13:00:00Z",
  });
});
