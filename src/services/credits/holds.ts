import { and, eq, isNull, lte, or } from "drizzle-orm";
import { MINUTE } from "../../base/clock.ts";
import { newId } from "../../base/ids.ts";
import { holds } from "../../store/schema/credits.ts";
import type { Tx } from "../../store/writer.ts";
import { currentCaller } from "../accounts/authenticate.ts";
import type { Spender } from "../call.ts";
import { handBackJob } from "../jobs/end-job.ts";
import { requireFunds } from "./funds.ts";
import { LEASE_MS } from "./leases.ts";

export const RESCUE_WAIT_MS = 10 * MINUTE;

export type Hold = typeof holds.$inferSelect;

/** Sets `amount` aside, or refuses. Returns the hold's id. */
export function openHold(tx: Tx, spender: Spender, amount: number, now: number, jobId?: string): string {
  requireFunds(tx, currentCaller(tx, spender, "spend"), amount, now);
  const { accountId, keyPrefix } = spender;
  const id = newId("hold");
  tx.insert(holds)
    .values({ id, accountId, keyPrefix, amount, jobId, expiresAt: now + LEASE_MS })
    .run();
  return id;
}

export function findHold(tx: Tx, holdId: string): Hold | undefined {
  return tx.select().from(holds).where(eq(holds.id, holdId)).get();
}

/** Frees the credits, and with them the idempotency key of a call that has stored no reply. */
export function releaseHold(tx: Tx, holdId: string): Hold | undefined {
  return tx.delete(holds).where(eq(holds.id, holdId)).returning().get();
}

/**
 * For work whose process died. A job's hold is left for the worker that rescues it; if none has come for a long time,
 * the job is queued again, where it holds nothing and can be cancelled.
 */
export function releaseStaleHolds(tx: Tx, now: number): void {
  const isStale = or(and(isNull(holds.jobId), lte(holds.expiresAt, now)), lte(holds.expiresAt, now - RESCUE_WAIT_MS));
  for (const { jobId } of tx.delete(holds).where(isStale).returning().all()) if (jobId) handBackJob(tx, jobId);
}
