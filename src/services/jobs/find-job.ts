import { and, eq, sql } from "drizzle-orm";
import { notFound } from "../../base/errors.ts";
import { prepared } from "../../store/prepared.ts";
import { type JobRow, jobs } from "../../store/schema/jobs.ts";
import type { Db } from "../../store/store.ts";

const byId = prepared((db) =>
  db
    .select()
    .from(jobs)
    .where(and(eq(jobs.id, sql.placeholder("jobId")), eq(jobs.accountId, sql.placeholder("accountId")))),
);

export function requireJob(db: Db, accountId: string, jobId: string): JobRow {
  const job = byId(db).get({ accountId, jobId });
  if (!job) throw notFound("job (finished jobs are kept 30 days)", "list_jobs");
  return job;
}
