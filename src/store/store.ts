import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { SQLiteBunSession } from "drizzle-orm/bun-sqlite/session";
import { BaseSQLiteDatabase, SQLiteSyncDialect } from "drizzle-orm/sqlite-core";
import { runtime } from "../base/runtime/runtime.ts";
import { migrate } from "./migrate.ts";
import { createWriter, type Writer } from "./writer.ts";

export type Db = BaseSQLiteDatabase<"sync", { changes: number }>;

export interface Store extends Writer {
  /** For reading. Every change goes through `write`. */
  db: Db;
  close(): void;
}

export function databasePath(dataDir: string): string {
  return join(dataDir, "vhgengine.db");
}

export function openStore(dataDir: string): Store {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const path = databasePath(dataDir);
  // SQLite gives its journal files the mode of the database.
  closeSync(openSync(path, "a", 0o600));
  const sqlite = runtime.openSqlite(path);
  sqlite.exec(`
    pragma busy_timeout = 10000;
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma foreign_keys = on;
    pragma secure_delete = fast;
    pragma temp_store = memory;
  `);
  migrate(sqlite);

  const dialect = new SQLiteSyncDialect({ casing: "snake_case" });
  // drizzle's own driver imports bun:sqlite, which Deno lacks. Its session needs only `Sqlite`.
  const session = new SQLiteBunSession(sqlite as never, dialect, undefined);
  const db = new BaseSQLiteDatabase("sync", dialect, session, undefined) as unknown as Db;
  const writer = createWriter(sqlite, db);
  return {
    ...writer,
    db,
    close(): void {
      writer.flush();
      sqlite.close();
    },
  };
}
