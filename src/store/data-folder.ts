import { join } from "node:path";
import { AppError } from "../base/errors.ts";

export function databasePath(dataDir: string): string {
  return join(dataDir, "vhgengine.db");
}

export function backupFolder(dataDir: string): string {
  return join(dataDir, "backups");
}

export function storageFault(reason: string, message: string): AppError {
  return new AppError("configuration_unavailable", message, { reason });
}

export function damaged(fault: string): AppError {
  return storageFault(
    "damaged",
    `The database is damaged (${fault}). Put a backup in its place: vhgengine restore FILE.`,
  );
}

/** Matched on the message, since Bun and Deno give SQLite's errors different codes. */
const FAULTS: ReadonlyArray<[reason: string, sign: RegExp, advice: string]> = [
  ["disk_full", /^(ENOSPC|EDQUOT|EFBIG)|disk is full/, "cannot be written: the disk is full. Free some space."],
  ["disk_failed", /^EIO|disk I\/O error/, "cannot be written: the disk is full or failing. Check its free space."],
  [
    "not_writable",
    /^(EACCES|EPERM|EROFS)|readonly database|unable to open database/,
    "is read-only, or belongs to another user. Run as its owner, or choose a folder that this user can write.",
  ],
  ["no_folder", /^(ENOENT|ENOTDIR|EEXIST|EISDIR)/, "cannot be used: a folder on that path is missing, or is a file."],
];
export const DAMAGE = /is not a database|malformed/;

/** Runs `use`, and turns a fault of the disk into one line that names `place` and the remedy. */
export function explainingFaults<Result>(place: string, use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    if (error instanceof AppError || !(error instanceof Error)) throw error;
    if (DAMAGE.test(error.message)) throw damaged(error.message);
    const [reason, , advice] = FAULTS.find(([, sign]) => sign.test(error.message)) ?? [];
    throw reason ? storageFault(reason, `${place} ${advice}`) : error;
  }
}
