import { EventEmitter, setMaxListeners } from "node:events";
import { type Clock, SECOND, systemClock } from "./base/clock.ts";
import { garbageCollector } from "./base/garbage-collector.ts";
import { createLog } from "./base/log.ts";
import type { Settings } from "./base/settings.ts";
import { createChatModel } from "./clients/chat-model.ts";
import { firstStart } from "./services/accounts/first-start.ts";
import { createLeases } from "./services/credits/leases.ts";
import { createWriterThread } from "./services/generation/writer-thread.ts";
import { startWorkers } from "./services/jobs/workers.ts";
import { createRateLimiter } from "./services/rate-limiter.ts";
import type { App, Events, Services } from "./services/services.ts";
import { startHoldRelease, startUpkeep } from "./services/upkeep/start-upkeep.ts";
import { openStore } from "./store/store.ts";

export interface Surroundings {
  clock?: Clock;
  /** Takes the log's lines. */
  write(text: string): void;
  /** Whether a person reads what is written, so that generated keys may be shown there. */
  isTerminal?: boolean;
}

/** Only a path from this folder is the same in the source tree and in the compiled binary. */
const workerFile = (name: string): URL => new URL(`./services/${name}.worker.ts`, import.meta.url);

// One for the process: it keeps nothing between tasks, and is slow to start.
const writer = createWriterThread(workerFile("generation/writer"));

export async function createApp(
  settings: Settings,
  { clock = systemClock, write, isTerminal }: Surroundings,
): Promise<App> {
  const log = createLog(settings.LOG_LEVEL, write);
  const store = openStore(settings.DATA_DIR, log);
  const stopper = new AbortController();
  const services: Services = {
    settings,
    clock,
    log,
    store,
    events: new EventEmitter<Events>(),
    leases: createLeases(store, clock, log),
    rateLimiter: createRateLimiter(settings.RATE_LIMIT, clock),
    writer,
    fileReader: workerFile("outcomes/file-reader"),
    model: createChatModel(settings, clock, log, (usage) => services.events.emit("model_used", usage)),
    stopping: stopper.signal,
    backupWorker: workerFile("backups/backup"),
  };
  // Every client that waits for a job listens to both.
  setMaxListeners(0, services.events, stopper.signal);
  services.events.on("call_ended", garbageCollector({ recent: 500, all: 10_000 }));
  await firstStart(services, isTerminal ? write : undefined);

  const stops = [startHoldRelease(services)];
  return {
    services,
    async startWorkers(onlyAccountId) {
      if (settings.WORKERS > 0) stops.push(await startWorkers(services, onlyAccountId ?? null));
    },
    async startUpkeep() {
      stops.push(...startUpkeep(services));
    },
    async drain() {
      stopper.abort();
      await Promise.all(stops.splice(0).map((stop) => stop()));
      await services.leases.drain(settings.DRAIN_SECONDS * SECOND);
    },
    close() {
      store.close();
      log.flush();
    },
  };
}
