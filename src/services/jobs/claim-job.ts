import { and, asc, eq, lte, type SQL, sql } from "drizzle-orm";
import { AppError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { holds } from "../../store/schema/credits.ts";
import { type JobRow, jobCheckpoints, jobs, type workers } from "../../store/schema/jobs.ts";
import type { Db } from "../../store/store.ts";
import type { Tx } from "../../store/writer.ts";
import { openHold } from "../credits/holds.ts";
import { LEASE_MS } from "../credits/leases.ts";
import { mostItMayCost } from "../generation/plan.ts";
import type { Attempt } from "../generation/run-plan.ts";
import type { WrittenTopic } from "../generation/write-topic.ts";
import type { Services } from "../services.ts";
import { endJob } from "./end-job.ts";
import { readPlan } from "./stored-plan.ts";

export const MAX_ATTEMPTS = 5;

/** Which jobs a process can take. */
export type Reach = Pick<typeof workers.$inferSelect, "onlyAccountId" | "hasModel">;

function within({ onlyAccountId, hasModel }: Reach): SQL | undefined {
  return and(
    onlyAccountId === null ? undefined : eq(jobs.accountId, onlyAccountId),
    hasModel ? undefined : eq(jobs.needsModel, false),
  );
}

/** A job whose worker stopped renewing its lease comes before any that is queued. */
export function nextJob(db: Db, reach: Reach, now: number): JobRow | undefined {
  const abandoned = db
    .select({ job: jobs })
    .from(holds)
    .innerJoin(jobs, eq(jobs.id, holds.jobId))
    .where(and(lte(holds.expiresAt, now), eq(jobs.status, "running"), within(reach)))
    .limit(1)
    .get();
  if (abandoned) return abandoned.job;
  return db
    .select()
    .from(jobs)
    .where(and(eq(jobs.status, "queued"), within(reach)))
    .orderBy(asc(jobs.turn), asc(jobs.seq))
    .limit(1)
    .get();
}

/** A rescue keeps the credits held, and gives the hold a new id that the old worker does not know. */
function takeOverHold(tx: Tx, job: JobRow, now: number): string {
  if (job.attempts >= MAX_ATTEMPTS) {
    const message = `The job was cut short ${MAX_ATTEMPTS} times and has been given up; nothing was charged. Submit it again with a new idempotency_key.`;
    throw new AppError("internal", message, { reason: "too_many_attempts" });
  }
  const id = newId("hold");
  tx.update(holds)
    .set({ id, expiresAt: now + LEASE_MS })
    .where(eq(holds.jobId, job.id))
    .run();
  return id;
}

/**
 * Takes the next job. Choosing it and marking it running happen under one write lock, as a cancel's check and change
 * do, so exactly one of the two finds it queued. A job that may not run is failed here, and gives no attempt.
 */
export function claimJob(services: Services, tx: Tx, reach: Reach): Attempt | undefined {
  const now = services.clock.now();
  const job = nextJob(tx, reach, now);
  if (!job) return undefined;
  const plan = readPlan(tx, job.id);
  const status = job.status === "running" ? "running" : "queued";
  let holdId: string;
  try {
    holdId = status === "running" ? takeOverHold(tx, job, now) : openHold(tx, job, mostItMayCost(plan), now, job.id);
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    tx.delete(holds).where(eq(holds.jobId, job.id)).run();
    endJob(services, tx, job.id, status, { error: error.body(job.requestId) });
    return undefined;
  }
  tx.update(jobs)
    .set({ status: "running", stage: "starting", attempts: sql`${jobs.attempts} + 1`, startedAt: job.startedAt ?? now })
    .where(eq(jobs.id, job.id))
    .run();
  const saved = tx.select().from(jobCheckpoints).where(eq(jobCheckpoints.jobId, job.id)).all();
  const checkpoints = new Map(saved.map(({ position, written }) => [position, written as WrittenTopic]));
  return { spender: job, plan, holdId, checkpoints };
}
