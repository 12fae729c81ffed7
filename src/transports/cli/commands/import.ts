import { Buffer } from "node:buffer";
import type { Command } from "commander";
import { invalidField } from "../../../base/errors.ts";
import { MAX_FILE_BYTES } from "../../../engine/import/post.ts";
import { PLATFORMS } from "../../../engine/vocabulary.ts";
import { importOutcomes } from "../../../operations/outcomes/import-outcomes.ts";
import type { ImportView } from "../../../operations/outcomes/import-view.ts";
import { repeated } from "../context-options.ts";
import type { Host } from "../host.ts";
import { printJson, printLine, printTable } from "../print.ts";
import { readBytes } from "../read-text.ts";
import { addTargetOptions, type TargetOptions, withCalls } from "../with-calls.ts";

interface ImportOptions extends TargetOptions {
  platform?: string;
  profile?: string;
  dryRun?: boolean;
  match?: string[];
  dateOrder?: string;
}

const SKIPPED_SHOWN = 20;

function toMatch(pair: string): { row: number; hook_id: string } {
  const [, row, hookId] = /^(\d+)=(.+)$/.exec(pair) ?? [];
  if (!hookId) throw invalidField("--match", "must be a row and a hook's id, such as 4=hook_abc.");
  return { row: Number(row), hook_id: hookId };
}

function printImport(reply: ImportView): void {
  const { imported, updated, skipped, preview } = reply;
  const rows = preview.map((row) => [row.row, row.action, row.matched_by, row.views, row.text]);
  if (rows.length > 0) printTable(["row", "action", "matched by", "views", "hook"], rows);
  if (imported + updated > rows.length) printLine(`... and ${imported + updated - rows.length} more.`);
  printLine("");
  for (const { row, reason } of skipped.slice(0, SKIPPED_SHOWN)) printLine(`Row ${row} skipped. ${reason}`);
  if (skipped.length > SKIPPED_SHOWN)
    printLine(`... and ${skipped.length - SKIPPED_SHOWN} more: --json lists them all.`);
  for (const note of reply.notes) printLine(note);
  printLine(
    `${imported} imported, ${updated} updated, ${skipped.length} skipped (${reply.format}, ${reply.platform}).`,
  );
  if (reply.dry_run) printLine("This was a dry run: nothing was stored.");
  else if (imported + updated > 0)
    printLine(`To undo it: vhgengine call delete_outcomes '{"import_id":"${reply.import_id}"}'`);
}

export function importCommand(program: Command, host: Host): void {
  const command = program
    .command("import")
    .description("learn from a platform's export or a sheet of your own")
    .argument("<file>", "a CSV, zip or xlsx file, or - for standard input")
    .option("-p, --platform <name>", `for rows that name none: ${PLATFORMS.join(", ")}`)
    .option("--profile <id>", "the creator profile whose posts these are")
    .option("--dry-run", "show what would happen, and store nothing")
    .option("--match <row=hook_id>", "the hook that a row's post used (repeatable)", repeated)
    .option("--date-order <order>", "day_first or month_first, for dates such as 03/05/2026");
  addTargetOptions(command).action(async (file: string, options: ImportOptions) => {
    const fields = {
      content_base64: Buffer.from(await readBytes("FILE", file, MAX_FILE_BYTES)).toString("base64"),
      platform: options.platform,
      profile_id: options.profile,
      dry_run: options.dryRun,
      matches: options.match?.map(toMatch),
      date_order: options.dateOrder,
    };
    const reply = await withCalls(host, options, (call) => call<ImportView>(importOutcomes, fields));
    if (options.json) printJson(reply);
    else printImport(reply);
  });
}
