import { AppError } from "../base/errors.ts";
import type { Sqlite } from "../base/runtime/runtime.ts";
import initial from "./migrations/0000_initial.sql" with { type: "text" };

/** Forward only. A database's format version, its `user_version`, is how many of these it has had. */
const MIGRATIONS: readonly string[] = [initial];

function formatVersion(sqlite: Sqlite): number {
  return Number(sqlite.prepare("pragma user_version").values()[0]?.[0]);
}

export function migrate(sqlite: Sqlite): void {
  const found = formatVersion(sqlite);
  if (found === MIGRATIONS.length) return;
  if (found > MIGRATIONS.length) {
    const message = `The database has format ${found}, from a newer vhgengine; this one reads up to ${MIGRATIONS.length}. Upgrade.`;
    throw new AppError("configuration_unavailable", message);
  }
  sqlite.exec("begin immediate");
  // Read again under the lock: another process may have started at the same moment.
  for (const migration of MIGRATIONS.slice(formatVersion(sqlite))) sqlite.exec(migration);
  sqlite.exec(`pragma user_version = ${MIGRATIONS.length}; commit`);
}
