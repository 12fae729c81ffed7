import { closeSync, existsSync, openSync } from "node:fs";
import { runtime, type Sqlite } from "../base/runtime/runtime.ts";

/** SQLite gives its journal files the mode of the database. */
export function createPrivateFile(path: string): void {
  // Closing a file drops every lock that this process has on it, so one that exists is left alone.
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
}

export function connect(path: string): Sqlite {
  const sqlite = runtime.openSqlite(path);
  sqlite.exec("pragma busy_timeout = 10000");
  return sqlite;
}

export function withConnection<Result>(path: string, use: (sqlite: Sqlite) => Result): Result {
  const sqlite = connect(path);
  try {
    return use(sqlite);
  } finally {
    sqlite.close();
  }
}

export function readPragma(sqlite: Sqlite, name: string): unknown {
  return sqlite.prepare(`pragma ${name}`).values()[0]?.[0];
}

/** Reads every page and index, and gives the first fault. */
export function findDamage(sqlite: Sqlite): string | undefined {
  const verdict = String(readPragma(sqlite, "integrity_check(1)"));
  return verdict === "ok" ? undefined : verdict.replaceAll("\n", " ");
}
