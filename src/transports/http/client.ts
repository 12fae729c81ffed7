import type { Settings } from "../../base/settings.ts";
import type { HttpContext } from "./context.ts";

export function clientAddress(c: HttpContext, _settings: Settings): string {
  return c.env.address();
}

/** This server as the client reached it. */
export function publicOrigin(c: HttpContext, settings: Settings): string {
  return settings.PUBLIC_URL ?? new URL(c.req.url).origin;
}
