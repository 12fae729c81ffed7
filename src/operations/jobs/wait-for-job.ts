import * as z from "zod";
import { SECOND } from "../../base/clock.ts";
import type { Call } from "../../services/call.ts";
import { requireJob } from "../../services/jobs/find-job.ts";
import { hasLiveWorker, POLL_MS } from "../../services/jobs/workers.ts";
import { defineOperation } from "../define.ts";
import { jobIn, jobView, viewJob } from "./job-view.ts";

const NO_WORKER =
  "No running process can take this job, so it will wait. Ask the operator to run `vhgengine serve` with workers, and with a model if the job needs one; or call cancel_job.";
const STOPPING = "The server is stopping. The job is safe: call wait_for_job again when it is back.";

/** Resolves when this process ends the job or starts to stop, and otherwise after `ms`. */
function nextLook({ events, stopping }: Call, jobId: string, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const onEnded = (ended: string): void => (ended === jobId ? wake() : undefined);
    const wake = (): void => {
      clearTimeout(timer);
      events.off("job_ended", onEnded);
      stopping.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    events.on("job_ended", onEnded);
    stopping.addEventListener("abort", wake);
  });
}

export const waitForJob = defineOperation({
  name: "wait_for_job",
  title: "Wait for a job",
  description: `Waits until a job ends or timeout_seconds pass, then answers as get_job does. Running out of time is no
    error: if timed_out is true, call again. If worker_alive is false nothing can run the job, so it answers at once;
    read warning rather than waiting again. Keep the timeout under your client's own, often 60 seconds.`,
  route: "GET /v1/jobs/{job_id}/wait",
  access: "read",
  effect: "reads",
  core: true,
  errors: { not_found: "an unknown job, or one that ended over 30 days ago" },
  input: jobIn.extend({ timeout_seconds: z.int().min(1).max(300).default(25).describe("The longest to wait.") }),
  output: jobView.extend({
    timed_out: z.boolean().describe("True if the job has not ended, and waiting again may help."),
    waited_ms: z.int(),
    polls: z.int().describe("How many times the job was looked at."),
    worker_alive: z.boolean(),
    warning: z.string().optional(),
  }),
  example: { job_id: "job_example", timeout_seconds: 25 },
  async run(input, call) {
    const began = performance.now();
    for (let polls = 1; ; polls += 1) {
      const job = requireJob(call.store.db, call.accountId, input.job_id);
      const ended = job.finishedAt !== null;
      const alive = ended || hasLiveWorker(call, job);
      const waited = Math.round(performance.now() - began);
      const left = input.timeout_seconds * SECOND - waited;
      const warning = ended ? undefined : call.stopping.aborted ? STOPPING : alive ? undefined : NO_WORKER;
      if (ended || warning || left <= 0) {
        return {
          ...viewJob(call, job, input),
          timed_out: !ended && alive,
          waited_ms: waited,
          polls,
          worker_alive: alive,
          warning,
        };
      }
      call.origin.progress?.(job.stage, job.progressPct);
      await nextLook(call, job.id, Math.min(left, POLL_MS));
    }
  },
});
