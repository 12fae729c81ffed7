import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { backupFolder } from "../data-folder.ts";

export const BACKUP_KINDS = ["scheduled", "manual", "before-migration", "before-restore"] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

export interface BackupFile {
  path: string;
  kind: BackupKind;
  createdAt: number;
  bytes: number;
}

// An ISO time without its colons, which Windows refuses in a name.
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-([a-z-]+)\.db$/;

/** Also makes the folder. */
export function newBackupPath(dataDir: string, kind: BackupKind, time: number): string {
  mkdirSync(backupFolder(dataDir), { recursive: true, mode: 0o700 });
  return join(backupFolder(dataDir), `${new Date(time).toISOString().replaceAll(":", "")}-${kind}.db`);
}

/** The backups in the data folder, newest first. Files under other names are the operator's, and are left out. */
export function listBackups(dataDir: string): BackupFile[] {
  const folder = backupFolder(dataDir);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second, label] = NAME.exec(name) ?? [];
      const kind = BACKUP_KINDS.find((known) => known === label);
      const path = join(folder, name);
      const bytes = statSync(path, { throwIfNoEntry: false })?.size;
      if (!kind || bytes === undefined) return [];
      return { path, kind, bytes, createdAt: Date.parse(`${hour}:${minute}:${second}`) };
    });
}
