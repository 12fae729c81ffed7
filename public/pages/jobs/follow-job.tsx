import type { UseQueryResult } from "@tanstack/preact-query";
import type { VNode } from "preact";
import type { Reply } from "../../api/call.ts";
import { useApi } from "../../api/queries.ts";
import { duration, spelledOut } from "../../text/format.ts";
import { STAGE_NAMES } from "../../text/labels.ts";

export type Job = Reply<"GET /v1/jobs/{job_id}">;

/** Asks again as often as the server advises, until the job ends. */
export function useJob(jobId: string, page: { limit?: number; offset?: number } = {}): UseQueryResult<Job> {
  return useApi(
    "GET /v1/jobs/{job_id}",
    { job_id: jobId, verbosity: "full", ...page },
    { refetchInterval: ({ state }) => 1000 * (state.data?.poll_after_seconds ?? 0) },
  );
}

export function JobProgress({ job }: { job: Pick<Job, "stage" | "progress_pct"> & Partial<Job> }): VNode {
  return (
    <div class="job-progress small">
      <span role="status">{STAGE_NAMES[job.stage] ?? spelledOut(job.stage)}</span>
      <span class="quiet">{job.eta_seconds ? `about ${duration(job.eta_seconds)} left` : `${job.progress_pct}%`}</span>
      <progress max={100} value={job.progress_pct} aria-label="Progress" />
    </div>
  );
}
