import * as z from "zod";
import { assess } from "../../engine/score/assess.ts";
import { classifyArchetype } from "../../engine/write/classify-archetype.ts";
import { commitPaid } from "../../services/credits/paid-work.ts";
import { PRICE_PER_SCORED_TEXT } from "../../services/credits/prices.ts";
import { storeHooks } from "../../services/hooks/store-hooks.ts";
import { defineOperation } from "../define.ts";
import { contextFields, hookText } from "../fields/brief.ts";
import { CHARGED_ERRORS, chargedIn, chargedOut } from "../fields/charged.ts";
import { stampOut } from "../fields/scored.ts";
import { hooksOut, viewHooks } from "./hook-view.ts";
import { scoringOf } from "./rating.ts";

export const saveHooks = defineOperation({
  name: "save_hooks",
  title: "Save your own hooks",
  description: `Scores, checks and stores lines that you or a person wrote, and returns them in your order, each with a
    hook_id for report_outcome and remix_hook. Every line is kept as it is, so read its flags before posting. Lines in
    other languages are stored without a score. To score without storing, use score_hooks_batch.`,
  cost: "1 credit a line",
  route: "POST /v1/hooks",
  access: "spend",
  effect: "adds",
  core: true,
  errors: { ...CHARGED_ERRORS, not_found: "profile_id" },
  input: z.strictObject({
    texts: z.array(hookText).min(1).max(25).describe("The lines to keep."),
    ...contextFields,
    ...chargedIn,
  }),
  output: z.object({ ...hooksOut, ...stampOut, ...chargedOut }),
  example: { texts: ["Your sourdough is dense because your kitchen is cold."], topic: "sourdough" },
  async run({ texts, tags, verbosity, ...fields }, call) {
    const scoring = scoringOf(call, fields);
    const overlays = await call.writer("overlay", scoring.context, texts);
    const hooks = texts.map((text, at) => ({
      text,
      archetype: classifyArchetype(text),
      overlay: overlays[at] ?? "",
      ...assess(text, scoring.context),
    }));
    return commitPaid(call, {
      cost: hooks.length * PRICE_PER_SCORED_TEXT,
      tags,
      store: (tx) => ({
        hook_ids: storeHooks(call, tx, call, { ...scoring, hooks, mode: "saved" }),
        verbosity,
        ...scoring.stamp,
      }),
    });
  },
  present: ({ hook_ids, verbosity, ...rest }, call) => ({ ...viewHooks(call, hook_ids, verbosity), ...rest }),
});
