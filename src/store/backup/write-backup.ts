import { randomUUID } from "node:crypto";
import { rmSync, statfsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { createPrivateFile, findDamage, withConnection } from "../connect.ts";
import { damaged, databasePath, explainingFaults, storageFault } from "../data-folder.ts";
import { renameDurably } from "./rename-durably.ts";

export const PARTIAL = ".partial";

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** Copies the database as it stands at one moment, and checks the copy. It blocks its thread, but no writer. */
export function writeBackup(dataDir: string, file: string): void {
  const path = databasePath(dataDir);
  const partial = `${file}.${randomUUID().slice(0, 8)}${PARTIAL}`;
  explainingFaults(`The folder ${dirname(file)}`, () => {
    // A backup that ran the disk full would fail the server's own writes on the way.
    if (freeBytes(dirname(file)) < statSync(path).size) {
      throw storageFault("disk_full", `The disk of ${dirname(file)} is too full for a backup. Free some space.`);
    }
    createPrivateFile(partial);
    try {
      withConnection(path, (sqlite) => sqlite.prepare("vacuum into ?").run(partial));
      const damage = withConnection(partial, findDamage);
      if (damage) throw damaged(damage);
      renameDurably(partial, file);
    } finally {
      for (const left of [partial, `${partial}-journal`]) rmSync(left, { force: true });
    }
  });
}
