import type { Sqlite } from "../base/runtime/runtime.ts";
import { newBackupPath } from "./backup/backup-files.ts";
import { writeBackup } from "./backup/write-backup.ts";
import { readPragma } from "./connect.ts";
import { storageFault } from "./data-folder.ts";
import initial from "./migrations/0000_initial.sql" with { type: "text" };

/** Forward only. A database's format, its `user_version`, is how many of these it has had. */
export const MIGRATIONS: readonly string[] = [initial];

/** "VHGE": tells our files from any other SQLite database. */
export const APPLICATION_ID = 0x56484745;

/** Refuses a format that this release does not know. */
export function readFormat(sqlite: Sqlite, newest = MIGRATIONS.length): number {
  const format = Number(readPragma(sqlite, "user_version"));
  if (format <= newest) return format;
  const message = `The database has format ${format}, from a newer version of vhgengine; this one reads up to ${newest}. Upgrade vhgengine, or restore an older backup.`;
  throw storageFault("newer_format", message);
}

export function isMigrated(sqlite: Sqlite, migrations: readonly string[]): boolean {
  return readFormat(sqlite, migrations.length) === migrations.length && readPragma(sqlite, "journal_mode") === "wal";
}

/** All or nothing, after a backup. The caller has the data alone, and closes `sqlite` afterwards. */
export function migrate(sqlite: Sqlite, dataDir: string, migrations: readonly string[]): void {
  const format = readFormat(sqlite, migrations.length);
  if (format > 0 && format < migrations.length) {
    writeBackup(dataDir, newBackupPath(dataDir, "before-migration", Date.now()));
  }
  // Foreign keys are off because rebuilding a table drops the old one, which would cascade.
  sqlite.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = off");
  sqlite.exec("begin immediate");
  for (const migration of migrations.slice(format)) sqlite.exec(migration);
  if (readPragma(sqlite, "foreign_key_check") !== undefined) {
    throw storageFault("damaged", "The upgrade would leave rows without their parents, so nothing was changed.");
  }
  sqlite.exec(`pragma application_id = ${APPLICATION_ID}; pragma user_version = ${migrations.length}; commit`);
}
