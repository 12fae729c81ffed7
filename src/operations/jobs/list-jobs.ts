import { and, desc, eq, getTableColumns } from "drizzle-orm";
import * as z from "zod";
import { JOB_STATUSES, jobs } from "../../store/schema/jobs.ts";
import { defineOperation } from "../define.ts";
import { countRows, pageIn, pageOut } from "../fields/paging.ts";
import { jobRow, viewJobRow } from "./job-view.ts";

export const listJobs = defineOperation({
  name: "list_jobs",
  title: "List jobs",
  description: `Lists the account's jobs, newest first, without their results; get_job has those. Use it to find a
    job_id that you have lost. A cancelled job is listed as failed. Finished jobs are kept 30 days.`,
  route: "GET /v1/jobs",
  access: "read",
  effect: "reads",
  input: z.strictObject({ status: z.enum(JOB_STATUSES).optional().describe("Only jobs in this status."), ...pageIn }),
  output: z.object({ jobs: z.array(jobRow), ...pageOut }),
  example: { status: "queued" },
  run({ status, limit, offset }, { store: { db }, accountId }) {
    const where = and(eq(jobs.accountId, accountId), status && eq(jobs.status, status));
    const { result: _, ...columns } = getTableColumns(jobs);
    const rows = db.select(columns).from(jobs).where(where).orderBy(desc(jobs.seq)).limit(limit).offset(offset).all();
    return { jobs: rows.map(viewJobRow), limit, offset, total: countRows(db, jobs, where) };
  },
});
