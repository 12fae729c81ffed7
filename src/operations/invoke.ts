import { SECOND } from "../base/clock.ts";
import { AppError } from "../base/errors.ts";
import { authorize, type Caller, findCaller, findOwner, isAdminKey } from "../services/accounts/authenticate.ts";
import type { Call, OpenCall, Origin } from "../services/call.ts";
import { hashInput, Replay, requireFreeKey } from "../services/idempotency.ts";
import type { RateWindow } from "../services/rate-limiter.ts";
import type { Services } from "../services/services.ts";
import { needsKey, type Operation } from "./define.ts";
import { parseInput } from "./parse-input.ts";

export type Outcome = { rate?: RateWindow } & ({ reply: object; error?: undefined } | { error: AppError });

function identify({ store }: Services, { bearer, localOwner }: Origin): Caller | undefined {
  if (bearer) return findCaller(store.db, bearer);
  return localOwner ? findOwner(store.db) : undefined;
}

function requireWithinRate({ clock }: Services, rate: RateWindow | undefined): void {
  if (!rate || rate.remaining >= 0) return;
  const seconds = Math.max(1, rate.resetEpoch - Math.floor(clock.now() / SECOND));
  const message = `More than ${rate.limit} calls in a minute. Try again in ${seconds} seconds, or use the batch tools.`;
  throw new AppError("rate_limited", message, { limit: rate.limit, retry_after_seconds: seconds });
}

function noValidKey({ bearer, transport }: Origin): AppError {
  const how =
    transport === "stdio" || transport === "cli"
      ? "Set VHGENGINE_API_KEY to a working key, or on the server's own machine run `vhgengine mcp --owner`."
      : "Send a working key as `Authorization: Bearer KEY` (over MCP, or as api_key). Keys come from create_key, signup or the operator.";
  return new AppError(
    "unauthorized",
    `${bearer ? "This API key is unknown or revoked." : "No API key was sent."} ${how}`,
  );
}

async function runKeyed(operation: Operation, input: Record<string, unknown>, call: Call): Promise<object> {
  const present = (stored: object): object => operation.present?.(stored as never, call as never) ?? stored;
  if (!("idempotency_key" in operation.input.shape)) return present(await operation.run(input as never, call as never));
  const key = input.idempotency_key;
  if (typeof key === "string") call.idempotency = { key, inputHash: hashInput(operation.name, input) };
  try {
    requireFreeKey(call, call.store.db);
    return { ...present(await operation.run(input as never, call as never)), replayed: false };
  } catch (thrown) {
    if (!(thrown instanceof Replay)) throw thrown;
    const reply = present(thrown.reply);
    const free = "credits_charged" in reply && { credits_charged: 0, credits_remaining: call.caller.balance };
    return { ...reply, ...free, replayed: true };
  }
}

/**
 * The one way in, for every transport: authenticate, rate limit, scope, parse, replay, run. It never throws.
 * `readArguments` is called only for a caller who may make the call.
 */
export async function invoke(
  services: Services,
  operation: Operation,
  origin: Origin,
  readArguments: () => unknown,
): Promise<Outcome> {
  const began = performance.now();
  const { name, access } = operation;
  const { requestId, transport } = origin;
  let caller: Caller | undefined;
  let rate: RateWindow | undefined;
  let outcome: Outcome;
  try {
    const isOperator = access === "operator" && (origin.localOwner || isAdminKey(services, origin.bearer));
    caller = identify(services, origin);
    rate = isOperator ? undefined : services.rateLimiter.take(caller?.accountId ?? origin.address());
    requireWithinRate(services, rate);
    if (access === "operator" && !isOperator) {
      throw new AppError(
        "unauthorized",
        "This needs the operator's admin key. Send it as `Authorization: Bearer KEY`.",
      );
    }
    if (needsKey(access)) {
      if (!caller) throw noValidKey(origin);
      authorize(caller, access);
    }

    const input = parseInput(operation.input, await readArguments());
    const open: OpenCall = { ...services, origin, operation: name };
    const reply =
      caller && needsKey(access)
        ? await runKeyed(operation, input, {
            ...open,
            caller,
            requestId,
            accountId: caller.accountId,
            keyPrefix: caller.keyPrefix,
          })
        : await operation.run(input as never, open as never);
    outcome = { reply, rate };
  } catch (error) {
    outcome = { error: services.log.failure("call_failed", error, { request_id: requestId, operation: name }), rate };
  }

  const ms = Math.round((performance.now() - began) * 10) / 10;
  const ended = { operation: name, transport, outcome: outcome.error?.code ?? "ok", ms };
  services.log.info("call", { request_id: requestId, account_id: caller?.accountId, ...ended });
  services.events.emit("call_ended", ended);
  return outcome;
}
