import { SECOND } from "../../base/clock.ts";
import { VERSION } from "../../base/version.ts";
import { guardedPost, NoAllowedAddress } from "../../clients/guarded-post.ts";
import type { Services } from "../services.ts";
import { ATTEMPT_TIMEOUT_MS, type AttemptResult, type Claim } from "./delivery-queue.ts";
import { signatureHeaders } from "./signatures.ts";

/** The header holds either seconds or a date. */
function waitAskedBy(retryAfter: string | undefined, now: number): number {
  if (!retryAfter) return 0;
  return (/^\d+$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - now) || 0;
}

/** Gives the error's code and never its message, which may hold an address of the operator's network. */
function explain(error: unknown): string {
  if (error instanceof NoAllowedAddress) return "The host has no public address, and none that the operator allows.";
  const { name, code } = error as NodeJS.ErrnoException;
  if (name === "TimeoutError") return `The receiver did not answer within ${ATTEMPT_TIMEOUT_MS / SECOND} seconds.`;
  return `The receiver could not be reached (${code ?? name}).`;
}

/** Sends the delivery once. It never throws. */
export async function attemptDelivery(
  { clock, settings }: Services,
  { id, eventType, body, url, secret }: Claim,
  cancel: AbortSignal,
): Promise<AttemptResult> {
  try {
    const { status, retryAfter } = await guardedPost({
      url: new URL(url),
      headers: {
        "Content-Type": "application/json",
        "User-Agent": `vhgengine/${VERSION}`,
        "X-VHG-Event": eventType,
        ...signatureHeaders(secret, id, body, clock.now()),
      },
      body,
      allowed: settings.WEBHOOK_ALLOW,
      signal: AbortSignal.any([cancel, AbortSignal.timeout(ATTEMPT_TIMEOUT_MS)]),
    });
    if (status >= 200 && status < 300) return { statusCode: status };
    const error = `The receiver answered ${status}${status >= 300 && status < 400 ? "; redirects are not followed" : ""}.`;
    return { statusCode: status, error, retryAfterMs: waitAskedBy(retryAfter, clock.now()) };
  } catch (error) {
    return { error: explain(error) };
  }
}
