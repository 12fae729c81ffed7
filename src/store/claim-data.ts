import { accessSync, constants, mkdirSync } from "node:fs";
import { MINUTE } from "../base/clock.ts";
import { createPrivateFile, withConnection } from "./connect.ts";
import { databasePath, storageFault } from "./data-folder.ts";
import { type DataLock, lockData } from "./data-lock.ts";
import { isMigrated, MIGRATIONS, migrate } from "./migrate.ts";

const TRY_MS = 100;
const QUIET_TRIES = 10;

export interface ClaimOptions {
  /** Called once, if other processes keep this one waiting. */
  onWait?(): void;
  waitMs?: number;
  migrations?: readonly string[];
}

/** Brings the data to the newest format, and gives the shared lock that keeps it so. */
export function claimData(
  dataDir: string,
  { onWait, waitMs = 2 * MINUTE, migrations = MIGRATIONS }: ClaimOptions = {},
): DataLock {
  const path = databasePath(dataDir);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  // SQLite would open a read-only file without a word, and fail at the first write.
  accessSync(dataDir, constants.W_OK);

  function shareIfMigrated(): DataLock | undefined {
    const lock = lockData(dataDir, "shared", TRY_MS);
    if (!lock) return undefined;
    let isReady = false;
    try {
      createPrivateFile(path);
      accessSync(path, constants.W_OK);
      isReady = withConnection(path, (sqlite) => isMigrated(sqlite, migrations));
    } finally {
      if (!isReady) lock.release();
    }
    return isReady ? lock : undefined;
  }

  // In short tries: of two first starts, the loser must notice that the winner has migrated and will not let go.
  const deadline = performance.now() + waitMs;
  for (let tries = 1; ; tries += 1) {
    const shared = shareIfMigrated();
    if (shared) return shared;
    const alone = lockData(dataDir, "alone", TRY_MS);
    if (alone) {
      try {
        withConnection(path, (sqlite) => migrate(sqlite, dataDir, migrations));
      } finally {
        alone.release();
      }
    } else if (performance.now() > deadline) {
      const message = `Another vhgengine process is using ${dataDir}, and an upgrade or a restore needs the data alone. Stop every older serve and mcp process, and start again.`;
      throw storageFault("in_use", message);
    } else if (tries === QUIET_TRIES) onWait?.();
  }
}
