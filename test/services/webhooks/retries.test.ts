import { expect, test } from "bun:test";
import { createHmac } from "node:crypto";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/base/clock.ts";
import { eventually } from "../../support/eventually.ts";
import { receiver } from "../../support/receiver.ts";
import { withWebhook } from "./with-webhook.ts";

const answering = (status, headers) => () => new Response("no", { status, headers });

test("a failing delivery is tried ten times over about three days, dies, and can be redriven", async () => {
  let status = 500;
  const { user, inbox, clock, skip, afterAttempt } = await withWebhook(() => new Response("", { status }));
  const began = clock.now();
  for (let attempt = 1; attempt < 10; attempt += 1) {
    const delivery = await afterAttempt(attempt);
    expect(delivery).toMatchObject({ status: "retrying", last_status_code: 500, error: "The receiver answered 500." });
    skip(Date.parse(delivery.next_attempt_at) + SECOND - clock.now());
  }
  const { delivery_id, ...dead } = await afterAttempt(10);
  expect(dead).toMatchObject({ status: "dead", next_attempt_at: null, dead_at: expect.any(String) });
  expect((clock.now() - began) / DAY).toBeWithin(2.8, 3.2);

  status = 204;
  const redriven = await user.call("redrive_webhook_delivery", { delivery_id });
  expect(redriven).toMatchObject({ delivery_id, status: "pending", attempts: 0, dead_at: null });
  expect(await afterAttempt(1)).toMatchObject({ status: "delivered", error: null });
  expect(inbox.posts).toHaveLength(11);
  expect(new Set(inbox.posts.map(({ headers, body }) => headers["webhook-id"] + body)).size).toBe(1);
  expect(inbox.posts[10].headers["webhook-timestamp"]).toBe(String(clock.now() / SECOND));
  expect(await user.refusal("redrive_webhook_delivery", { delivery_id })).toMatchObject({ code: "conflict" });
});

test.each([
  ["600", 10 * MINUTE],
  ["Thu, 15 Jan 2026 15:00:00 GMT", 3 * HOUR],
  ["9".repeat(400), DAY],
  ["soon", 5 * SECOND],
  ["0", 5 * SECOND],
])("Retry-After lengthens the wait, up to a day (%#)", async (header, wait) => {
  const { clock, afterAttempt } = await withWebhook(answering(429, { "Retry-After": header }));
  expect(Date.parse((await afterAttempt(1)).next_attempt_at) - clock.now()).toBe(wait);
});

test("410 ends a delivery at once; only its own account can redrive it, and only to a webhook", async () => {
  const { user, owner, afterAttempt } = await withWebhook(answering(410));
  const { delivery_id, status } = await afterAttempt(1);
  expect(status).toBe("dead");
  expect((await owner.refusal("redrive_webhook_delivery", { delivery_id })).code).toBe("not_found");
  expect((await owner.call("list_webhook_deliveries")).total).toBe(0);
  await user.call("delete_webhook");
  expect((await user.refusal("redrive_webhook_delivery", { delivery_id })).details.reason).toBe("no_webhook");
});

test("a redirect is a failure, and is not followed", async () => {
  const elsewhere = receiver();
  const { afterAttempt } = await withWebhook(answering(307, { Location: elsewhere.url }));
  expect(await afterAttempt(1)).toMatchObject({ status: "retrying", last_status_code: 307 });
  expect(elsewhere.posts).toEqual([]);
});

test("a reply whose body never ends still counts", async () => {
  const endless = new ReadableStream({ start: (body) => body.enqueue("x".repeat(65_536)) });
  const { afterAttempt } = await withWebhook(() => new Response(endless));
  expect((await afterAttempt(1)).status).toBe("delivered");
});

test("a dropped connection is retried, at the new address and under the new secret", async () => {
  const { user, inbox, webhook, skip, afterAttempt } = await withWebhook(() => new Promise(() => undefined));
  await inbox.post(1);
  inbox.stop();
  expect(await afterAttempt(1)).toMatchObject({ last_status_code: null, error: expect.stringContaining("reached") });

  const mended = receiver();
  const { secret } = await user.call("set_webhook", { url: mended.url.replace("127.0.0.1", "localhost") });
  expect(secret).not.toBe(webhook.secret);
  await mended.post(1);
  skip(6 * SECOND);
  const { headers, body } = await mended.post(2);
  expect(headers["webhook-id"]).toBe(webhook.test_delivery_id);
  expect(headers["x-vhg-signature"]).toEndWith(createHmac("sha256", secret).update(body).digest("hex"));
});

test("deleting the webhook retires what waits, and an attempt under way does not bring it back", async () => {
  const answer = Promise.withResolvers();
  const { user, inbox, logs, deliveries } = await withWebhook(() => answer.promise);
  await inbox.post(1);
  expect(await user.call("delete_webhook")).toEqual({ deleted: true, retired: 1 });
  answer.resolve(answering(500)());
  await eventually(() => logs().includes("webhook_attempt"));
  expect(await deliveries()).toMatchObject([{ status: "retired", next_attempt_at: null }]);
  expect((await user.call("list_webhook_deliveries")).webhook_url).toBeNull();
  expect(await user.call("delete_webhook")).toEqual({ deleted: false, retired: 0 });
});
