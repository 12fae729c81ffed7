import { and, count, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { formatTime } from "../../base/clock.ts";
import { newId } from "../../base/ids.ts";
import { prepared } from "../../store/prepared.ts";
import { deliveries, type EventType, webhooks } from "../../store/schema/webhooks.ts";
import type { Db } from "../../store/store.ts";
import type { Tx } from "../../store/writer.ts";
import type { Services } from "../services.ts";

export const MAX_WAITING_DELIVERIES = 10_000;

const byAccount = prepared((db) =>
  db
    .select()
    .from(webhooks)
    .where(eq(webhooks.accountId, sql.placeholder("accountId"))),
);

export function findWebhook(db: Db, accountId: string): typeof webhooks.$inferSelect | undefined {
  return byAccount(db).get({ accountId });
}

export function waitingFor(accountId: string): SQL | undefined {
  return and(eq(deliveries.accountId, accountId), isNotNull(deliveries.nextAttemptAt));
}

/** Queues a delivery in the event's own transaction, if the account has a webhook, and returns its id. */
export function recordEvent(
  { clock, store, events }: Services,
  tx: Tx,
  accountId: string,
  type: EventType,
  data: object,
): string | undefined {
  if (!findWebhook(tx, accountId)) return undefined;
  const id = newId("dlv");
  const now = clock.now();
  const body = JSON.stringify({ type, timestamp: formatTime(now), data });
  const waiting = tx.select({ rows: count() }).from(deliveries).where(waitingFor(accountId)).get()?.rows ?? 0;
  // A test event still goes, since it is how a user finds out that the receiver is mended.
  const state =
    waiting < MAX_WAITING_DELIVERIES || type === "webhook.test"
      ? { status: "pending" as const, nextAttemptAt: now }
      : { status: "dead" as const, endedAt: now, error: `Not sent: ${MAX_WAITING_DELIVERIES} others were waiting.` };
  tx.insert(deliveries)
    .values({ id, accountId, eventType: type, body, createdAt: now, ...state })
    .run();
  store.afterCommit(() => events.emit("delivery_queued"));
  return id;
}
