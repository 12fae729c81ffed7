import type { Command } from "commander";
import { AppError, type ErrorBody, invalidField } from "../../base/errors.ts";
import { readSettings, type Settings } from "../../base/settings.ts";
import { type Operation, routeOf } from "../../operations/define.ts";
import { invoke } from "../../operations/invoke.ts";
import { isRecord } from "../../operations/parse-input.ts";
import { restRequest } from "../rest-request.ts";
import { type Host, localOrigin, withApp } from "./host.ts";

export interface TargetOptions {
  url?: string;
  json?: boolean;
}

/** `Reply` is the caller's word for the part of the operation's output that it reads. */
export type CallOperation = <Reply extends object>(operation: Operation, fields: object) => Promise<Reply>;

/** An operation's error, as the server or the local data gave it. */
export class Refusal extends Error {
  constructor(readonly body: ErrorBody) {
    super(body.message);
  }
}

export function addTargetOptions(command: Command): Command {
  return command
    .option("--url <url>", "call a server with VHGENGINE_API_KEY, in place of the local data")
    .option("--json", "print the reply as JSON");
}

function requestFor(operation: Operation, fields: object, base: string): { url: URL; method: string; body?: string } {
  const missing = routeOf(operation).parameters.find((name) => !Reflect.get(fields, name));
  if (missing) throw invalidField(missing, "is required.");
  const { path, ...init } = restRequest(operation.route, fields);
  const url = URL.parse(base.replace(/\/$/, "") + path);
  if (!url?.protocol.startsWith("http"))
    throw invalidField("--url", "must be a server's address, such as http://127.0.0.1:8787.");
  return { url, ...init };
}

function overRest(base: string, settings: Settings): CallOperation {
  return async <Reply>(operation: Operation, fields: object): Promise<Reply> => {
    const { url, ...init } = requestFor(operation, fields, base);
    const variable = operation.access === "operator" ? "ADMIN_KEY" : "API_KEY";
    const key = settings[variable];
    if (!key && operation.access !== "public") {
      throw new AppError("unauthorized", `A call with --url needs a key. Set VHGENGINE_${variable}.`);
    }
    const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
    const response = await fetch(url, { ...init, headers, redirect: "error" }).catch(() => {
      throw new AppError(
        "configuration_unavailable",
        `Could not reach ${url.origin}. Check --url, and that the server runs.`,
      );
    });
    if (response.headers.get("content-type")?.startsWith("text/csv")) {
      throw invalidField("format", `the command line prints JSON. For CSV, fetch ${url.href} with curl.`);
    }
    const reply: unknown = await response.json().catch(() => undefined);
    if (response.ok && reply) return reply as Reply;
    if (isRecord(reply) && isRecord(reply.error)) throw new Refusal(reply.error as unknown as ErrorBody);
    throw new AppError(
      "configuration_unavailable",
      `${url.origin} answered ${response.status}, and not as vhgengine does. Check --url.`,
    );
  };
}

/** Lends `use` a way to call operations: on a server with `--url`, and else on the local data as its owner. */
export function withCalls<Result>(
  host: Host,
  { url }: TargetOptions,
  use: (call: CallOperation) => Promise<Result>,
): Promise<Result> {
  const settings = readSettings({ VHGENGINE_LOG_LEVEL: "warn", ...host.env });
  if (url) return use(overRest(url, settings));
  return withApp(host, settings, ({ services }) =>
    use(async <Reply>(operation: Operation, fields: object): Promise<Reply> => {
      const origin = localOrigin("cli", settings, true);
      const outcome = await invoke(services, operation, origin, () => fields);
      if (outcome.error) throw new Refusal(outcome.error.body(origin.requestId));
      return outcome.reply as Reply;
    }),
  );
}
