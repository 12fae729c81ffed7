import { and, eq, gt, isNull, lte, or } from "drizzle-orm";
import { newId } from "../../base/ids.ts";
import { hasModel } from "../../base/settings.ts";
import { holds } from "../../store/schema/credits.ts";
import { type JobRow, workers } from "../../store/schema/jobs.ts";
import { HEARTBEAT_MS, LEASE_MS } from "../credits/leases.ts";
import { runPlan } from "../generation/run-plan.ts";
import type { Services } from "../services.ts";
import { claimJob, nextJob, type Reach } from "./claim-job.ts";

/** How soon a change made by another process is seen. Inside one process an event says so at once. */
export const POLL_MS = 500;

/** Runs jobs until the process is told to stop. The result ends the claiming; `leases.drain` ends the work. */
export async function startWorkers(services: Services, onlyAccountId: string | null): Promise<() => Promise<void>> {
  const { store, clock, settings, events, log, stopping } = services;
  const id = newId("worker");
  const reach: Reach = { onlyAccountId, hasModel: hasModel(settings) };
  let busy = 0;
  let isClaiming = false;
  let claiming: Promise<void> | undefined;

  async function claimWhileFree(): Promise<void> {
    isClaiming = true;
    try {
      // Looks before it takes the write lock, since it mostly finds nothing.
      while (busy < settings.WORKERS && !stopping.aborted && nextJob(store.db, reach, clock.now())) {
        const attempt = await store.write((tx) => (stopping.aborted ? undefined : claimJob(services, tx, reach)));
        if (!attempt) continue;
        busy += 1;
        // A failure is already in the job's row, or else its lease runs out and it is rescued.
        void Promise.allSettled([runPlan(services, attempt)]).then(() => {
          busy -= 1;
          wake();
        });
      }
    } catch (error) {
      log.failure("claim_failed", error);
    }
    isClaiming = false;
  }

  function wake(): void {
    if (!isClaiming) claiming = claimWhileFree();
  }

  function announce(): Promise<unknown> {
    return store
      .write((tx) => {
        const now = clock.now();
        tx.delete(workers)
          .where(or(eq(workers.id, id), lte(workers.expiresAt, now)))
          .run();
        if (!stopping.aborted)
          tx.insert(workers)
            .values({ id, ...reach, expiresAt: now + LEASE_MS })
            .run();
      })
      .catch((error) => log.failure("heartbeat_failed", error));
  }

  await announce();
  const timers = [setInterval(wake, POLL_MS), setInterval(announce, HEARTBEAT_MS)];
  events.on("job_queued", wake);
  wake();
  return async () => {
    for (const timer of timers) clearInterval(timer);
    await Promise.all([claiming, announce()]);
  };
}

/** Whether some process is running this unfinished job, or could take it. */
export function hasLiveWorker({ store: { db }, clock }: Services, job: JobRow): boolean {
  const now = clock.now();
  const canTakeIt = and(
    gt(workers.expiresAt, now),
    or(isNull(workers.onlyAccountId), eq(workers.onlyAccountId, job.accountId)),
    job.needsModel ? eq(workers.hasModel, true) : undefined,
  );
  if (db.select({ id: workers.id }).from(workers).where(canTakeIt).get()) return true;
  const leased = and(eq(holds.jobId, job.id), gt(holds.expiresAt, now));
  return db.select({ id: holds.id }).from(holds).where(leased).get() !== undefined;
}
