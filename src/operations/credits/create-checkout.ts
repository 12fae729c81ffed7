import { eq } from "drizzle-orm";
import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import { AppError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { loadStripe } from "../../services/billing/load-stripe.ts";
import type { Call } from "../../services/call.ts";
import { holdCredits, runUnderHold } from "../../services/credits/paid-work.ts";
import { CREDIT_PACKS, USD_CENTS_PER_CREDIT } from "../../services/credits/prices.ts";
import { ORDER_STATES, orders } from "../../store/schema/orders.ts";
import { defineOperation } from "../define.ts";
import { idempotencyKey, KEY_REUSED, replayed, timeOut } from "../fields/basic.ts";
import { webAddress } from "../fields/web-address.ts";

const PACKS = `one of ${CREDIT_PACKS.join(", ")}`;

/** Stripe's own message may quote the operator's key, so only the log hears of the cause. */
function stripeFailed({ log, requestId }: Call, error: unknown): never {
  const { type, statusCode } = error as { type?: string; statusCode?: number };
  log.failure("checkout_failed", error, { request_id: requestId, type, status_code: statusCode });
  const message =
    "Stripe did not open a checkout, and nothing was ordered. Try again, or give the operator this request_id.";
  throw new AppError("configuration_unavailable", message, { reason: "stripe_failed" });
}

export const createCheckout = defineOperation({
  name: "create_checkout",
  title: "Buy credits",
  description: `Opens a Stripe checkout for a pack of credits. It takes no money itself: give checkout_url to a person,
    who pays there. The credits arrive when Stripe confirms the payment. To see whether it has, send the same call again
    within 24 hours and read order_state, or call get_account. pricing lists the packs and says whether payments are on.`,
  route: "POST /v1/checkout",
  access: "spend",
  effect: "adds",
  repeatable: true,
  reachesOut: true,
  errors: {
    payments_disabled: "the operator has not configured Stripe",
    configuration_unavailable: "Stripe failed; the same key may be sent again",
    idempotency_conflict: KEY_REUSED,
  },
  input: z.strictObject({
    pack: z
      .int()
      .refine((pack) => CREDIT_PACKS.some((sold) => sold === pack), `must be ${PACKS}.`)
      .describe(`The credits to buy: ${PACKS}.`),
    idempotency_key: idempotencyKey.unwrap().describe("Any unique text. The same key gives the same checkout."),
    success_url: webAddress.optional().describe("Where the buyer goes after paying. Default: this server's page."),
    cancel_url: webAddress.optional().describe("Where the buyer goes on turning back."),
  }),
  output: z.object({
    checkout_url: z.string(),
    order_id: z.string(),
    order_state: z.enum(ORDER_STATES).describe("As it is now. processing: a slow payment has yet to clear."),
    pack: z.int(),
    credits: z.int().describe("What paying adds."),
    usd_cents: z.int(),
    expires_at: timeOut,
    replayed,
  }),
  example: { pack: 1000, idempotency_key: "top-up-2026-01-15" },
  async run({ pack: credits, success_url, cancel_url: cancelUrl }, call) {
    const { settings, origin, accountId, keyPrefix, requestId, clock } = call;
    const { openCheckout } = await loadStripe(settings);
    const orderId = newId("order");
    const usdCents = credits * USD_CENTS_PER_CREDIT;
    const home = origin.baseUrl() || settings.PUBLIC_URL || `http://127.0.0.1:${settings.PORT}`;
    const request = { orderId, credits, usdCents, successUrl: success_url ?? `${home}/`, cancelUrl };
    // Holds nothing but the idempotency key. A crash before the commit leaves a checkout whose address nobody has.
    return runUnderHold(call, call, await holdCredits(call, 0), async () => {
      const {
        id: checkoutId,
        url,
        expiresAt,
      } = await openCheckout(settings, request).catch((error) => stripeFailed(call, error));
      return {
        cost: 0,
        store(tx) {
          const order = { id: orderId, checkoutId, accountId, keyPrefix, requestId, credits, usdCents, expiresAt };
          tx.insert(orders)
            .values({ ...order, state: "open", createdAt: clock.now() })
            .run();
          return { order_id: orderId, checkout_url: url };
        },
      };
    });
  },
  present({ order_id, checkout_url }, { store, clock }) {
    const order = store.db.select().from(orders).where(eq(orders.id, order_id)).get();
    if (!order) throw new AppError("conflict", "That order lapsed unpaid long ago. Use a new idempotency_key.");
    const { state, credits, usdCents, expiresAt } = order;
    return {
      checkout_url,
      order_id,
      order_state: state === "open" && expiresAt <= clock.now() ? "expired" : state,
      pack: credits,
      credits,
      usd_cents: usdCents,
      expires_at: formatTime(expiresAt),
    };
  },
});
