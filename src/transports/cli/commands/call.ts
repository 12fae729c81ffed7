import type { Command } from "commander";
import { closest } from "fastest-levenshtein";
import { invalidField } from "../../../base/errors.ts";
import { CATALOG } from "../../../operations/catalog.ts";
import { isRecord } from "../../../operations/parse-input.ts";
import type { Host } from "../host.ts";
import { printJson } from "../print.ts";
import { readText } from "../read-text.ts";
import { addTargetOptions, type TargetOptions, withCalls } from "../with-calls.ts";

function parseFields(json: string): object {
  try {
    const fields: unknown = JSON.parse(json) ?? {};
    if (isRecord(fields)) return fields;
  } catch {
    // Refused below, as anything else that is no object is.
  }
  throw invalidField("json", `must be one JSON object, such as '{"topic":"sourdough"}'.`);
}

export function callCommand(program: Command, host: Host): void {
  const names = CATALOG.map(({ name }) => name);
  const command = program
    .command("call")
    .description("call any operation, and print its reply as JSON")
    .argument("<tool>", "the operation's name")
    .argument("[json]", "its fields as a JSON object; - reads them from standard input", "{}")
    .addHelpText("after", `\nOperations:\n  ${names.join("\n  ")}`);
  addTargetOptions(command).action(async (tool: string, json: string, options: TargetOptions) => {
    const operation = CATALOG.find(({ name }) => name === tool);
    if (!operation) throw invalidField("tool", `there is no such operation. Did you mean ${closest(tool, names)}?`);
    const fields = parseFields(json === "-" ? await readText("json", json) : json);
    printJson(await withCalls(host, options, (call) => call(operation, fields)));
  });
}
