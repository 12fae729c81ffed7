import { expect, test } from "bun:test";
import { claimDelivery, DELIVERY_LEASE_MS, recordAttempt } from "../../../src/services/webhooks/delivery-queue.ts";
import { MAX_SENDING_FOR_ACCOUNT } from "../../../src/services/webhooks/sender.ts";
import { serveBinary } from "../../support/binary.ts";
import { eventually } from "../../support/eventually.ts";
import { ALLOW_LOOPBACK, receiver } from "../../support/receiver.ts";
import { OWNER_KEY, tempFolder, testApp } from "../../support/test-app.ts";
import { cancelOneJob, withWebhook } from "./with-webhook.ts";

const never = () => new Promise(() => undefined);
const newest = async (user) => (await user.call("list_webhook_deliveries")).deliveries[0];

test("a receiver that never answers delays neither its account's jobs nor another account", async () => {
  const { app, user, inbox, owner } = await withWebhook(never);
  for (let job = 0; job < 20; job += 1) await cancelOneJob(user);
  await inbox.post(MAX_SENDING_FOR_ACCOUNT);

  await app.startWorkers();
  const { job_id } = await user.call("start_generate_job", { topic: "sourdough" });
  expect((await user.call("wait_for_job", { job_id })).status).toBe("succeeded");
  await owner.call("set_webhook", { url: receiver().url });
  await eventually(async () => (await newest(owner)).status === "delivered");
  expect(inbox.posts).toHaveLength(MAX_SENDING_FOR_ACCOUNT);
  inbox.stop();
});

test("stopping hands an attempt back uncounted, and the next start sends it", async () => {
  const DATA_DIR = tempFolder();
  let answer = never;
  const first = await withWebhook(() => answer(), { DATA_DIR });
  await first.inbox.post(1);
  await first.close();

  answer = () => new Response("ok");
  const { app, as } = await testApp({ ...ALLOW_LOOPBACK, DATA_DIR });
  const user = as(first.user.key);
  expect(await newest(user)).toMatchObject({ status: "pending", attempts: 0, error: null });
  await app.startUpkeep();
  await eventually(async () => (await newest(user)).status === "delivered");
});

test("a sender that died is taken over when its lease ends, and its late result is ignored", async () => {
  const { app, services, clock, signup } = await testApp(ALLOW_LOOPBACK);
  const user = await signup();
  await user.call("set_webhook", { url: receiver().url });
  const claim = () => services.store.write((tx) => claimDelivery(tx, user.id, clock.now()));
  const stalled = await claim();
  clock.advance(DELIVERY_LEASE_MS - 1);
  expect(await claim()).toBeUndefined();

  clock.advance(1);
  await app.startUpkeep();
  await eventually(async () => (await newest(user)).status === "delivered");
  await services.store.write((tx) => recordAttempt(tx, stalled, { error: "late" }, clock.now()));
  expect(await newest(user)).toMatchObject({ status: "delivered", attempts: 1, error: null });
});

test("the address is vetted again at each attempt", async () => {
  const DATA_DIR = tempFolder();
  const inbox = receiver();
  const allowing = await testApp({ ...ALLOW_LOOPBACK, DATA_DIR });
  await allowing.owner.call("set_webhook", { url: inbox.url });
  await allowing.close();

  const { app, owner } = await testApp({ DATA_DIR });
  await app.startUpkeep();
  expect(await eventually(async () => (await newest(owner)).error)).toContain("no public address");
  expect(inbox.posts).toEqual([]);
});

test("two servers on one file send each delivery once", async () => {
  const settings = { ...ALLOW_LOOPBACK, DATA_DIR: tempFolder(), WORKERS: 0 };
  const servers = [await serveBinary(settings), await serveBinary(settings)];
  const inbox = receiver();
  await servers[0].rest(OWNER_KEY, "PUT /v1/webhook", { url: inbox.url });
  await Promise.all(
    Array.from({ length: 100 }, async (_, job) => {
      const { rest } = servers[job % 2];
      const { body } = await rest(OWNER_KEY, "POST /v1/jobs", { topic: "sourdough" });
      await rest(OWNER_KEY, `POST /v1/jobs/${body.job_id}/cancel`);
    }),
  );
  const delivered = () => servers[1].rest(OWNER_KEY, "GET /v1/webhook/deliveries?status=delivered&limit=1");
  await eventually(async () => (await delivered()).body.total === 101);
  expect(await Promise.all(servers.map(({ stop }) => stop()))).toEqual([0, 0]);
  expect(inbox.posts).toHaveLength(101);
  for (const { log } of servers) expect(log()).toContain("webhook_attempt");
}, 30_000);
