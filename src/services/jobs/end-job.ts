import { and, eq, sql } from "drizzle-orm";
import type { ErrorBody } from "../../base/errors.ts";
import { jobPlans, jobs } from "../../store/schema/jobs.ts";
import type { Tx } from "../../store/writer.ts";
import type { Receipt } from "../credits/ledger.ts";
import type { Services } from "../services.ts";
import { recordEvent } from "../webhooks/record-event.ts";

type Ending = { result: Receipt; error?: undefined } | { error: ErrorBody; result?: undefined };

/** The one way that a job ends, and so its one event. False if the job was no longer in the status `from`. */
export function endJob(services: Services, tx: Tx, jobId: string, from: "queued" | "running", ending: Ending): boolean {
  const { result, error } = ending;
  const status = result ? "succeeded" : "failed";
  const job = tx
    .update(jobs)
    .set({
      ...ending,
      status,
      stage: result ? "done" : "failed",
      progressPct: result && 100,
      finishedAt: services.clock.now(),
    })
    .where(and(eq(jobs.id, jobId), eq(jobs.status, from)))
    .returning({ accountId: jobs.accountId, requestId: jobs.requestId })
    .get();
  if (!job) return false;
  tx.delete(jobPlans).where(eq(jobPlans.jobId, jobId)).run();
  const data = {
    job_id: jobId,
    status,
    request_id: job.requestId,
    credits_charged: result?.credits_charged ?? 0,
    error,
  };
  recordEvent(services, tx, job.accountId, `job.${status}`, data);
  services.store.afterCommit(() => services.events.emit("job_ended", jobId));
  return true;
}

/** The job waits for the next worker, and the attempt is not held against it. */
export function handBackJob(tx: Tx, jobId: string): void {
  tx.update(jobs)
    .set({ status: "queued", stage: "queued", attempts: sql`${jobs.attempts} - 1` })
    .where(eq(jobs.id, jobId))
    .run();
}
