import { AppError } from "../../base/errors.ts";
import { hasPayments, type Settings } from "../../base/settings.ts";

/** Refuses unless payments are on, so that a server without them never loads the SDK. */
export function loadStripe(settings: Settings): Promise<typeof import("../../clients/stripe.ts")> {
  if (hasPayments(settings)) return import("../../clients/stripe.ts");
  const message = "This server takes no payments. Ask the operator for credits, or to configure Stripe.";
  throw new AppError("payments_disabled", message);
}
