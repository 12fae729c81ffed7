import * as z from "zod";
import { AppError } from "../../base/errors.ts";
import { endJob } from "../../services/jobs/end-job.ts";
import { requireJob } from "../../services/jobs/find-job.ts";
import { JOB_STATUSES } from "../../store/schema/jobs.ts";
import { defineOperation } from "../define.ts";
import { errorEnvelope, jobId } from "./job-view.ts";

/** For each state that a cancel can find: the one sentence, and the tool to call next. */
const ANSWERS = {
  queued: ["The job was cancelled before it ran, and will never be charged.", null],
  cancelled: ["The job had already been cancelled, and was never charged.", null],
  running: ["The job is already running, so it will finish and be charged and stored.", "wait_for_job"],
  succeeded: ["The job had already succeeded, and its charge stands.", "get_job"],
  failed: ["The job had already failed, and was not charged.", "get_job"],
} as const;

export const cancelJob = defineOperation({
  name: "cancel_job",
  title: "Cancel a queued job",
  description: `Cancels a job that is still queued: it becomes failed, never runs and is never charged. A running or
    finished job is left as it is, which is no error, so branch on cancelled and already_cancelled, and follow
    next_action. It is safe to repeat.

    Afterwards get_job shows error.error.code conflict with details.cancelled true and details.reason cancelled.
    Submitting again with the job's idempotency_key replays the cancelled job; use a fresh key to run it.`,
  route: "POST /v1/jobs/{job_id}/cancel",
  access: "spend",
  effect: "destroys",
  repeatable: true,
  errors: { not_found: "an unknown job" },
  input: z.strictObject({ job_id: jobId }),
  output: z.object({
    job_id: z.string(),
    status: z.enum(JOB_STATUSES),
    cancelled: z.boolean().describe("True if this call cancelled it."),
    already_cancelled: z.boolean().describe("True if an earlier call did."),
    reason: z.string(),
    next_action: z.string().nullable().describe("The exact call to make next, if there is one."),
    credits_refunded: z.int().describe("Always 0: a queued job has cost nothing."),
    error: errorEnvelope
      .optional()
      .describe(
        "Never returned here. For a cancelled job, get_job gives error.error.code conflict, error.error.details.cancelled true and error.error.details.reason cancelled.",
      ),
  }),
  example: { job_id: "job_example" },
  run: ({ job_id }, call) =>
    call.store.write((tx) => {
      const job = requireJob(tx, call.accountId, job_id);
      const message = "This job was cancelled before it ran. Submit it with a new idempotency_key to run it.";
      const error = new AppError("conflict", message, { cancelled: true, reason: "cancelled" }).body(job.requestId);
      const cancelled = endJob(call, tx, job_id, "queued", { error });
      const earlier = job.error?.details.cancelled === true;
      const [reason, next] = ANSWERS[earlier ? "cancelled" : job.status];
      return {
        job_id,
        status: cancelled ? "failed" : job.status,
        cancelled,
        already_cancelled: earlier,
        reason,
        next_action: next && `${next} ${JSON.stringify({ job_id })}`,
        credits_refunded: 0,
      } as const;
    }),
});
