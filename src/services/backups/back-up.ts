import { once } from "node:events";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { HOUR } from "../../base/clock.ts";
import { inTurn } from "../../base/in-turn.ts";
import { type BackupFile, newBackupPath } from "../../store/backup/backup-files.ts";
import { PARTIAL } from "../../store/backup/write-backup.ts";
import { backupFolder, explainingFaults, storageFault } from "../../store/data-folder.ts";
import type { Services } from "../services.ts";
import type { BackupReply, BackupTask } from "./backup.worker.ts";

/** What a process left when it was killed in the middle of a backup. */
function removeAbandoned(folder: string): void {
  for (const name of readdirSync(folder).filter((name) => name.includes(PARTIAL))) {
    const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - touched > HOUR) rmSync(join(folder, name), { force: true });
  }
}

async function backUpNow(services: Services, kind: "scheduled" | "manual"): Promise<BackupFile> {
  const { settings, clock, log, backupWorker } = services;
  const dataDir = settings.DATA_DIR;
  const createdAt = clock.now();
  const path = explainingFaults(`The data folder ${dataDir}`, () => newBackupPath(dataDir, kind, createdAt));
  removeAbandoned(backupFolder(dataDir));

  const { Worker } = await import("node:worker_threads");
  const worker = new Worker(backupWorker, { workerData: { dataDir, file: path } satisfies BackupTask });
  const [{ fault }] = (await once(worker, "message").finally(() => worker.terminate())) as [BackupReply];
  if (fault) {
    log.warn("backup_failed", fault);
    throw storageFault(fault.reason, fault.message);
  }
  const { size: bytes } = statSync(path);
  log.info("backup_written", { path, bytes });
  return { path, kind, createdAt, bytes };
}

/** Writes a backup into the data folder, on a thread of its own, since SQLite does not pause while it copies. */
export function backUp(services: Services, kind: "scheduled" | "manual"): Promise<BackupFile> {
  // One at a time, to bound the load on the disk.
  return inTurn("backup", () => backUpNow(services, kind));
}
