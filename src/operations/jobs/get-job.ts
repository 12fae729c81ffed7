import { requireJob } from "../../services/jobs/find-job.ts";
import { defineOperation } from "../define.ts";
import { jobIn, jobView, viewJob } from "./job-view.ts";

export const getJob = defineOperation({
  name: "get_job",
  title: "Look at a job",
  description: `Gives a job as it stands, without waiting; wait_for_job saves polling. Branch on status: succeeded has
    result, failed has error, and queued or running means ask again after poll_after_seconds. A batch's result is
    paged: while result.offset plus result.limit is under result.total, ask again from there.`,
  route: "GET /v1/jobs/{job_id}",
  access: "read",
  effect: "reads",
  errors: { not_found: "an unknown job, or one that ended over 30 days ago" },
  input: jobIn,
  output: jobView,
  example: { job_id: "job_example" },
  run: (input, call) => viewJob(call, requireJob(call.store.db, call.accountId, input.job_id), input),
});
