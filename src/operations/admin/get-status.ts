import { statSync } from "node:fs";
import { eq, gt, min } from "drizzle-orm";
import * as z from "zod";
import { formatTime, SECOND } from "../../base/clock.ts";
import { hasModel } from "../../base/settings.ts";
import { VERSION } from "../../base/version.ts";
import { listBackups } from "../../store/backup/backup-files.ts";
import { freeBytes } from "../../store/backup/write-backup.ts";
import { databasePath } from "../../store/data-folder.ts";
import { JOB_STATUSES, jobs, workers } from "../../store/schema/jobs.ts";
import { defineOperation } from "../define.ts";
import { timeOut } from "../fields/basic.ts";
import { countRows } from "../fields/paging.ts";
import { backupView, viewBackup } from "./backup-view.ts";

export const adminGetStatus = defineOperation({
  name: "admin_get_status",
  title: "See the server's health",
  description: `Gives the state of the queue, the model and the storage. It calls no model: \`vhgengine doctor\` does that,
    and checks the database.`,
  route: "GET /v1/admin/status",
  access: "operator",
  effect: "reads",
  input: z.strictObject({}),
  output: z.object({
    version: z.string(),
    uptime_seconds: z.int(),
    queue: z.object({
      queued: z.int(),
      running: z.int(),
      succeeded: z.int(),
      failed: z.int(),
      oldest_queued_seconds: z.int().nullable(),
      worker_processes: z.int().describe("Live processes that take jobs. With 0, jobs stay queued."),
    }),
    model: z
      .object({
        configured: z.boolean(),
        provider: z.string().nullable(),
        name: z.string().nullable(),
        in_flight: z.int(),
        waiting: z.int(),
        last_success_at: timeOut.nullable(),
        last_failure_at: timeOut.nullable(),
        last_failure: z.string().nullable(),
      })
      .describe("As this process has seen it since it started."),
    storage: z.object({
      data_dir: z.string(),
      database_bytes: z.int(),
      free_bytes: z.int(),
      backups: z.array(backupView).describe("Newest first."),
    }),
  }),
  example: {},
  run(_input, { store: { db }, settings, clock, model }) {
    const now = clock.now();
    const [queued = 0, running = 0, succeeded = 0, failed = 0] = JOB_STATUSES.map((status) =>
      countRows(db, jobs, eq(jobs.status, status)),
    );
    const oldest = db
      .select({ at: min(jobs.createdAt) })
      .from(jobs)
      .where(eq(jobs.status, "queued"))
      .get()?.at;
    const health = model.health();
    const path = databasePath(settings.DATA_DIR);
    return {
      version: VERSION,
      uptime_seconds: Math.floor(process.uptime()),
      queue: {
        queued,
        running,
        succeeded,
        failed,
        oldest_queued_seconds: oldest ? Math.floor((now - oldest) / SECOND) : null,
        worker_processes: countRows(db, workers, gt(workers.expiresAt, now)),
      },
      model: {
        configured: hasModel(settings),
        provider: hasModel(settings) ? settings.LLM_PROVIDER : null,
        name: settings.LLM_MODEL ?? null,
        in_flight: health.inFlight,
        waiting: health.waiting,
        last_success_at: formatTime(health.lastSuccessAt ?? null),
        last_failure_at: formatTime(health.lastFailure?.at ?? null),
        last_failure: health.lastFailure?.cause ?? null,
      },
      storage: {
        data_dir: settings.DATA_DIR,
        database_bytes: statSync(path).size + (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0),
        free_bytes: freeBytes(settings.DATA_DIR),
        backups: listBackups(settings.DATA_DIR).map(viewBackup),
      },
    };
  },
});
