import { parentPort, workerData } from "node:worker_threads";
import { AppError } from "../../base/errors.ts";
import { writeBackup } from "../../store/backup/write-backup.ts";

export interface BackupTask {
  dataDir: string;
  file: string;
}

export interface BackupReply {
  fault?: { reason: string; message: string };
}

function answer({ dataDir, file }: BackupTask): BackupReply {
  try {
    writeBackup(dataDir, file);
    return {};
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { fault: { reason: String(error.details.reason), message: error.message } };
  }
}

parentPort?.postMessage(answer(workerData));
