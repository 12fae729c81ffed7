import { and, asc, eq, gt, isNotNull, lte, type SQL, sql } from "drizzle-orm";
import { DAY, HOUR, MINUTE, SECOND } from "../../base/clock.ts";
import { prepared } from "../../store/prepared.ts";
import { type DeliveryRow, deliveries, webhooks } from "../../store/schema/webhooks.ts";
import type { Db } from "../../store/store.ts";
import type { Tx } from "../../store/writer.ts";
import { findWebhook } from "./record-event.ts";

export const ATTEMPT_TIMEOUT_MS = 15 * SECOND;
export const DELIVERY_LEASE_MS = ATTEMPT_TIMEOUT_MS + 10 * SECOND;
/** Ten tries over about three days. */
const RETRY_WAITS = [5 * SECOND, 30 * SECOND, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 12 * HOUR, DAY, DAY];
const GONE = 410;

export interface Claim extends Pick<DeliveryRow, "id" | "accountId" | "eventType" | "body" | "attempts"> {
  url: string;
  secret: string;
  leasedUntil: number;
}

/** It was delivered if there is no `error`. */
export interface AttemptResult {
  statusCode?: number;
  error?: string;
  retryAfterMs?: number;
}

const soonestOfNextAccount = prepared((db) =>
  db
    .select({ accountId: deliveries.accountId, at: deliveries.nextAttemptAt })
    .from(deliveries)
    .where(and(gt(deliveries.accountId, sql.placeholder("accountId")), isNotNull(deliveries.nextAttemptAt)))
    .orderBy(asc(deliveries.accountId), asc(deliveries.nextAttemptAt))
    .limit(1),
);

/** Longest overdue first. It hops through the index from account to account, so a long backlog costs one step. */
export function dueAccounts(db: Db, now: number): string[] {
  const due = [];
  const next = soonestOfNextAccount(db);
  for (let row = next.get({ accountId: "" }); row; row = next.get(row)) if (Number(row.at) <= now) due.push(row);
  return due.sort((a, b) => Number(a.at) - Number(b.at)).map(({ accountId }) => accountId);
}

/** Puts the delivery's next attempt past this one's end: no other process takes it, and after a crash it comes due again. */
export function claimDelivery(tx: Tx, accountId: string, now: number): Claim | undefined {
  const webhook = findWebhook(tx, accountId);
  const delivery = tx
    .select()
    .from(deliveries)
    .where(and(eq(deliveries.accountId, accountId), lte(deliveries.nextAttemptAt, now)))
    .orderBy(asc(deliveries.nextAttemptAt), asc(deliveries.seq))
    .limit(1)
    .get();
  if (!webhook || !delivery) return undefined;
  const leasedUntil = now + DELIVERY_LEASE_MS;
  tx.update(deliveries).set({ nextAttemptAt: leasedUntil }).where(eq(deliveries.id, delivery.id)).run();
  return { ...delivery, url: webhook.url, secret: webhook.secret, leasedUntil };
}

/** False once the delivery has been retired, or taken over by another process. */
function stillClaimed({ id, leasedUntil }: Claim): SQL | undefined {
  return and(eq(deliveries.id, id), eq(deliveries.nextAttemptAt, leasedUntil));
}

function nextStep(
  { attempts }: Claim,
  { statusCode, error, retryAfterMs = 0 }: AttemptResult,
  now: number,
): Pick<DeliveryRow, "status" | "nextAttemptAt" | "endedAt"> {
  const wait = RETRY_WAITS[attempts];
  if (!error) return { status: "delivered", nextAttemptAt: null, endedAt: now };
  if (wait === undefined || statusCode === GONE) return { status: "dead", nextAttemptAt: null, endedAt: now };
  // Spread out, so that a receiver that comes back is not met by its whole backlog at once.
  const spread = Math.round(wait * (1 + Math.random() / 10));
  return { status: "retrying", nextAttemptAt: now + Math.max(spread, Math.min(retryAfterMs, DAY)), endedAt: null };
}

export function recordAttempt(tx: Tx, claim: Claim, result: AttemptResult, now: number): void {
  const step = nextStep(claim, result, now);
  const { changes } = tx
    .update(deliveries)
    .set({
      ...step,
      attempts: claim.attempts + 1,
      lastStatusCode: result.statusCode ?? null,
      error: result.error ?? null,
    })
    .where(stillClaimed(claim))
    .run();
  if (changes === 0) return;
  // By its secret, so that a webhook set meanwhile does not get the old one's result.
  tx.update(webhooks)
    .set({ lastDeliveryAt: now, lastDeliveryStatus: step.status })
    .where(and(eq(webhooks.accountId, claim.accountId), eq(webhooks.secret, claim.secret)))
    .run();
}

/** For a process that stops on purpose: the delivery is due at once, and the attempt is not held against it. */
export function handBackDelivery(tx: Tx, claim: Claim, now: number): void {
  tx.update(deliveries).set({ nextAttemptAt: now }).where(stillClaimed(claim)).run();
}
