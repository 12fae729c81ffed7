import { eq } from "drizzle-orm";
import { deliveries, webhooks } from "../../store/schema/webhooks.ts";
import type { Tx } from "../../store/writer.ts";
import { waitingFor } from "./record-event.ts";

/** Retires what was waiting in the same transaction, so that no delivery ever waits without a webhook. */
export function removeWebhook(tx: Tx, accountId: string, now: number): { deleted: boolean; retired: number } {
  const removed = tx.delete(webhooks).where(eq(webhooks.accountId, accountId)).run();
  const retired = tx
    .update(deliveries)
    .set({ status: "retired", nextAttemptAt: null, endedAt: now })
    .where(waitingFor(accountId))
    .run();
  return { deleted: removed.changes > 0, retired: retired.changes };
}
