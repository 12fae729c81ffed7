import { existsSync } from "node:fs";
import { SECOND } from "../base/clock.ts";
import type { Sqlite } from "../base/runtime/runtime.ts";
import { readPragma, withConnection } from "./connect.ts";
import { databasePath, explainingFaults, storageFault } from "./data-folder.ts";
import { lockData } from "./data-lock.ts";

/** Lends the database as it is, beside any running server. Unlike `openStore` it neither creates nor migrates it. */
export function withDatabase<Result>(dataDir: string, use: (sqlite: Sqlite) => Result): Result {
  const path = databasePath(dataDir);
  return explainingFaults(`The data folder ${dataDir}`, () => {
    if (!existsSync(path)) {
      const message = `This user sees no database in ${dataDir}. Set VHGENGINE_DATA_DIR to the server's data folder, and run as its owner.`;
      throw storageFault("no_database", message);
    }
    const lock = lockData(dataDir, "shared", 10 * SECOND);
    if (!lock) throw storageFault("in_use", `${dataDir} is being upgraded or restored. Try again when that is done.`);
    try {
      return withConnection(path, (sqlite) => {
        // SQLite opens its files at the first read. A fault in that is this folder's, wherever `use` may write.
        readPragma(sqlite, "user_version");
        return use(sqlite);
      });
    } finally {
      lock.release();
    }
  });
}
