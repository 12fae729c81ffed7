import { eq } from "drizzle-orm";
import { formatTime } from "../../base/clock.ts";
import { newId } from "../../base/ids.ts";
import { deliveries, type EventType, webhooks } from "../../store/schema/webhooks.ts";
import type { Tx } from "../../store/writer.ts";
import type { Services } from "../services.ts";

/** Queues a delivery in the event's own transaction, if the account has a webhook, and returns its id. */
export function recordEvent(
  { clock, store, events }: Services,
  tx: Tx,
  accountId: string,
  type: EventType,
  data: object,
): string | undefined {
  if (!tx.select().from(webhooks).where(eq(webhooks.accountId, accountId)).get()) return undefined;
  const id = newId("dlv");
  const now = clock.now();
  const body = JSON.stringify({ type, timestamp: formatTime(now), data });
  tx.insert(deliveries)
    .values({ id, accountId, eventType: type, body, status: "pending", createdAt: now, nextAttemptAt: now })
    .run();
  store.afterCommit(() => events.emit("delivery_queued"));
  return id;
}
