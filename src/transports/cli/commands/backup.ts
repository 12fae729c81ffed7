import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { invalidField } from "../../../base/errors.ts";
import { readSettings } from "../../../base/settings.ts";
import { writeBackup } from "../../../store/backup/write-backup.ts";
import { withDatabase } from "../../../store/with-database.ts";
import type { Host } from "../host.ts";
import { printJson, printLine } from "../print.ts";

export function backupCommand(program: Command, host: Host): void {
  program
    .command("backup")
    .description("write a checked copy of the database; the server may be running")
    .argument("<file>", "where to write it; it must not exist yet")
    .option("--json", "print the result as JSON")
    .action((file: string, { json }: { json?: boolean }) => {
      const { DATA_DIR } = readSettings(host.env);
      const path = resolve(file);
      if (existsSync(path)) throw invalidField("file", `${path} already exists. Name a new file.`);
      withDatabase(DATA_DIR, () => writeBackup(DATA_DIR, path));
      const bytes = statSync(path).size;
      if (json) printJson({ path, bytes });
      else printLine(`Wrote ${path} (${bytes.toLocaleString("en")} bytes).`);
    });
}
