import { SQLiteBunSession } from "drizzle-orm/bun-sqlite/session";
import { BaseSQLiteDatabase, SQLiteSyncDialect } from "drizzle-orm/sqlite-core";
import type { Log } from "../base/log.ts";
import type { Sqlite } from "../base/runtime/runtime.ts";
import { claimData } from "./claim-data.ts";
import { connect } from "./connect.ts";
import { databasePath, explainingFaults } from "./data-folder.ts";
import { createWriter, type Writer } from "./writer.ts";

export type Db = BaseSQLiteDatabase<"sync", { changes: number }>;

export interface Store extends Writer {
  /** For reading. Every change goes through `write`. */
  db: Db;
  close(): void;
}

/** In a join, SQLite plans a statement again for each new value of a bare `?`, at ten times the cost of running it. */
class PlanOnceDialect extends SQLiteSyncDialect {
  override escapeParam(): string {
    return "+?";
  }
}

export function drizzleOn(sqlite: Sqlite): Db {
  const dialect = new PlanOnceDialect({ casing: "snake_case" });
  // drizzle's own driver imports bun:sqlite, which Deno lacks. Its session needs only `Sqlite`.
  const session = new SQLiteBunSession(sqlite as never, dialect, undefined);
  return new BaseSQLiteDatabase("sync", dialect, session, undefined) as unknown as Db;
}

export function openStore(dataDir: string, log?: Log): Store {
  function onWait(): void {
    log?.warn("waiting_for_other_processes", { data_dir: dataDir });
    log?.flush();
  }

  return explainingFaults(`The data folder ${dataDir}`, () => {
    const lock = claimData(dataDir, { onWait });
    const sqlite = connect(databasePath(dataDir));
    sqlite.exec(`
      pragma synchronous = full;
      pragma foreign_keys = on;
      pragma secure_delete = on;
      pragma temp_store = memory;
      pragma journal_size_limit = ${64 * 2 ** 20};
    `);
    const db = drizzleOn(sqlite);
    const writer = createWriter(sqlite, db);
    return {
      ...writer,
      db,
      close(): void {
        writer.flush();
        sqlite.close();
        lock.release();
      },
    };
  });
}
