import { isDeepStrictEqual } from "node:util";
import { and, eq, sql } from "drizzle-orm";
import { AppError } from "../base/errors.ts";
import { sha256 } from "../base/secrets.ts";
import { placeholders, prepared } from "../store/prepared.ts";
import type { Scope } from "../store/schema/accounts.ts";
import { holds, replays } from "../store/schema/credits.ts";
import type { Db } from "../store/store.ts";
import type { Synchronous, Tx } from "../store/writer.ts";
import { type Caller, currentCaller } from "./accounts/authenticate.ts";
import type { Call } from "./call.ts";
import { releaseHold } from "./credits/holds.ts";
import { DEFAULT_HOOK_COUNT } from "./generation/plan.ts";

/** Thrown wherever a call finds that its key has been answered; `invoke` sends the stored reply in its place. */
export class Replay {
  constructor(readonly reply: object) {}
}

const NOT_INPUT = new Set(["idempotency_key", "admin_key", "deadline_ms"]);
/** Defaults that no schema fills in. A retry that spells one out has the same input. */
const UNSTATED: Record<string, unknown> = {
  count: DEFAULT_HOOK_COUNT,
  mode: "auto",
  verbosity: "standard",
  personalize: true,
  clarify: "off",
  tags: [],
};

const findRecord = prepared((db) =>
  db
    .select({ inputHash: replays.inputHash, reply: replays.reply, holdId: holds.id, leasedUntil: holds.expiresAt })
    .from(replays)
    .leftJoin(holds, eq(holds.id, replays.holdId))
    .where(and(eq(replays.accountId, sql.placeholder("accountId")), eq(replays.key, sql.placeholder("key")))),
);

const insertRecord = prepared((db) =>
  db.insert(replays).values(placeholders("accountId", "key", "inputHash", "holdId", "reply", "jobId", "createdAt")),
);

function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function hashInput(operation: string, input: object): string {
  // A stored hook brings its own platform.
  const unstated: Record<string, unknown> = "hook_id" in input ? UNSTATED : { ...UNSTATED, platform: "other" };
  const fields = Object.entries(input).filter(
    ([name, value]) => !NOT_INPUT.has(name) && !isDeepStrictEqual(value, unstated[name]),
  );
  return sha256(JSON.stringify([operation, Object.fromEntries(fields)], sortKeys));
}

export function otherInput(): AppError {
  const message = "This idempotency_key was used with other input. Send the same input to replay it, or use a new key.";
  return new AppError("idempotency_conflict", message, { field: "idempotency_key" });
}

/** Throws unless the call's key is free. A dead attempt leaves it free, and its hold's id is returned. */
export function requireFreeKey({ idempotency, accountId, clock }: Call, db: Db): string | undefined {
  const record = idempotency && findRecord(db).get({ accountId, key: idempotency.key });
  if (!record) return undefined;
  if (record.holdId && Number(record.leasedUntil) <= clock.now()) return record.holdId;
  if (record.inputHash !== idempotency.inputHash) throw otherInput();
  if (record.reply) throw new Replay(record.reply);
  const message = "The first call with this idempotency_key is still running. Send it again in a few seconds.";
  throw new AppError("conflict", message, { reason: "in_progress" });
}

function jobOf(reply: object | null): string | null {
  return reply && "job_id" in reply ? String(reply.job_id) : null;
}

function takeKey(call: Call, tx: Tx): void {
  const deadHoldId = requireFreeKey(call, tx);
  if (deadHoldId) releaseHold(tx, deadHoldId);
}

function record({ idempotency, accountId, clock }: Call, tx: Tx, holdId: string | null, reply: object | null): void {
  if (!idempotency) return;
  insertRecord(tx).run({ ...idempotency, accountId, holdId, reply, jobId: jobOf(reply), createdAt: clock.now() });
}

/** Makes a change and keeps its reply for retries, in one transaction. `change` gets the key and balance as of then. */
export function commitOnce<Reply extends object>(
  call: Call,
  scope: Scope,
  change: (tx: Tx, caller: Caller) => Synchronous<Reply>,
): Promise<Reply> {
  return call.store.write((tx) => {
    const caller = currentCaller(tx, call, scope);
    takeKey(call, tx);
    const reply = change(tx, caller);
    record(call, tx, null, reply);
    return reply;
  });
}

/** Marks the call's key as in progress for as long as the hold that `open` makes. */
export function claimKey(call: Call, tx: Tx, open: () => string): string {
  takeKey(call, tx);
  const holdId = open();
  record(call, tx, holdId, null);
  return holdId;
}

/** Gives a claimed key its reply, so that it outlives its hold. */
export function settleKey(tx: Tx, holdId: string, reply: object): void {
  tx.update(replays)
    .set({ holdId: null, reply, jobId: jobOf(reply) })
    .where(eq(replays.holdId, holdId))
    .run();
}
