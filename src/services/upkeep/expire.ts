import { and, isNull, lte, sql } from "drizzle-orm";
import { DAY, HOUR } from "../../base/clock.ts";
import { signups } from "../../store/schema/accounts.ts";
import { replays } from "../../store/schema/credits.ts";
import { hooks } from "../../store/schema/hooks.ts";
import { jobs } from "../../store/schema/jobs.ts";
import { orders } from "../../store/schema/orders.ts";
import { deliveries } from "../../store/schema/webhooks.ts";
import { deleteHooks } from "../hooks/delete-hooks.ts";
import { sweepImports } from "../outcomes/discard-import.ts";
import type { Services } from "../services.ts";
import { type Batch, deleting, inBatches } from "./in-batches.ts";

const KEPT_FOR = { jobs: 30 * DAY, replays: DAY, signups: HOUR, deliveries: 7 * DAY, unpaidOrders: 90 * DAY };

/** A job's replay record goes in the same transaction, so that a retry never names a job that is gone. */
function deletingJobs(endedBy: number): Batch {
  return (tx, atMost) => {
    const old = sql`(select id from ${jobs} where finished_at <= ${endedBy} order by finished_at, seq limit ${atMost})`;
    tx.delete(replays).where(sql`${replays.jobId} in ${old}`).run();
    return tx.delete(jobs).where(sql`${jobs.id} in ${old}`).returning({ seq: jobs.seq }).all().length;
  };
}

/** Deletes whatever has outlived its time. */
export async function expire(services: Services): Promise<void> {
  const now = services.clock.now();
  const keepsHooks = services.settings.HOOK_TTL_DAYS === 0;
  const isAnswered = and(isNull(replays.jobId), isNull(replays.holdId));
  const batches: Record<string, Batch> = {
    hooks: (tx, atMost) => (keepsHooks ? 0 : deleteHooks(tx, lte(hooks.expiresAt, now), atMost)),
    jobs: deletingJobs(now - KEPT_FOR.jobs),
    replays: deleting(replays, and(isAnswered, lte(replays.createdAt, now - KEPT_FOR.replays))),
    signups: deleting(signups, lte(signups.createdAt, now - KEPT_FOR.signups)),
    deliveries: deleting(deliveries, lte(deliveries.endedAt, now - KEPT_FOR.deliveries)),
    orders: deleting(orders, and(sql`${orders.state} <> 'paid'`, lte(orders.createdAt, now - KEPT_FOR.unpaidOrders))),
  };
  const deleted: Record<string, number> = {};
  for (const [table, batch] of Object.entries(batches)) deleted[table] = await inBatches(services, batch);
  if (Object.values(deleted).some((rows) => rows > 0)) services.log.info("expired", deleted);
  if (!services.stopping.aborted) await sweepImports(services);
}
