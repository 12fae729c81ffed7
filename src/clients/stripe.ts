import Stripe from "stripe";
import { SECOND } from "../base/clock.ts";
import type { Settings } from "../base/settings.ts";

export type StripeEvent = Stripe.Event;

export interface CheckoutRequest {
  orderId: string;
  credits: number;
  usdCents: number;
  successUrl: string;
  cancelUrl?: string;
}

export interface Checkout {
  id: string;
  url: string;
  expiresAt: number;
}

/** With its one retry, this stays under the minute after which MCP clients give up. */
const TIMEOUT_MS = 20 * SECOND;

function addressOf(apiUrl: string): Stripe.StripeConfig {
  const { hostname, port, protocol } = new URL(apiUrl);
  const isPlain = protocol === "http:";
  return { host: hostname, port: port || (isPlain ? 80 : 443), protocol: isPlain ? "http" : "https" };
}

export async function openCheckout(settings: Settings, order: CheckoutRequest): Promise<Checkout> {
  const stripe = new Stripe(String(settings.STRIPE_SECRET_KEY), {
    telemetry: false,
    timeout: TIMEOUT_MS,
    maxNetworkRetries: 1,
    ...(settings.STRIPE_API_URL && addressOf(settings.STRIPE_API_URL)),
  });
  const name = `${order.credits} VHGENGINE credits`;
  const session = await stripe.checkout.sessions.create(
    {
      mode: "payment",
      line_items: [
        { quantity: 1, price_data: { currency: "usd", unit_amount: order.usdCents, product_data: { name } } },
      ],
      client_reference_id: order.orderId,
      metadata: { vhgengine_order_id: order.orderId },
      success_url: order.successUrl,
      cancel_url: order.cancelUrl,
    },
    { idempotencyKey: order.orderId },
  );
  if (!session.id || !session.url) throw new TypeError("Stripe's reply holds no checkout.");
  return { id: session.id, url: session.url, expiresAt: session.expires_at * SECOND };
}

/** Undefined unless Stripe signed exactly this body within the last five minutes. */
export function verifiedEvent(
  settings: Settings,
  body: string,
  signature: string,
  now: number,
): Promise<StripeEvent | undefined> {
  const secret = String(settings.STRIPE_WEBHOOK_SECRET);
  return Stripe.webhooks.constructEventAsync(body, signature, secret, undefined, undefined, now).catch(() => undefined);
}
