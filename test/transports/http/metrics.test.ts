import { expect, test } from "bun:test";
import { SECOND } from "../../../src/base/clock.ts";
import { modelServer } from "../../support/model-server.ts";
import { ALLOW_LOOPBACK } from "../../support/receiver.ts";
import { ADMIN_KEY, OWNER_KEY, testApp } from "../../support/test-app.ts";

const scrape = ({ request }, key) => request("/metrics", { headers: key ? { Authorization: `Bearer ${key}` } : {} });

async function samples(product) {
  const response = await scrape(product, ADMIN_KEY);
  expect(response.headers.get("content-type")).toStartWith("text/plain; version=0.0.4");
  const lines = [...(await response.text()).matchAll(/^vhgengine_(\S+) (\S+)$/gm)];
  return Object.fromEntries(lines.map(([, name, value]) => [name, Number(value)]));
}

test("metrics take the admin key only, and wrong keys are rate limited", async () => {
  const product = await testApp({ RATE_LIMIT: 2 });
  const statuses = [];
  for (const key of [OWNER_KEY, undefined, "wrong", "wrong", ADMIN_KEY]) {
    statuses.push((await scrape(product, key)).status);
  }
  expect(statuses).toEqual([401, 401, 401, 429, 200]);
});

test("every call is counted once, from the start, with its outcome and its time", async () => {
  const product = await testApp();
  for (let call = 0; call < 250; call += 1) await product.owner.call("get_account");
  await product.owner.refusal("get_hook", { hook_id: "none" }, "mcp");
  await samples(product);
  expect(await samples(product)).toMatchObject({
    'calls_total{operation="get_account",transport="rest",outcome="ok"}': 250,
    'calls_total{operation="get_hook",transport="mcp",outcome="not_found"}': 1,
    'call_duration_seconds_count{operation="get_account"}': 250,
  });
});

test("metrics show the queue, deliveries, model tokens and the newest backup", async () => {
  const model = await modelServer();
  const product = await testApp({ ...model.settings, ...ALLOW_LOOPBACK });
  const { owner, operator, clock } = product;
  await owner.call("generate_hooks", { topic: "sourdough", mode: "smart", count: 2 });
  await owner.call("start_generate_job", { topic: "sourdough" });
  // No sender runs, so the test delivery stays pending.
  await owner.call("set_webhook", { url: product.listen() });
  await operator.call("admin_take_backup");
  clock.advance(30 * SECOND);
  expect(await samples(product)).toMatchObject({
    'jobs{status="queued"}': 1,
    'jobs{status="running"}': 0,
    oldest_queued_job_seconds: 30,
    'webhook_deliveries{status="pending"}': 1,
    'webhook_deliveries{status="dead"}': 0,
    model_calls_total: 1,
    'model_tokens_total{direction="input"}': 100,
    'model_tokens_total{direction="output"}': 20,
    last_backup_timestamp_seconds: clock.now() / SECOND - 30,
  });
});
