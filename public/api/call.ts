import type { Api } from "../../src/operations/catalog.ts";
import { restRequest } from "../../src/transports/rest-request.ts";
import { adminKey, apiKey, signOut } from "./session.ts";

export type Route = Api["route"];
export type Reply<At extends Route> = Extract<Api, { route: At }>["reply"];
export type Input<At extends Route> = Extract<Api, { route: At }>["input"];
type Refusal = NonNullable<Reply<"GET /v1/jobs/{job_id}">["error"]>["error"];

const NO_ANSWER = "The server did not answer. Check your connection and try again: nothing is charged twice.";
const TOOL_NAME = /\b(?:get|list|create|add|set|wait|update|delete)_[a-z]/;

/** Leaves out advice to call a tool, which is meant for agents. */
function forPeople(message: string): string {
  return message
    .split(/(?<=\.) /)
    .filter((sentence, at) => at === 0 || !TOOL_NAME.test(sentence))
    .join(" ");
}

/** `body` is absent when no answer came from the product itself, so that the call may or may not have run. */
export class ApiError extends Error {
  constructor(readonly body?: Refusal) {
    super(body ? forPeople(body.message) : NO_ANSWER);
  }
}

/** An empty field is an absent one. With `candidate`, it tries a key that nobody has signed in with yet. */
export async function send<At extends Route>(route: At, input: Input<At>, candidate?: string): Promise<Response> {
  const filled = Object.entries(input).filter(([, value]) => value !== "");
  const { path, ...init } = restRequest(route, Object.fromEntries(filled));
  const asOperator = path.startsWith("/v1/admin/");
  const key = candidate ?? (asOperator ? adminKey.value : apiKey.value);
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${key}` };
  const response = await fetch(path, { ...init, headers }).catch(() => undefined);
  if (response?.ok) return response;

  const error = new ApiError((await response?.json().catch(() => undefined))?.error);
  if (error.body?.code === "unauthorized" && candidate === undefined) {
    if (asOperator) adminKey.value = "";
    else signOut("Your key no longer works. It may have been revoked.");
  }
  throw error;
}

export async function call<At extends Route>(route: At, input: Input<At>): Promise<Reply<At>> {
  return (await send(route, input)).json().catch(() => Promise.reject(new ApiError()));
}

const unfinished = new Map<string, string>();

/** Keeps one idempotency key for an input until it has succeeded, so that trying again cannot pay twice. */
export async function callOnce<At extends Route>(
  route: At,
  input: Omit<Input<At>, "idempotency_key">,
): Promise<Reply<At>> {
  const work = JSON.stringify([route, input]);
  // Not randomUUID, which a page served over plain HTTP lacks.
  const key = unfinished.get(work) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unfinished.set(work, key);
  const reply = await call(route, { idempotency_key: key, ...(input as object) } as Input<At>);
  unfinished.delete(work);
  return reply;
}
