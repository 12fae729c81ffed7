import type { Command } from "commander";
import { generateHooks } from "../../../operations/hooks/generate-hooks.ts";
import { addContextOptions, type ContextOptions, contextFrom, repeated } from "../context-options.ts";
import type { Host } from "../host.ts";
import { printJson } from "../print.ts";
import { type HooksReply, printHooks } from "../print-hooks.ts";
import { withCalls } from "../with-calls.ts";

type BriefOption = "count" | "mode" | "audience" | "stance" | "style" | "creator" | "language" | "seed";
type Options = ContextOptions & Partial<Record<BriefOption, string>> & { archetype?: string[] };

export function generateCommand(program: Command, host: Host): void {
  const command = program
    .command("generate")
    .description("write ranked hooks for a topic")
    .argument("<topic...>", "what the post is about")
    .option("-n, --count <number>", "how many, 1-25 (default 5)")
    .option("--mode <mode>", "instant, smart, research or auto")
    .option("--audience <text>", "who it is for")
    .option("--stance <text>", "your opinion on the topic")
    .option("--style <text>", "the tone")
    .option("--creator <text>", "who is speaking")
    .option("--archetype <id>", "write only this kind (repeatable)", repeated)
    .option("--language <name>", "the language to write in, with a model")
    .option("--seed <number>", "get the same lines again");
  addContextOptions(command).action(async (words: string[], options: Options) => {
    const { count, mode, audience, stance, style, creator, language, seed, archetype: archetypes } = options;
    const own = { topic: words.join(" "), count, mode, audience, stance, style, creator, language, seed, archetypes };
    const brief = { ...(await contextFrom(options)), ...own };
    const reply = await withCalls(host, options, (call) => call<HooksReply>(generateHooks, brief));
    (options.json ? printJson : printHooks)(reply);
  });
}
