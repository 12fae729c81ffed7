import { count } from "drizzle-orm";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { SECOND } from "../../base/clock.ts";
import type { adminGetStatus } from "../../operations/admin/get-status.ts";
import type { Events } from "../../services/services.ts";
import { JOB_STATUSES } from "../../store/schema/jobs.ts";
import { DELIVERY_STATUSES, deliveries } from "../../store/schema/webhooks.ts";
import type { Db } from "../../store/store.ts";

export type Status = NonNullable<typeof adminGetStatus.wire>["reply"];

export interface Meters {
  call(call: Events["call_ended"][0]): void;
  model(usage: Events["model_used"][0]): void;
  /** In Prometheus's text format. */
  read(status: Status, db: Db): Promise<string>;
}

type Description = { name: string; help: string; labelNames: string[]; registers: Registry[] };

/** From a read, at under a millisecond, to a wait for a job. */
const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10, 30, 60, 120, 300];

export function createMeters(): Meters {
  const registry = new Registry();
  const named = (name: string, help: string, ...labelNames: string[]): Description => ({
    name: `vhgengine_${name}`,
    help,
    labelNames,
    registers: [registry],
  });

  const calls = new Counter(named("calls_total", "Calls, by ok or error code.", "operation", "transport", "outcome"));
  const latency = new Histogram({
    ...named("call_duration_seconds", "Time in a call.", "operation"),
    buckets: BUCKETS,
  });
  const modelCalls = new Counter(named("model_calls_total", "Replies from the model server."));
  const tokens = new Counter(named("model_tokens_total", "Tokens, as the model server counts them.", "direction"));
  const jobs = new Gauge(named("jobs", "Stored jobs.", "status"));
  const oldest = new Gauge(named("oldest_queued_job_seconds", "How long the oldest queued job has waited."));
  const workers = new Gauge(named("worker_processes", "Live processes that take jobs."));
  const sent = new Gauge(named("webhook_deliveries", "Stored webhook deliveries.", "status"));
  const database = new Gauge(named("database_bytes", "The database with its write-ahead log."));
  const free = new Gauge(named("disk_free_bytes", "Free space in the data folder."));
  const backup = new Gauge(named("last_backup_timestamp_seconds", "The newest backup in the data folder, or 0."));
  const memory = new Gauge(named("resident_memory_bytes", "This process's resident memory."));
  const uptime = new Gauge(named("uptime_seconds", "Since this process started.", "version"));
  for (const direction of ["input", "output"]) tokens.inc({ direction }, 0);

  return {
    call({ operation, transport, outcome, ms }) {
      calls.inc({ operation, transport, outcome });
      latency.observe({ operation }, ms / SECOND);
    },
    model({ inputTokens, outputTokens }) {
      modelCalls.inc();
      // The counts come from another server, and a counter throws on a negative one.
      if (inputTokens > 0) tokens.inc({ direction: "input" }, inputTokens);
      if (outputTokens > 0) tokens.inc({ direction: "output" }, outputTokens);
    },
    read({ version, uptime_seconds, queue, storage }, db) {
      for (const status of JOB_STATUSES) jobs.set({ status }, queue[status]);
      oldest.set(queue.oldest_queued_seconds ?? 0);
      workers.set(queue.worker_processes);
      const counted = db
        .select({ of: deliveries.status, rows: count() })
        .from(deliveries)
        .groupBy(deliveries.status)
        .all();
      for (const status of DELIVERY_STATUSES) sent.set({ status }, counted.find(({ of }) => of === status)?.rows ?? 0);
      database.set(storage.database_bytes);
      free.set(storage.free_bytes);
      const [newest] = storage.backups;
      backup.set(newest ? Date.parse(newest.created_at) / SECOND : 0);
      memory.set(process.memoryUsage.rss());
      uptime.set({ version }, uptime_seconds);
      return registry.metrics();
    },
  };
}
