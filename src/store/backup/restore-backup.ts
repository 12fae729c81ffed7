import { chmodSync, chownSync, copyFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { AppError } from "../../base/errors.ts";
import type { Sqlite } from "../../base/runtime/runtime.ts";
import { findDamage, readPragma, withConnection } from "../connect.ts";
import { backupFolder, DAMAGE, databasePath, explainingFaults, storageFault } from "../data-folder.ts";
import { lockData, lockPath } from "../data-lock.ts";
import { APPLICATION_ID, readFormat } from "../migrate.ts";
import { newBackupPath } from "./backup-files.ts";
import { renameDurably } from "./rename-durably.ts";
import { PARTIAL } from "./write-backup.ts";

/** A database that was not closed has its last commits in a second file. */
const PARTS = ["", "-wal"];

function findFault(sqlite: Sqlite): string | undefined {
  try {
    if (readPragma(sqlite, "application_id") !== APPLICATION_ID) return "it is not a vhgengine database";
    readFormat(sqlite);
    return findDamage(sqlite);
  } catch (error) {
    if (error instanceof Error && DAMAGE.test(error.message)) return error.message;
    throw error;
  }
}

function discard(database: string): void {
  for (const part of [...PARTS, "-shm"]) rmSync(database + part, { force: true });
}

/** The copy is what gets checked, so the backup itself is only read. */
function stage(file: string, staged: string): void {
  for (const part of PARTS.filter((part) => existsSync(file + part))) {
    copyFileSync(file + part, staged + part);
    chmodSync(staged + part, 0o600);
  }
  const fault = withConnection(staged, findFault);
  if (fault) throw new AppError("invalid_request", `${file} is no sound backup: ${fault}. Nothing was changed.`);
}

/** Moved, not copied: it may be damaged, and the disk may be short of space. */
function setAside(dataDir: string): string | undefined {
  const path = databasePath(dataDir);
  const kept = existsSync(path) ? newBackupPath(dataDir, "before-restore", Date.now()) : undefined;
  for (const part of PARTS) if (kept && existsSync(path + part)) renameSync(path + part, kept + part);
  discard(path);
  return kept;
}

/** After `sudo vhgengine restore`, the server's own user must still be able to open its files. */
function handToFolderOwner(dataDir: string): void {
  const { uid, gid } = statSync(dataDir);
  if (process.getuid?.() !== 0 || uid === 0) return;
  const paths = [databasePath(dataDir), lockPath(dataDir), backupFolder(dataDir)];
  for (const path of paths.filter(existsSync)) chownSync(path, uid, gid);
}

/** Puts `file` in the database's place, and gives the path where the replaced database is kept. */
export function restoreBackup(dataDir: string, file: string, waitMs: number): string | undefined {
  const staged = databasePath(dataDir) + PARTIAL;
  return explainingFaults(`The data folder ${dataDir}`, () => {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const lock = lockData(dataDir, "alone", waitMs);
    if (!lock) {
      const message = `A server or another vhgengine process is running on ${dataDir}. Stop it, then restore. Nothing was changed.`;
      throw storageFault("in_use", message);
    }
    try {
      // A restore that was killed may have left its copy.
      discard(staged);
      stage(file, staged);
      const kept = setAside(dataDir);
      renameDurably(staged, databasePath(dataDir));
      return kept;
    } finally {
      discard(staged);
      handToFolderOwner(dataDir);
      lock.release();
    }
  });
}
