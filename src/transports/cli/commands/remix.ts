import type { Command } from "commander";
import type { Score } from "../../../engine/vocabulary.ts";
import { remixHook } from "../../../operations/hooks/remix-hook.ts";
import { addContextOptions, type ContextOptions, contextFrom } from "../context-options.ts";
import type { Host } from "../host.ts";
import { printJson, printLine } from "../print.ts";
import { type HooksReply, printHooks, totalOf } from "../print-hooks.ts";
import { withCalls } from "../with-calls.ts";

type Options = ContextOptions & { count?: string; archetype?: string; hookId?: string };
type Reply = HooksReply & { original: { text: string; score?: Score } };

export function remixCommand(program: Command, host: Host): void {
  const command = program
    .command("remix")
    .description("rewrite a hook from other angles")
    .argument("[text...]", "the hook")
    .option("--hook-id <id>", "a stored hook, in place of the text")
    .option("-n, --count <number>", "how many, 1-5 (default 3)")
    .option("--archetype <id>", "the angle that you want")
    .option("--topic <text>", "what the post is about");
  addContextOptions(command).action(async (words: string[], options: Options) => {
    const { count, archetype: target_archetype, hookId: hook_id } = options;
    const fields = {
      ...(await contextFrom(options)),
      text: words.join(" ") || undefined,
      hook_id,
      count,
      target_archetype,
    };
    const reply = await withCalls(host, options, (call) => call<Reply>(remixHook, fields));
    if (options.json) return printJson(reply);
    printLine(`Original (${totalOf(reply.original)}): ${reply.original.text}`);
    printLine("");
    printHooks(reply);
  });
}
