import * as z from "zod";
import { SECOND } from "../../base/clock.ts";
import { invalidField } from "../../base/errors.ts";
import { hasPublicName, knownAddresses } from "../../clients/vet-receiver.ts";
import { currentCaller } from "../../services/accounts/authenticate.ts";
import { recordEvent } from "../../services/webhooks/record-event.ts";
import { newSigningSecret } from "../../services/webhooks/signatures.ts";
import { webhooks } from "../../store/schema/webhooks.ts";
import { defineOperation } from "../define.ts";
import { webAddress } from "../fields/web-address.ts";
import { viewWebhook, webhookView } from "./webhook-view.ts";

const LOOKUP_TIMEOUT_MS = 5 * SECOND;

/** A public name is not looked up here: DNS may say something else by the time of each attempt, which is when it counts. */
async function isAcceptable(url: URL, allowed: readonly string[]): Promise<boolean> {
  if (hasPublicName(url)) return true;
  if (allowed.length === 0 && !knownAddresses(url)) return false;
  const { vettedAddresses } = await import("../../clients/guarded-post.ts");
  const addresses = await vettedAddresses(url, allowed, AbortSignal.timeout(LOOKUP_TIMEOUT_MS)).catch(() => []);
  return addresses.length > 0;
}

export const setWebhook = defineOperation({
  name: "set_webhook",
  title: "Set the webhook",
  description: `Sets the one address to which the server posts this account's events: job.succeeded, job.failed and
    credits.low. It replaces any earlier webhook, makes a new signing secret that is shown only this once, and sends a
    webhook.test event: look for test_delivery_id in list_webhook_deliveries to see whether it arrived. Deliveries that
    are still waiting go to the new address. If you can simply wait for a job, wait_for_job needs no receiver.

    Each post has X-VHG-Signature (sha256= and the hex HMAC-SHA256 of the body, keyed by the secret) and the Standard
    Webhooks headers. Answer 2xx; anything else is tried ten times over about three days. Nothing is sent unless
    \`vhgengine serve\` is running.`,
  route: "PUT /v1/webhook",
  access: "admin",
  effect: "destroys",
  reachesOut: true,
  input: z.strictObject({
    url: webAddress.describe("A public https address with no credentials, or one in a network the operator allowed."),
  }),
  output: webhookView.extend({ secret: z.string(), test_delivery_id: z.string() }),
  example: { url: "https://hooks.example.com/vhgengine" },
  async run({ url }, call) {
    const { accountId, settings, clock } = call;
    const parsed = new URL(url);
    if (parsed.username || parsed.password) {
      throw invalidField("url", "must not hold a user name or password. Check each delivery's signature instead.");
    }
    if (!(await isAcceptable(parsed, settings.WEBHOOK_ALLOW))) {
      const problem =
        "must be https and public. For a private or plain-http receiver, the operator must list its network in VHGENGINE_WEBHOOK_ALLOW.";
      throw invalidField("url", problem, { reason: "address_not_allowed" });
    }
    const secret = newSigningSecret();
    return call.store.write((tx) => {
      currentCaller(tx, call, "admin");
      const row = { accountId, url, secret, createdAt: clock.now(), lastDeliveryAt: null, lastDeliveryStatus: null };
      tx.insert(webhooks).values(row).onConflictDoUpdate({ target: webhooks.accountId, set: row }).run();
      const testId = recordEvent(call, tx, accountId, "webhook.test", { account_id: accountId });
      return { ...viewWebhook(row), secret, test_delivery_id: String(testId) };
    });
  },
});
