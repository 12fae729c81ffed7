import type { Flag, Score } from "../../engine/vocabulary.ts";
import type { HookView } from "../../operations/hooks/hook-view.ts";
import type { Receipt } from "../../services/credits/ledger.ts";
import { printLine, printTable } from "./print.ts";

export interface HooksReply extends Receipt {
  hooks: HookView[];
  notes: string[];
}

export function totalOf({ score }: { score?: Score }): string {
  return score?.total.toFixed(1) ?? "unrated";
}

export function printFlags(flags: readonly Flag[], label = ""): void {
  for (const { code, message } of flags) printLine(`${label}${code}: ${message}`);
}

export function printCost({ credits_charged: credits }: Receipt): void {
  printLine(`${credits} ${credits === 1 ? "credit" : "credits"} used.`);
}

export function printHooks(reply: HooksReply): void {
  const rows = reply.hooks.map((hook, index) => [index + 1, totalOf(hook), hook.archetype, hook.text]);
  if (rows.length > 0) printTable(["#", "score", "archetype", "hook"], rows);
  printLine("");
  for (const [index, hook] of reply.hooks.entries()) printFlags(hook.flags, `#${index + 1} `);
  for (const note of reply.notes) printLine(note);
  printCost(reply);
}
