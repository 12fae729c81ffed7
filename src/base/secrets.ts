import { hash, randomBytes } from "node:crypto";

export const API_KEY_START = "vhg_sk_";

export function randomSecret(): string {
  return randomBytes(24).toString("hex");
}

/** A fast hash is enough: generated keys hold 192 random bits, so there is no dictionary to try. */
export function sha256(text: string): string {
  return hash("sha256", text, "hex");
}
