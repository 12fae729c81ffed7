import type { Hono } from "hono";
import { invalidField } from "../../base/errors.ts";
import { CATALOG } from "../../operations/catalog.ts";
import { Download, MAX_BODY_BYTES, type Operation, routeOf } from "../../operations/define.ts";
import { invoke } from "../../operations/invoke.ts";
import { isRecord } from "../../operations/parse-input.ts";
import type { Origin } from "../../services/call.ts";
import type { Services } from "../../services/services.ts";
import {
  errorResponse,
  type HttpContext,
  type HttpEnv,
  jsonResponse,
  limitBody,
  originOf,
  parseJson,
  rateHeaders,
} from "./context.ts";

/** As `curl -F` and a browser's form send it: one file, and fields beside it. */
async function readForm(c: HttpContext, origin: Origin): Promise<object> {
  const form = await c.req.parseBody().catch(() => undefined);
  const parts = Object.entries(form ?? {});
  const [file, second] = parts.map(([, part]) => part).filter((part) => part instanceof Blob);
  if (!form || second) throw invalidField("body", "must be a well-formed multipart form with one file.");
  origin.upload = await file?.bytes();
  return Object.fromEntries(parts.filter(([, part]) => typeof part === "string" && part !== ""));
}

async function readBody(c: HttpContext, operation: Operation, origin: Origin): Promise<object | undefined> {
  await limitBody(c, operation.maxBodyBytes ?? MAX_BODY_BYTES);
  const type = operation.takesFile ? (c.req.header("content-type") ?? "").toLowerCase() : "application/json";
  if (type.startsWith("multipart/")) return readForm(c, origin);
  if (!type.startsWith("application/json")) {
    origin.upload = new Uint8Array(await c.req.arrayBuffer());
    return undefined;
  }
  const body = parseJson((await c.req.text()) || "null");
  if (body === null || isRecord(body)) return body ?? undefined;
  throw invalidField("body", "must be a JSON object.");
}

/** An empty value is an absent one, as a form sends it; a repeated name is a list. */
function readQuery(c: HttpContext): object | undefined {
  if (!c.req.url.includes("?")) return undefined;
  const given = Object.entries(c.req.queries()).map(([name, values = []]) => [
    name,
    values.length > 1 ? values : values[0],
  ]);
  return Object.fromEntries(given.filter(([, value]) => value !== ""));
}

async function readArguments(c: HttpContext, operation: Operation, origin: Origin): Promise<object> {
  const body = operation.route.startsWith("GET") ? undefined : await readBody(c, operation, origin);
  c.env.keepOpen();
  const fields: Record<string, unknown> = { ...readQuery(c), ...body, ...c.req.param() };
  const key = "idempotency_key" in operation.input.shape ? c.req.header("idempotency-key") : undefined;
  if (!key) return fields;
  if ((fields.idempotency_key ?? key) !== key) {
    throw invalidField("idempotency_key", "differs from the Idempotency-Key header. Send one of them.");
  }
  return { ...fields, idempotency_key: key };
}

async function download(
  { contentType, filename, chunks }: Download,
  headers: Record<string, string>,
): Promise<Response> {
  const { Readable } = await import("node:stream");
  const body = Readable.toWeb(Readable.from(chunks, { objectMode: false })) as unknown as ReadableStream;
  const disposition = `attachment; filename="${filename}"`;
  return new Response(body, {
    headers: { ...headers, "Content-Type": contentType, "Content-Disposition": disposition },
  });
}

export function serveRest(http: Hono<HttpEnv>, services: Services): void {
  for (const operation of CATALOG) {
    const { method, path } = routeOf(operation);
    http.on(method, path.replaceAll(/\{(\w+)\}/g, ":$1"), async (c) => {
      const origin = originOf(c, services.settings, "rest");
      const outcome = await invoke(services, operation, origin, () => readArguments(c, operation, origin));
      if (outcome.error) return errorResponse(c, outcome.error, outcome.rate);
      const headers = rateHeaders(outcome.rate);
      return outcome.reply instanceof Download
        ? download(outcome.reply, headers)
        : jsonResponse(c, outcome.reply, 200, headers);
    });
  }
}
