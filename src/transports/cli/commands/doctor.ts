import type { Command } from "commander";
import { systemClock } from "../../../base/clock.ts";
import { AppError } from "../../../base/errors.ts";
import type { Check } from "../../../services/doctor/examine.ts";
import type { Host } from "../host.ts";
import { printJson, printLine } from "../print.ts";

export function doctorCommand(program: Command, host: Host): void {
  program
    .command("doctor")
    .description("check the settings, the data folder, the database, the ledger, the backups and the model")
    .option("--json", "print the results as JSON")
    .action(async ({ json }: { json?: boolean }) => {
      const { examine } = await import("../../../services/doctor/examine.ts");
      const checks: Check[] = [];
      for await (const check of examine(host.env, systemClock)) {
        checks.push(check);
        if (!json) printLine(`${check.status.padEnd(6)}${check.name.padEnd(13)}${check.message}`);
      }
      const failed = checks.filter(({ status }) => status === "fail").map(({ name }) => name);
      if (failed.length > 0) {
        throw new AppError("configuration_unavailable", `These checks failed: ${failed.join(", ")}.`, { checks });
      }
      if (json) printJson({ checks });
    });
}
