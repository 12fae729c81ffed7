import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { AppError, tooLarge } from "../../base/errors.ts";
import type { Connection } from "../../base/runtime/runtime.ts";
import type { Settings } from "../../base/settings.ts";
import type { Origin, Transport } from "../../services/call.ts";
import type { RateWindow } from "../../services/rate-limiter.ts";
import { clientAddress, publicOrigin } from "./client.ts";

export interface HttpEnv {
  Bindings: Connection;
  Variables: {
    requestId: string;
    /** The reply has its request id already. Reaching into a finished reply's headers is slow. */
    isLabelled?: true;
  };
}
export type HttpContext = Context<HttpEnv>;

function bearerOf(c: HttpContext): string | undefined {
  const token = /^bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1];
  return token ?? c.req.header("x-api-key");
}

export function originOf(c: HttpContext, settings: Settings, transport: Transport): Origin {
  return {
    requestId: c.get("requestId"),
    transport,
    bearer: bearerOf(c),
    address: () => clientAddress(c, settings),
    baseUrl: () => publicOrigin(c, settings),
  };
}

/** Call before reading a body. A declared length is refused unread; a chunked body, as soon as it passes the limit. */
export async function limitBody(c: HttpContext, maxSize: number): Promise<void> {
  const refuse = (): never => {
    throw tooLarge("The request's body", maxSize);
  };
  const declared = c.req.header("content-length");
  if (declared === undefined) await bodyLimit({ maxSize, onError: refuse })(c, async () => undefined);
  else if (Number(declared) > maxSize) refuse();
}

export function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new AppError("invalid_request", "The body is not valid JSON. Send one JSON object.", { field: "body" });
  }
}

export function rateHeaders(rate: RateWindow | undefined, error?: AppError): Record<string, string> {
  const headers: Record<string, string> = {};
  if (rate) {
    headers["X-RateLimit-Limit"] = String(rate.limit);
    headers["X-RateLimit-Remaining"] = String(Math.max(0, rate.remaining));
    headers["X-RateLimit-Reset"] = String(rate.resetEpoch);
  }
  if (error?.code === "rate_limited") headers["Retry-After"] = String(error.details.retry_after_seconds ?? 60);
  return headers;
}

export function jsonResponse(
  c: HttpContext,
  body: object,
  status = 200,
  headers: Record<string, string> = {},
): Response {
  headers["Content-Type"] = "application/json";
  headers["Cache-Control"] = "no-store";
  headers["X-Request-Id"] = c.get("requestId");
  c.set("isLabelled", true);
  return new Response(JSON.stringify(body), { status, headers });
}

export function errorResponse(c: HttpContext, error: AppError, rate?: RateWindow): Response {
  return jsonResponse(c, { error: error.body(c.get("requestId")) }, error.status, rateHeaders(rate, error));
}
