import * as z from "zod";
import { formatTime, SECOND } from "../../base/clock.ts";
import { type Call, isMcp } from "../../services/call.ts";
import type { Receipt } from "../../services/credits/ledger.ts";
import type { StoredGeneration } from "../../services/generation/finish-plan.ts";
import { requireJob } from "../../services/jobs/find-job.ts";
import { JOB_STATUSES, type JobRow } from "../../store/schema/jobs.ts";
import { id, timeOut } from "../fields/basic.ts";
import { verbosity } from "../fields/brief.ts";
import { chargedOut } from "../fields/charged.ts";
import { pageIn, pageOut } from "../fields/paging.ts";
import {
  batchView,
  errorBody,
  MCP_REPLY_CHARACTERS,
  topicView,
  viewBatch,
  viewGeneration,
  viewTopic,
} from "../hooks/generation-view.ts";

export const jobId = id("From start_generate_job, or from a generate call that passed its deadline.");

export const jobIn = z.strictObject({
  job_id: jobId,
  verbosity,
  limit: pageIn.limit.unwrap().default(100).describe("A batch's topics to return. Over MCP there may be fewer."),
  offset: pageIn.offset,
});

export const jobHandle = z.object({
  job_id: z.string(),
  status: z.enum(JOB_STATUSES),
  poll_after_seconds: z.number().describe("How long to wait before asking again; 0 once it has ended."),
});

export const jobRow = z.object({
  job_id: z.string(),
  status: z.enum(JOB_STATUSES),
  cancelled: z.boolean().describe("True if it failed because it was cancelled."),
  topic: z.string().describe("The first, where there are several."),
  topic_count: z.int(),
  stage: z.string(),
  progress_pct: z.int(),
  created_at: timeOut,
  started_at: timeOut.nullable(),
  finished_at: timeOut.nullable(),
});

export const errorEnvelope = z.object({ error: errorBody });

export const jobView = z.object({
  ...jobHandle.shape,
  ...jobRow.shape,
  eta_seconds: z.number().nullable().describe("From the pace so far; null until there is one."),
  elapsed_ms: z.int(),
  result: z
    .object({ ...topicView.shape, ...batchView.shape, ...pageOut, ...chargedOut })
    .partial()
    .nullable()
    .describe("Once it has succeeded: what generate_hooks, or for topics generate_hooks_batch, would have given."),
  error: errorEnvelope
    .nullable()
    .describe("Once it has failed. A cancelled job has error.error.details.cancelled true."),
});

function viewHandle({ id: job_id, status, finishedAt, needsModel }: JobRow): z.output<typeof jobHandle> {
  const pause = needsModel ? 3 : 1;
  return { job_id, status, poll_after_seconds: finishedAt === null ? pause : 0 };
}

export function viewJobRow(job: Omit<JobRow, "result">): z.output<typeof jobRow> {
  return {
    job_id: job.id,
    status: job.status,
    cancelled: job.error?.details.cancelled === true,
    topic: job.topic,
    topic_count: job.topicCount,
    stage: job.stage,
    progress_pct: job.progressPct,
    created_at: formatTime(job.createdAt),
    started_at: formatTime(job.startedAt),
    finished_at: formatTime(job.finishedAt),
  };
}

/** The reply of a call whose work is a job. The job is charged when it ends, so the call itself costs nothing. */
export function viewStarted(call: Call, started: { job_id: string }): z.output<typeof jobHandle> & Receipt {
  const job = requireJob(call.store.db, call.accountId, started.job_id);
  return { ...viewHandle(job), credits_charged: 0, credits_remaining: call.caller.balance, request_id: job.requestId };
}

function viewResult(
  call: Call,
  stored: StoredGeneration,
  asked: z.output<typeof jobIn>,
): z.output<typeof jobView>["result"] {
  const { batch, results, ...receipt } = stored;
  const { offset } = asked;
  if (!batch) {
    const reworded = results.map((result) => (asked.verbosity ? { ...result, verbosity: asked.verbosity } : result));
    return { ...viewGeneration(call, { ...stored, results: reworded }), replayed: false };
  }
  const rows = [];
  let { limit } = asked;
  let room = MCP_REPLY_CHARACTERS;
  for (const result of results.slice(offset, offset + limit)) {
    const row = viewTopic(call, result, asked.verbosity);
    if (isMcp(call.origin.transport)) room -= JSON.stringify(row).length;
    if (room < 0 && rows.length > 0) {
      limit = rows.length;
      break;
    }
    rows.push(row);
  }
  return { ...viewBatch(rows), limit, offset, total: results.length, ...receipt, replayed: false };
}

function secondsLeft({ finishedAt, startedAt, progressPct }: JobRow, now: number): number | null {
  if (finishedAt !== null) return 0;
  if (startedAt === null || progressPct === 0) return null;
  return Math.ceil((((now - startedAt) / progressPct) * (100 - progressPct)) / SECOND);
}

export function viewJob(call: Call, job: JobRow, asked: z.output<typeof jobIn>): z.output<typeof jobView> {
  const now = call.clock.now();
  return {
    ...viewJobRow(job),
    ...viewHandle(job),
    eta_seconds: secondsLeft(job, now),
    elapsed_ms: Math.max(0, (job.finishedAt ?? now) - job.createdAt),
    result: job.result && viewResult(call, job.result as StoredGeneration, asked),
    error: job.error && { error: job.error },
  };
}
