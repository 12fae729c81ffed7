import { backUpOnSchedule } from "../backups/back-up-on-schedule.ts";
import { releaseStaleHolds } from "../credits/holds.ts";
import type { Services } from "../services.ts";
import { startSender } from "../webhooks/sender.ts";
import { finishErasures } from "./erase-account.ts";
import { expire } from "./expire.ts";
import { schedule } from "./schedule.ts";

const EVERY_FIVE_SECONDS = "*/5 * * * * *";
const EVERY_MINUTE = "* * * * *";

/** Every process does this, not only a server: otherwise a killed `mcp` would leave its account's credits held. */
export function startHoldRelease(services: Services): () => Promise<void> {
  const { store, clock } = services;
  return schedule(services, "stale_holds", EVERY_FIVE_SECONDS, () =>
    store.write((tx) => releaseStaleHolds(tx, clock.now())),
  );
}

/** Starts the webhook sender and the schedules, and gives the function that stops each. */
export function startUpkeep(services: Services): Array<() => Promise<void>> {
  const { settings } = services;
  return [
    startSender(services),
    schedule(services, "erasure", EVERY_MINUTE, () => finishErasures(services)),
    schedule(services, "expiry", settings.EXPIRY_CRON, () => expire(services)),
    schedule(services, "backup", settings.BACKUP_CRON, (isCatchUp) => backUpOnSchedule(services, isCatchUp)),
  ];
}
