import { eq } from "drizzle-orm";
import type { StripeEvent } from "../../clients/stripe.ts";
import { ORDER_STATES, type OrderState, orders } from "../../store/schema/orders.ts";
import { grant } from "../credits/ledger.ts";
import type { Services } from "../services.ts";

function newsOf(event: StripeEvent): { checkoutId: string; state: OrderState } | undefined {
  switch (event.type) {
    case "checkout.session.completed":
    case "checkout.session.async_payment_succeeded": {
      const { id, payment_status } = event.data.object;
      return { checkoutId: id, state: payment_status === "paid" ? "paid" : "processing" };
    }
    case "checkout.session.async_payment_failed":
      return { checkoutId: event.data.object.id, state: "failed" };
    case "checkout.session.expired":
      return { checkoutId: event.data.object.id, state: "expired" };
    default:
      return undefined;
  }
}

/** Stripe repeats and reorders events, so credits follow from the checkout's id, and their amount from our own order. */
export async function applyStripeEvent(services: Services, event: StripeEvent): Promise<void> {
  const news = newsOf(event);
  if (!news) return;
  const { checkoutId, state } = news;
  const orderId = await services.store.write((tx) => {
    const order = tx.select().from(orders).where(eq(orders.checkoutId, checkoutId)).get();
    if (!order || ORDER_STATES.indexOf(state) <= ORDER_STATES.indexOf(order.state)) return order?.id;
    tx.update(orders).set({ state }).where(eq(orders.id, order.id)).run();
    if (state === "paid") {
      const { accountId, keyPrefix, requestId, credits } = order;
      const cause = { accountId, keyPrefix, requestId, operation: "create_checkout" };
      grant(services, tx, { ...cause, kind: "purchase", reference: `checkout:${checkoutId}`, credits });
    }
    return order.id;
  });
  // No order is no error: the same Stripe account may sell other things.
  if (orderId) services.log.info("stripe_event", { checkout_id: checkoutId, order_id: orderId, state });
  else services.log.warn("stripe_event_without_order", { checkout_id: checkoutId, state });
}
