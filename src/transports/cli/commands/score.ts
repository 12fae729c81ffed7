import { existsSync } from "node:fs";
import type { Command } from "commander";
import type * as z from "zod";
import { invalidField } from "../../../base/errors.ts";
import { DIMENSIONS } from "../../../engine/vocabulary.ts";
import { hookText } from "../../../operations/fields/brief.ts";
import type { rating } from "../../../operations/hooks/rating.ts";
import { scoreHook } from "../../../operations/hooks/score-hook.ts";
import {
  byTotal,
  compareLines,
  MAX_TEXTS,
  type Result,
  scoreHooksBatch,
} from "../../../operations/hooks/score-hooks-batch.ts";
import type { Receipt } from "../../../services/credits/ledger.ts";
import { addContextOptions, type ContextOptions, contextFrom } from "../context-options.ts";
import type { Host } from "../host.ts";
import { printJson, printLine, printTable } from "../print.ts";
import { printCost, printFlags, totalOf } from "../print-hooks.ts";
import { readText } from "../read-text.ts";
import { type CallOperation, withCalls } from "../with-calls.ts";

const MAX_LINES = 10_000;

type Options = ContextOptions & { file?: string };
type Rated = z.output<typeof rating> & Receipt & { disclaimer: string };
type Ranked = Receipt & { results: Result[]; too_close_to_call: boolean };

function printRating(reply: Rated): void {
  const { score, attribution = [], suggestions = [] } = reply;
  printLine(score ? `${totalOf(reply)}  ${reply.verdict} (${reply.confidence} confidence)` : "unrated");
  if (score) printTable([...DIMENSIONS], [DIMENSIONS.map((dimension) => score[dimension].toFixed(1))]);
  printLine("");
  printFlags(reply.flags);
  for (const { dimension, quote, points } of attribution)
    printLine(`${points > 0 ? "+" : ""}${points} ${dimension}: "${quote}"`);
  for (const suggestion of suggestions) printLine(`- ${suggestion}`);
  printLine(reply.disclaimer);
  printCost(reply);
}

function printRanking(reply: Ranked): void {
  const rows = reply.results.map((one) => [
    totalOf(one),
    one.verdict,
    one.text,
    one.flags.map(({ code }) => code).join(", "),
  ]);
  printTable(["score", "verdict", "hook", "flags"], rows);
  printLine("");
  if (reply.too_close_to_call) printLine("The top two are too close to call.");
  printCost(reply);
}

/** Checks every line first, so that a bad one late in the file costs nothing. */
async function readLines(path: string): Promise<string[]> {
  const lines = (await readText("--file", path)).split("\n").map((line) => line.trim());
  const bad = lines.findIndex((line) => line !== "" && !hookText.safeParse(line).success);
  if (bad >= 0) throw invalidField(`line ${bad + 1}`, "a hook must be 3 to 300 characters of text.");
  const texts = lines.filter(Boolean);
  if (texts.length === 0 || texts.length > MAX_LINES)
    throw invalidField(path === "-" ? "standard input" : "--file", `must have 1 to ${MAX_LINES} hooks, one a line.`);
  return texts;
}

/** If a later batch is refused, what has been paid for is still shown. */
async function rankAll(
  call: CallOperation,
  texts: string[],
  context: object,
  show: (reply: Ranked) => void,
): Promise<void> {
  const replies: Ranked[] = [];
  try {
    for (let from = 0; from < texts.length; from += MAX_TEXTS) {
      const reply = await call<Ranked>(scoreHooksBatch, { ...context, texts: texts.slice(from, from + MAX_TEXTS) });
      replies.push({ ...reply, results: reply.results.map((one) => ({ ...one, index: one.index + from })) });
    }
  } finally {
    const last = replies.at(-1);
    const results = replies.flatMap((reply) => reply.results).sort(byTotal);
    const credits = replies.reduce((sum, reply) => sum + reply.credits_charged, 0);
    if (last) show({ ...last, ...compareLines(results), results, credits_charged: credits });
  }
}

export function scoreCommand(program: Command, host: Host): void {
  const command = program
    .command("score")
    .description("score a hook, or rank one hook a line from a file or standard input")
    .argument("[text...]", "the hook, or a file's name")
    .option("-f, --file <file>", "one hook a line; - is standard input")
    .option("--topic <text>", "what the post is about");
  addContextOptions(command).action(async (words: string[], options: Options) => {
    const text = words.join(" ");
    const context = await contextFrom(options);
    if (text && options.file) throw invalidField("--file", "send either a hook or a file.");
    if (text && text !== "-" && !(/\.\w+$/.test(text) && existsSync(text))) {
      const reply = await withCalls(host, options, (call) => call<Rated>(scoreHook, { ...context, text }));
      return (options.json ? printJson : printRating)(reply);
    }
    if (!text && !options.file && process.stdin.isTTY)
      throw invalidField("text", "give a hook, a file, or lines on standard input.");
    const texts = await readLines(options.file ?? (text || "-"));
    await withCalls(host, options, (call) => rankAll(call, texts, context, options.json ? printJson : printRanking));
  });
}
