import { and, count, eq, max, min } from "drizzle-orm";
import { AppError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { holds } from "../../store/schema/credits.ts";
import { type JobRow, jobs } from "../../store/schema/jobs.ts";
import type { Tx } from "../../store/writer.ts";
import type { Call } from "../call.ts";
import { findHold } from "../credits/holds.ts";
import { needsModel, type Plan } from "../generation/plan.ts";
import { settleKey } from "../idempotency.ts";
import { storePlan } from "./stored-plan.ts";

export const MAX_QUEUED_JOBS = 1000;

type Start = Pick<JobRow, "status" | "turn" | "attempts" | "stage" | "progressPct" | "startedAt">;

function insertJob(call: Call, tx: Tx, plan: Plan, start: Start): { job_id: string } {
  const { accountId, keyPrefix, requestId, operation } = call;
  const id = newId("job");
  const createdAt = start.startedAt ?? call.clock.now();
  const about = { topic: plan.briefs[0]?.topic ?? "", topicCount: plan.briefs.length, needsModel: needsModel(plan) };
  tx.insert(jobs)
    .values({ id, accountId, keyPrefix, requestId, operation, createdAt, ...about, ...start })
    .run();
  storePlan(tx, id, plan);
  return { job_id: id };
}

/**
 * Jobs run in order of `turn`. An account's jobs take one turn each, counted from the turn now being served, so a
 * newcomer's first job is next in line however many others wait.
 */
export function enqueueJob(call: Call, tx: Tx, plan: Plan): { job_id: string } {
  const isQueued = eq(jobs.status, "queued");
  const own = tx
    .select({ waiting: count(), lastTurn: max(jobs.turn) })
    .from(jobs)
    .where(and(eq(jobs.accountId, call.accountId), isQueued))
    .get();
  if (own && own.waiting >= MAX_QUEUED_JOBS) {
    const message = `This account has ${MAX_QUEUED_JOBS} jobs queued, which is the limit. Wait for some to finish, or cancel some with cancel_job.`;
    throw new AppError("rate_limited", message, {
      reason: "queue_full",
      limit: MAX_QUEUED_JOBS,
      retry_after_seconds: 30,
    });
  }
  const serving =
    tx
      .select({ turn: min(jobs.turn) })
      .from(jobs)
      .where(isQueued)
      .get()?.turn ?? 0;
  const turn = Math.max(serving, (own?.lastTurn ?? -1) + 1);
  call.store.afterCommit(() => call.events.emit("job_queued"));
  return insertJob(call, tx, plan, {
    status: "queued",
    turn,
    attempts: 0,
    stage: "queued",
    progressPct: 0,
    startedAt: null,
  });
}

/** Makes a running job of a call that passed its deadline. Undefined if the call's work ended first. */
export function adoptAsJob(
  call: Call,
  tx: Tx,
  plan: Plan,
  holdId: string,
  reached: Pick<Start, "stage" | "progressPct" | "startedAt">,
): { job_id: string } | undefined {
  if (!findHold(tx, holdId)) return undefined;
  const job = insertJob(call, tx, plan, { status: "running", turn: 0, attempts: 1, ...reached });
  tx.update(holds).set({ jobId: job.job_id }).where(eq(holds.id, holdId)).run();
  settleKey(tx, holdId, job);
  return job;
}
