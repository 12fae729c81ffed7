import { eventually } from "../../support/eventually.ts";
import { ALLOW_LOOPBACK, receiver } from "../../support/receiver.ts";
import { testApp } from "../../support/test-app.ts";

/** A server that sends, and a metered account whose test event is on its way to a receiver that gives `answer`. */
export async function withWebhook(answer, settings = {}) {
  const app = await testApp({ ...ALLOW_LOOPBACK, ...settings });
  await app.app.startUpkeep();
  const user = await app.signup();
  const inbox = receiver(answer);
  const webhook = await user.call("set_webhook", { url: `${inbox.url}/in?team=1` });
  const deliveries = async (status) => (await user.call("list_webhook_deliveries", { status })).deliveries;
  return {
    ...app,
    user,
    inbox,
    webhook,
    deliveries,
    /** The newest delivery, once it has had this many attempts. */
    afterAttempt: (attempts) => eventually(async () => (await deliveries()).find((one) => one.attempts === attempts)),
    /** Moves the clock, and wakes the sender as its poll would. */
    skip(ms) {
      app.clock.advance(ms);
      app.services.events.emit("delivery_queued");
    },
  };
}

/** Queues one job.failed event. */
export async function cancelOneJob(user) {
  const { job_id } = await user.call("start_generate_job", { topic: "cold brew coffee" });
  await user.call("cancel_job", { job_id });
  return job_id;
}
