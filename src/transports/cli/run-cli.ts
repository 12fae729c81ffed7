import { Command, CommanderError } from "commander";
import { AppError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { VERSION } from "../../base/version.ts";
import { COMMANDS } from "./commands.ts";
import type { Host } from "./host.ts";
import { printable, printJson } from "./print.ts";
import { Refusal } from "./with-calls.ts";

const EXIT = { done: 0, failed: 1, badInput: 2 };

function report(error: unknown, asJson: boolean): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  const local =
    error instanceof AppError
      ? error
      : new AppError("internal", error instanceof Error ? error.message : String(error));
  const body = error instanceof Refusal ? error.body : local.body(newId("req"));
  if (asJson) printJson({ error: body });
  process.stderr.write(`vhgengine: ${printable(body.message)} (${body.code})\n`);
  return body.code === "invalid_request" ? EXIT.badInput : EXIT.failed;
}

export function createProgram(host: Host): Command {
  const program = new Command("vhgengine")
    .description("Writes, scores and remixes hooks: the opening lines of short videos and posts.")
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError("(add --help for the options)")
    .addHelpText(
      "after",
      "\nExit codes: 0 done, 1 refused or failed, 2 bad input. Settings are VHGENGINE_* variables.",
    );
  for (const addCommand of COMMANDS) addCommand(program, host);
  return program;
}

/** Returns the exit code. */
export async function runCli(args: string[], host: Host): Promise<number> {
  const program = createProgram(host);
  let asJson = false;
  program.hook("preAction", (_, command) => {
    asJson = command.optsWithGlobals().json === true || command.name() === "call";
  });
  try {
    await program.parseAsync(args, { from: "user" });
    return EXIT.done;
  } catch (error) {
    return report(error, asJson);
  }
}
