import { afterEach, expect, setSystemTime, test } from "bun:test";
import { createHmac } from "node:crypto";
import { Webhook } from "standardwebhooks";
import { MAX_WAITING_DELIVERIES, recordEvent } from "../../../src/services/webhooks/record-event.ts";
import { eventually } from "../../support/eventually.ts";
import { ALLOW_LOOPBACK } from "../../support/receiver.ts";
import { testApp } from "../../support/test-app.ts";
import { cancelOneJob, withWebhook } from "./with-webhook.ts";

afterEach(() => setSystemTime());

test("setting a webhook sends a test event under both signatures", async () => {
  const { user, inbox, webhook, clock, afterAttempt } = await withWebhook();
  const { path, headers, body } = await inbox.post(1);
  expect(path).toBe("/in?team=1");
  expect(headers["webhook-id"]).toBe(webhook.test_delivery_id);
  expect(headers["x-vhg-signature"]).toBe(`sha256=${createHmac("sha256", webhook.secret).update(body).digest("hex")}`);
  setSystemTime(clock.now());
  expect(new Webhook(webhook.secret).verify(body, headers)).toEqual({
    type: "webhook.test",
    timestamp: "2026-01-15T12:00:00Z",
    data: { account_id: user.id },
  });

  expect(await afterAttempt(1)).toMatchObject({
    status: "delivered",
    last_status_code: 200,
    error: null,
    delivered_at: "2026-01-15T12:00:00Z",
    dead_at: null,
    next_attempt_at: null,
    payload_preview: body,
  });
  const shown = await user.call("get_webhook");
  expect(shown).toMatchObject({ url: webhook.url, last_delivery_status: "delivered" });
  expect(JSON.stringify(shown)).not.toContain(webhook.secret);
});

test("each job's end and each fall under the threshold is one event, with none of the hooks' text", async () => {
  const { app, user, inbox, deliveries } = await withWebhook(undefined, { SIGNUP_CREDITS: 51 });
  const cancelled = await cancelOneJob(user);
  await app.startWorkers();
  const { job_id } = await user.call("start_generate_job", { topic: "sourdough", count: 3 });
  await user.call("wait_for_job", { job_id });
  await user.call("score_hook", { text: "Still under the threshold" });

  await eventually(async () => (await deliveries("delivered")).length === 4);
  expect(await deliveries()).toHaveLength(4);
  const data = Object.fromEntries(inbox.posts.map(({ body }) => JSON.parse(body)).map((one) => [one.type, one.data]));
  expect(data["job.failed"]).toMatchObject({ job_id: cancelled, error: { details: { cancelled: true } } });
  expect(data["job.succeeded"]).toMatchObject({ job_id, credits_charged: 3 });
  expect(data["credits.low"]).toEqual({ account_id: user.id, credits: 48, threshold: 50 });
  expect(JSON.stringify(data)).not.toContain("ourdough");
});

test("an event whose transaction fails is never queued", async () => {
  const { services, user, deliveries } = await withWebhook();
  const failing = services.store.write((tx) => {
    recordEvent(services, tx, user.id, "credits.low", {});
    throw new Error("undone");
  });
  await expect(failing).rejects.toThrow("undone");
  expect((await deliveries()).map((one) => one.event_type)).toEqual(["webhook.test"]);
});

test("past the limit of waiting deliveries an event is dead at once, but a test event still goes", async () => {
  const { services, signup, rows } = await testApp();
  const user = await signup();
  const url = "https://hooks.example.com/";
  await user.call("set_webhook", { url });
  await services.store.write(() =>
    rows(`with recursive n(i) as (select 2 union all select i + 1 from n where i < ${MAX_WAITING_DELIVERIES})
      insert into deliveries (id, account_id, event_type, body, status, created_at, next_attempt_at)
      select i, '${user.id}', 'job.failed', '{}', 'pending', 0, 0 from n`),
  );
  await cancelOneJob(user);
  await user.call("set_webhook", { url });
  const { deliveries } = await user.call("list_webhook_deliveries", { limit: 2 });
  expect(deliveries).toMatchObject([{ status: "pending" }, { status: "dead", attempts: 0 }]);
});

// No sender runs here, and none of these is looked up.
test.each([
  ["not an address", {}],
  ["ftp://hooks.example.com/", {}],
  ["http://hooks.example.com/", {}],
  ["http://hooks.example.com/", ALLOW_LOOPBACK],
  ["https://user:password@hooks.example.com/", {}],
  ["https://127.0.0.1/", {}],
  ["https://localhost/", {}],
  [`https://hooks.example.com/${"a".repeat(2000)}`, {}],
])("set_webhook refuses an address and stores nothing (%#)", async (url, settings) => {
  const { owner } = await testApp(settings);
  expect(await owner.refusal("set_webhook", { url })).toMatchObject({
    code: "invalid_request",
    details: { field: "url" },
  });
  expect((await owner.refusal("get_webhook")).code).toBe("not_found");
});
