import type { EventEmitter } from "node:events";
import type { Clock } from "../base/clock.ts";
import type { Log } from "../base/log.ts";
import type { Settings } from "../base/settings.ts";
import type { ChatModel } from "../clients/chat-model.ts";
import type { Store } from "../store/store.ts";
import type { Leases } from "./credits/leases.ts";
import type { WriterThread } from "./generation/writer-thread.ts";
import type { RateLimiter } from "./rate-limiter.ts";

/** Signals inside one process, sent after the commit. Other processes on the same file find the change by polling. */
export interface Events {
  job_queued: [];
  job_ended: [jobId: string];
  delivery_queued: [];
  call_ended: [call: { operation: string; transport: string; outcome: string; ms: number }];
  model_used: [usage: { inputTokens: number; outputTokens: number }];
}

export interface Services {
  settings: Settings;
  clock: Clock;
  log: Log;
  store: Store;
  events: EventEmitter<Events>;
  leases: Leases;
  rateLimiter: RateLimiter;
  model: ChatModel;
  writer: WriterThread;
  /** The modules that read an imported file and write a backup, each on a thread of its own. */
  fileReader: URL;
  backupWorker: URL;
  /** Aborted when the process has been told to stop. */
  stopping: AbortSignal;
}

export interface App {
  services: Services;
  /** Takes queued jobs: every account's, or only one's. */
  startWorkers(onlyAccountId?: string): Promise<void>;
  /** Starts what only a server does: schedules and webhook deliveries. */
  startUpkeep(): Promise<void>;
  /** Stops claiming, wakes waiters, lets running work finish for a bounded time and hands back the rest. */
  drain(): Promise<void>;
  close(): void;
}
