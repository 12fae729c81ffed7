import { accessSync, constants, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { SECOND } from "../../../base/clock.ts";
import { invalidField } from "../../../base/errors.ts";
import { readSettings } from "../../../base/settings.ts";
import { restoreBackup } from "../../../store/backup/restore-backup.ts";
import type { Host } from "../host.ts";
import { printJson, printLine } from "../print.ts";

function isReadableFile(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function restoreCommand(program: Command, host: Host): void {
  program
    .command("restore")
    .description("check a backup and put it in the database's place; the server must be stopped")
    .argument("<file>", "the backup")
    .option("--wait <seconds>", "how long to wait for other processes to close the data", "2")
    .option("--json", "print the result as JSON")
    .action((file: string, { wait, json }: { wait: string; json?: boolean }) => {
      const { DATA_DIR } = readSettings(host.env);
      const path = resolve(file);
      if (!/^\d{1,4}$/.test(wait)) throw invalidField("--wait", "must be a whole number of seconds, up to 9999.");
      if (!isReadableFile(path)) throw invalidField("file", `${path} is not a file that this user can read.`);
      const kept = restoreBackup(DATA_DIR, path, Number(wait) * SECOND);
      if (json) return printJson({ restored: path, data_dir: DATA_DIR, replaced_database: kept ?? null });
      printLine(`Restored ${path} into ${DATA_DIR}.`);
      if (kept) printLine(`The database that it replaced is kept as ${kept}.`);
    });
}
