import { join } from "node:path";
import { runtime } from "../base/runtime/runtime.ts";
import { createPrivateFile } from "./connect.ts";

const TAKE = {
  shared: "begin; select count(*) from sqlite_schema",
  // The journal stays in memory, so that a full disk does not stop the lock.
  alone: "pragma journal_mode = memory; begin exclusive",
};

export interface DataLock {
  release(): void;
}

export function lockPath(dataDir: string): string {
  return join(dataDir, "vhgengine.lock");
}

/**
 * Every process that has the data open holds this lock `shared`; migrating and restoring take it `alone`. It is an open
 * transaction on an empty SQLite file, so the system frees it however the process ends. Undefined if not had in time.
 */
export function lockData(dataDir: string, mode: keyof typeof TAKE, waitMs: number): DataLock | undefined {
  const path = lockPath(dataDir);
  createPrivateFile(path);
  const sqlite = runtime.openSqlite(path);
  try {
    sqlite.exec(`pragma busy_timeout = ${Math.ceil(waitMs)}; ${TAKE[mode]}`);
    return { release: () => sqlite.close() };
  } catch (error) {
    sqlite.close();
    if (String(error).includes("database is locked")) return undefined;
    throw error;
  }
}
