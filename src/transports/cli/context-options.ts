import { extname } from "node:path";
import { parse as parseCaptions } from "@plussub/srt-vtt-parser";
import type { Command } from "commander";
import { invalidField } from "../../base/errors.ts";
import { PLATFORMS } from "../../engine/vocabulary.ts";
import { readText } from "./read-text.ts";
import { addTargetOptions, type TargetOptions } from "./with-calls.ts";

export interface ContextOptions extends TargetOptions {
  topic?: string;
  platform?: string;
  fact?: string[];
  script?: string;
  avoid?: string[];
  profile?: string;
  verbosity?: string;
  tag?: string[];
  personalize: boolean;
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The options that generate, score and remix share. Their values are checked by the operation, as on every transport. */
export function addContextOptions(command: Command): Command {
  command
    .option("-p, --platform <name>", PLATFORMS.join(", "))
    .option("--fact <text>", "a statement that you vouch for (repeatable)", repeated)
    .option("--script <file>", "what the post goes on to say: a .txt, .md, .srt or .vtt file")
    .option("--avoid <word>", "a banned word (repeatable)", repeated)
    .option("--profile <id>", "a creator profile")
    .option("--verbosity <level>", "compact, standard or full")
    .option("--tag <tag>", "a label for usage reports (repeatable)", repeated)
    .option("--no-personalize", "use the general score");
  return addTargetOptions(command);
}

function spokenWords(path: string, captions: string): string {
  try {
    const lines = parseCaptions(captions)
      .entries.flatMap(({ text }) => text.split("\n"))
      .map((line) => line.replaceAll(/<[^<>]*>|\{\\[^{}]*\}/g, "").trim())
      .filter(Boolean);
    // Automatic captions roll: each cue repeats the line before it.
    return lines.filter((line, index) => line !== lines[index - 1]).join(" ");
  } catch {
    throw invalidField(
      "--script",
      `${path} could not be read as subtitles. Check its timing lines, or save the words as .txt.`,
    );
  }
}

async function readScript(path: string): Promise<string> {
  const text = await readText("--script", path);
  const script = [".srt", ".vtt"].includes(extname(path).toLowerCase()) ? spokenWords(path, text) : text;
  if (!script.trim()) throw invalidField("--script", `no words were found in ${path}.`);
  return script;
}

export async function contextFrom(options: ContextOptions): Promise<object> {
  const { topic, platform, avoid, verbosity } = options;
  return {
    topic,
    platform,
    avoid,
    verbosity,
    facts: options.fact,
    script: options.script && (await readScript(options.script)),
    profile_id: options.profile,
    tags: options.tag,
    personalize: options.personalize ? undefined : false,
  };
}
