import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ErrorBody } from "../../base/errors.ts";

export const JOB_STATUSES = ["queued", "running", "succeeded", "failed"] as const;

export const jobs = sqliteTable(
  "jobs",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    accountId: text().notNull(),
    keyPrefix: text().notNull(),
    requestId: text().notNull(),
    operation: text().notNull(),
    /** The first topic, and how many there are, for lists. */
    topic: text().notNull(),
    topicCount: integer().notNull(),
    status: text({ enum: JOB_STATUSES }).notNull(),
    /** The job's place in the queue; see `enqueueJob`. */
    turn: integer().notNull(),
    needsModel: integer({ mode: "boolean" }).notNull(),
    attempts: integer().notNull(),
    stage: text().notNull(),
    progressPct: integer().notNull(),
    createdAt: integer().notNull(),
    startedAt: integer(),
    finishedAt: integer(),
    error: text({ mode: "json" }).$type<ErrorBody>(),
    /** Names hooks by id, never by text. */
    result: text({ mode: "json" }).$type<object>(),
  },
  (table) => [
    index("jobs_by_account").on(table.accountId),
    index("jobs_by_account_status").on(table.accountId, table.status),
    index("jobs_by_turn").on(table.status, table.turn),
    index("jobs_by_finish").on(table.finishedAt).where(sql`${table.finishedAt} is not null`),
  ],
);
export type JobRow = typeof jobs.$inferSelect;

/** What an unfinished job is to write. It is deleted when the job ends, since a script may hold a hook's words. */
export const jobPlans = sqliteTable("job_plans", {
  jobId: text()
    .primaryKey()
    .references(() => jobs.id, { onDelete: "cascade" }),
  plan: text({ mode: "json" }).$type<object>().notNull(),
});

/** The topics that an unfinished job has written, so that a rescue goes on from there. */
export const jobCheckpoints = sqliteTable(
  "job_checkpoints",
  {
    jobId: text()
      .notNull()
      .references(() => jobPlans.jobId, { onDelete: "cascade" }),
    position: integer().notNull(),
    written: text({ mode: "json" }).$type<object>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.jobId, table.position] })],
);

/** The processes that take jobs, and which ones. */
export const workers = sqliteTable("workers", {
  id: text().primaryKey(),
  onlyAccountId: text(),
  hasModel: integer({ mode: "boolean" }).notNull(),
  expiresAt: integer().notNull(),
});
