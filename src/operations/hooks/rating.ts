import * as z from "zod";
import { assess } from "../../engine/score/assess.ts";
import { attribute, suggest } from "../../engine/score/explain.ts";
import { CLAIM_TYPES, type ScoreContext } from "../../engine/vocabulary.ts";
import type { Call } from "../../services/call.ts";
import type { Verbosity } from "../../services/generation/plan.ts";
import { type ContextFields, type Scoring, scoringFor } from "../../services/hooks/scoring.ts";
import { withProfile } from "../../services/profiles/with-profile.ts";
import { attribution, confidence, flags, score, verdict } from "../fields/scored.ts";

export const rating = z.object({
  score,
  verdict,
  flags,
  claim_type: z.enum(CLAIM_TYPES),
  suggestions: z.array(z.string()).optional().describe("How to improve this line. Left out at compact."),
  confidence,
  attribution,
});

export function scoringOf({ store: { db }, accountId }: Call, fields: ContextFields): Scoring {
  return scoringFor(db, accountId, withProfile(db, accountId, fields));
}

export function rate(text: string, context: ScoreContext, verbosity: Verbosity = "standard"): z.output<typeof rating> {
  const assessment = assess(text, context);
  return {
    score: assessment.score,
    verdict: assessment.verdict,
    flags: assessment.flags,
    claim_type: assessment.claimType,
    suggestions: verbosity === "compact" ? undefined : suggest(text, context, assessment),
    confidence: assessment.confidence,
    attribution: verbosity === "full" && assessment.score ? attribute(text, context) : undefined,
  };
}
