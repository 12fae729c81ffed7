import { createHmac, randomBytes } from "node:crypto";
import { SECOND } from "../../base/clock.ts";

const SECRET_START = "whsec_";

export function newSigningSecret(): string {
  return SECRET_START + randomBytes(32).toString("base64");
}

/** Ours is keyed by the secret as shown; the Standard Webhooks one by the bytes that it spells. */
export function signatureHeaders(secret: string, id: string, body: string, now: number): Record<string, string> {
  const timestamp = String(Math.floor(now / SECOND));
  const key = Buffer.from(secret.slice(SECRET_START.length), "base64");
  return {
    "X-VHG-Signature": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`,
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`,
  };
}
