import * as z from "zod";
import { DISCLAIMER } from "../../engine/score/scale.ts";
import { commitPaid } from "../../services/credits/paid-work.ts";
import { PRICE_PER_SCORED_TEXT } from "../../services/credits/prices.ts";
import { defineOperation } from "../define.ts";
import { contextFields, hookText } from "../fields/brief.ts";
import { CHARGED_ERRORS, chargedIn, chargedOut } from "../fields/charged.ts";
import { stampOut } from "../fields/scored.ts";
import { rate, rating, scoringOf } from "./rating.ts";

export const scoreHook = defineOperation({
  name: "score_hook",
  title: "Score a hook",
  description: `Rates one English line from 0 to 100 on pull, specificity, clarity, freshness and fit, flags its faults
    and suggests changes. The same text and context always get the same score. It is validated on headline A/B tests,
    and is not a forecast of views. Nothing is stored: use save_hooks for that, and score_hooks_batch to compare lines.

    Branch on verdict (unrated has no score) and on flags. unsupported_claim means that a figure or story is not in the
    facts or script that you sent. verbosity full adds the words that helped and hurt.`,
  cost: "1 credit",
  route: "POST /v1/hooks/score",
  access: "spend",
  effect: "adds",
  core: true,
  errors: { ...CHARGED_ERRORS, not_found: "profile_id" },
  input: z.strictObject({ text: hookText.describe("The line to score."), ...contextFields, ...chargedIn }),
  output: z.object({ ...rating.shape, disclaimer: z.string(), ...stampOut, ...chargedOut }),
  example: { text: "Your sourdough is dense because your kitchen is cold.", platform: "tiktok" },
  run(input, call) {
    const { context, stamp } = scoringOf(call, input);
    const reply = { ...rate(input.text, context, input.verbosity), disclaimer: DISCLAIMER, ...stamp };
    return commitPaid(call, { cost: PRICE_PER_SCORED_TEXT, tags: input.tags, store: () => reply });
  },
});
