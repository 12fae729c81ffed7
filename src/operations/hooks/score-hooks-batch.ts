import * as z from "zod";
import { invalidField } from "../../base/errors.ts";
import { CLOSE_CALL_GAP, DISCLAIMER } from "../../engine/score/scale.ts";
import type { ScoreContext } from "../../engine/vocabulary.ts";
import { commitPaid } from "../../services/credits/paid-work.ts";
import { PRICE_PER_SCORED_TEXT } from "../../services/credits/prices.ts";
import type { Verbosity } from "../../services/generation/plan.ts";
import { defineOperation } from "../define.ts";
import { text as name } from "../fields/basic.ts";
import { contextFields, hookText } from "../fields/brief.ts";
import { CHARGED_ERRORS, chargedIn, chargedOut } from "../fields/charged.ts";
import { stampOut } from "../fields/scored.ts";
import { rate, rating, scoringOf } from "./rating.ts";

export const MAX_TEXTS = 25;

const texts = z.array(hookText).min(1).max(MAX_TEXTS);
const result = z.object({
  index: z.int().describe("Its place in what you sent, from 0."),
  text: z.string(),
  ...rating.shape,
});
const scoredSet = z.object({
  name: z.string(),
  avg_score: z.number().nullable().describe("The mean total of the lines that could be rated."),
  results: z.array(result),
});
const comparison = z
  .object({
    results: z.array(result).describe("Best first; unrated lines last."),
    best: result.nullable().describe("The first result, unless no line could be rated."),
    sets: z.record(z.string(), scoredSet),
    winner: z.string().nullable().describe("The set with the highest avg_score."),
    winner_summary: z.string(),
  })
  .partial()
  .extend({ too_close_to_call: z.boolean().describe("The top two are too near for their order to mean anything.") });

export type Result = z.output<typeof result>;
type Comparison = z.output<typeof comparison>;

export function byTotal(a: Result, b: Result): number {
  return (b.score?.total ?? -1) - (a.score?.total ?? -1);
}

function rank(lines: string[], context: ScoreContext, verbosity?: Verbosity): Result[] {
  return lines.map((text, index) => ({ index, text, ...rate(text, context, verbosity) })).sort(byTotal);
}

function isClose(first?: number | null, second?: number | null): boolean {
  return typeof first === "number" && typeof second === "number" && first - second < CLOSE_CALL_GAP;
}

export function compareLines(results: Result[]): Comparison {
  const [first, second] = results;
  return {
    results,
    best: first?.score ? first : null,
    too_close_to_call: isClose(first?.score?.total, second?.score?.total),
  };
}

function meanTotal(results: Result[]): number | null {
  const totals = results.flatMap(({ score }) => score?.total ?? []);
  return totals.length > 0 ? Math.round((10 * totals.reduce((sum, total) => sum + total)) / totals.length) / 10 : null;
}

function compareSets(ranked: Array<[string, Result[]]>): Comparison {
  const scored = ranked.map(([setName, results]) => ({ name: setName, avg_score: meanTotal(results), results }));
  const [first, second] = scored
    .filter((set) => set.avg_score !== null)
    .sort((a, b) => Number(b.avg_score) - Number(a.avg_score));
  const close = isClose(first?.avg_score, second?.avg_score);
  let summary = first ? `Only ${first.name} has lines that could be rated.` : "No set has a line that could be rated.";
  if (first && second) {
    summary = `${first.name} averages ${first.avg_score} against ${second.avg_score} for ${second.name}${close ? ", which is too close to call" : ""}.`;
  }
  const sets = Object.fromEntries(scored.map((set) => [set.name, set]));
  return { sets, winner: first?.name ?? null, winner_summary: summary, too_close_to_call: close };
}

export const scoreHooksBatch = defineOperation({
  name: "score_hooks_batch",
  title: "Rank several hooks",
  description: `Scores up to ${MAX_TEXTS} lines as score_hook does, and ranks them. Send texts to get results, best first, and
    best. Or send 2-4 named sets with compare true, to get each set's avg_score and a winner. When too_close_to_call is
    true, the gap at the top means nothing: choose by taste or test both. Nothing is stored; save_hooks scores and stores
    for the same price.`,
  cost: "1 credit a line",
  route: "POST /v1/hooks/score-batch",
  access: "spend",
  effect: "adds",
  core: true,
  errors: { ...CHARGED_ERRORS, not_found: "profile_id" },
  input: z.strictObject({
    texts: texts.optional().describe("The lines to rank."),
    sets: z
      .record(name(1, 60), texts)
      .optional()
      .describe(`In place of texts: 2-4 names, each with its lines; ${MAX_TEXTS} in all.`),
    compare: z.boolean().optional().describe("true, with sets."),
    ...contextFields,
    ...chargedIn,
  }),
  output: z.object({ ...comparison.shape, disclaimer: z.string(), ...stampOut, ...chargedOut }),
  example: { texts: ["Hey guys, today we talk about bread.", "Your sourdough is dense because your kitchen is cold."] },
  run(input, call) {
    if (!input.texts === !input.sets) throw invalidField("texts", "send either texts, or sets with compare true.");
    const sets = Object.entries(input.sets ?? {});
    const count = input.texts?.length ?? sets.reduce((sum, [, lines]) => sum + lines.length, 0);
    if (input.sets && (sets.length < 2 || sets.length > 4)) throw invalidField("sets", "must have 2 to 4 names.");
    if (input.sets && !input.compare) throw invalidField("compare", "must be true when you send sets.");
    if (count > MAX_TEXTS) throw invalidField("sets", `may have at most ${MAX_TEXTS} lines in all.`);

    const { context, stamp } = scoringOf(call, input);
    const compared = input.texts
      ? compareLines(rank(input.texts, context, input.verbosity))
      : compareSets(sets.map(([setName, lines]) => [setName, rank(lines, context, input.verbosity)]));
    const reply = { ...compared, disclaimer: DISCLAIMER, ...stamp };
    return commitPaid(call, { cost: count * PRICE_PER_SCORED_TEXT, tags: input.tags, store: () => reply });
  },
});
