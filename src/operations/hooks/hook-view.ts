import * as z from "zod";
import { spokenSeconds } from "../../engine/check/spoken-seconds.ts";
import { attribute, suggest } from "../../engine/score/explain.ts";
import { CLAIM_TYPES, type ScoreContext } from "../../engine/vocabulary.ts";
import type { Call } from "../../services/call.ts";
import type { Verbosity } from "../../services/generation/plan.ts";
import { contextOf, findHook } from "../../services/hooks/find-hook.ts";
import type { HookRow } from "../../store/schema/hooks.ts";
import { attribution, confidence, flags, score, verdict } from "../fields/scored.ts";

export const hookView = z.object({
  hook_id: z.string(),
  text: z.string(),
  archetype: z.string(),
  score,
  flags,
  claim_type: z.enum(CLAIM_TYPES).optional().describe("unverified: check it before posting."),
  contains_placeholder: z.boolean().optional(),
  overlay_text: z.string().optional().describe("A 2-7 word on-screen version."),
  spoken_seconds: z.number().optional(),
  verdict: verdict.optional(),
  confidence: confidence.optional(),
  suggestions: z.array(z.string()).optional(),
  attribution,
  reason: z.string().optional().describe("At full, in research: the judge's reason."),
});
export type HookView = z.output<typeof hookView>;

export const hooksOut = {
  hooks: z.array(hookView),
  removed_hook_ids: z
    .array(z.string())
    .optional()
    .describe("Hooks of this reply that have since expired or been deleted."),
};

export function viewHook(row: HookRow, verbosity: Verbosity, context: () => ScoreContext): HookView {
  const { text, assessment } = row;
  const compact = { hook_id: row.id, text, archetype: row.archetype, score: assessment.score, flags: assessment.flags };
  if (verbosity === "compact") return compact;
  const standard = {
    ...compact,
    claim_type: assessment.claimType,
    contains_placeholder: assessment.flags.some(({ code }) => code === "placeholder"),
    overlay_text: row.overlay,
    spoken_seconds: spokenSeconds(text),
    verdict: assessment.verdict,
  };
  if (verbosity === "standard") return standard;
  return {
    ...standard,
    confidence: assessment.confidence,
    suggestions: suggest(text, context(), assessment),
    attribution: assessment.score && attribute(text, context()),
    reason: row.reason ?? undefined,
  };
}

/** Shows the hooks that one call stored from one context, as they are now. */
export function viewHooks(
  { store: { db }, accountId }: Call,
  ids: readonly string[],
  verbosity: Verbosity = "standard",
): { hooks: HookView[]; removed_hook_ids?: string[] } {
  const hooks: HookView[] = [];
  const removed: string[] = [];
  let context: ScoreContext | undefined;
  for (const id of ids) {
    const row = findHook(db, accountId, id);
    if (row) hooks.push(viewHook(row, verbosity, () => (context ??= contextOf(db, row))));
    else removed.push(id);
  }
  return removed.length > 0 ? { hooks, removed_hook_ids: removed } : { hooks };
}
