import { and, eq, isNull, lte } from "drizzle-orm";
import { newId } from "../../base/ids.ts";
import { holds } from "../../store/schema/credits.ts";
import type { Tx } from "../../store/writer.ts";
import { currentCaller } from "../accounts/authenticate.ts";
import type { Spender } from "../call.ts";
import { requireFunds } from "./funds.ts";
import { LEASE_MS } from "./leases.ts";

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

/** For calls whose process died. A job's hold is left for the worker that rescues the job. */
export function releaseStaleHolds(tx: Tx, now: number): number {
  return tx
    .delete(holds)
    .where(and(isNull(holds.jobId), lte(holds.expiresAt, now)))
    .run().changes;
}
