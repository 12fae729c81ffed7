import { invalidField } from "../../base/errors.ts";
import { applyStripeEvent } from "../../services/billing/apply-stripe-event.ts";
import { loadStripe } from "../../services/billing/load-stripe.ts";
import type { Services } from "../../services/services.ts";
import { type HttpContext, jsonResponse, limitBody } from "./context.ts";

const MAX_EVENT_BYTES = 2 ** 20;

/** No operation, because the caller is Stripe: it has no key, and its signature covers the body exactly as sent. */
export async function receiveStripeEvent(c: HttpContext, services: Services): Promise<Response> {
  const { settings, clock } = services;
  const { verifiedEvent } = await loadStripe(settings);
  await limitBody(c, MAX_EVENT_BYTES);
  const event = await verifiedEvent(settings, await c.req.text(), c.req.header("stripe-signature") ?? "", clock.now());
  if (!event) {
    const problem = "is missing, too old or not for this body. Check VHGENGINE_STRIPE_WEBHOOK_SECRET and the clock.";
    throw invalidField("Stripe-Signature", problem);
  }
  await applyStripeEvent(services, event);
  return jsonResponse(c, { received: true });
}
