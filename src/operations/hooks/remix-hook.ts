import * as z from "zod";
import { invalidField } from "../../base/errors.ts";
import { assess } from "../../engine/score/assess.ts";
import { PRICE_PER_REMIX_VARIANT } from "../../services/credits/prices.ts";
import { remix } from "../../services/generation/remix.ts";
import { contextOf, findHook, requireHook } from "../../services/hooks/find-hook.ts";
import { scoringFor } from "../../services/hooks/scoring.ts";
import { storeHooks } from "../../services/hooks/store-hooks.ts";
import { keptContext } from "../../services/profiles/kept-context.ts";
import { withProfile } from "../../services/profiles/with-profile.ts";
import { defineOperation } from "../define.ts";
import { id } from "../fields/basic.ts";
import { archetype, contextFields, hookText } from "../fields/brief.ts";
import { CHARGED_ERRORS, chargedIn, chargedOut } from "../fields/charged.ts";
import { flags, score, stampOut } from "../fields/scored.ts";
import { hooksOut, viewHooks } from "./hook-view.ts";

export const remixHook = defineOperation({
  name: "remix_hook",
  title: "Remix a hook",
  description: `Rewrites one line from other angles, keeping its subject, figures and meaning, and stores the variants,
    best first. Send text, or the hook_id of a stored hook, which brings its own topic, platform and facts. Compare each
    score with original.score: a remix is not always better. Where a line allows fewer honest variants than count, you
    get fewer and notes says why. It uses the operator's model if there is one, and the built-in English remixer if
    there is none or it fails. For new ideas on a topic use generate_hooks.`,
  cost: "1 credit for each variant returned",
  route: "POST /v1/hooks/remix",
  access: "spend",
  effect: "adds",
  reachesOut: true,
  core: true,
  errors: {
    ...CHARGED_ERRORS,
    model_unavailable: "the model failed, and the built-in remixer had no variant either",
    conflict: "the first call with this key is still running",
    not_found: "hook_id or profile_id",
  },
  input: z.strictObject({
    text: hookText.optional().describe("The line to remix."),
    hook_id: id("In place of text.").optional(),
    target_archetype: archetype.optional().describe("The angle that you want. See list_archetypes."),
    count: z.int().min(1).max(5).default(3).describe("Variants to write."),
    ...contextFields,
    ...chargedIn,
  }),
  output: z.object({
    ...hooksOut,
    original: z
      .object({ hook_id: z.string().optional(), text: z.string().optional(), score, flags: flags.optional() })
      .describe("The line as it was. In a replay, a hook that has since gone has only its hook_id."),
    notes: z.array(z.string()),
    ...stampOut,
    ...chargedOut,
  }),
  example: { text: "Your sourdough is dense because your kitchen is cold.", count: 3 },
  run({ text: sent, hook_id, target_archetype: targetArchetype, count, tags, verbosity, ...fields }, call) {
    const { db } = call.store;
    const parent = hook_id && !sent ? requireHook(db, call.accountId, hook_id) : undefined;
    const text = parent?.text ?? sent;
    if (!text || (sent && hook_id)) throw invalidField("text", "send either text or hook_id.");
    const inherited = parent && { ...contextOf(db, parent), profile_id: parent.profileId ?? undefined };
    const scoring = scoringFor(db, call.accountId, { ...inherited, ...withProfile(db, call.accountId, fields) });
    const before = assess(text, scoring.context);
    // A stored hook's words stay in its own row, so that they go when it does.
    const original = parent
      ? { hook_id: parent.id, score: before.score }
      : { text, score: before.score, flags: before.flags };
    return remix(call, { ...scoring, text, count, targetArchetype }, ({ notes, ...written }) => ({
      cost: written.hooks.length * PRICE_PER_REMIX_VARIANT,
      tags,
      store: (tx) => {
        const context = keptContext(tx, call.accountId, scoring.profileId, scoring.context);
        const set = { ...scoring, ...written, context, parentHookId: parent?.id };
        return {
          hook_ids: storeHooks(call, tx, call, { ...set, mode: "remix" }),
          verbosity,
          original,
          notes,
          ...scoring.stamp,
        };
      },
    }));
  },
  present({ hook_ids, verbosity, original, ...rest }, call) {
    const parent = original.hook_id ? findHook(call.store.db, call.accountId, original.hook_id) : undefined;
    const words = parent && { text: parent.text, flags: parent.assessment.flags };
    return { ...viewHooks(call, hook_ids, verbosity), original: { ...original, ...words }, ...rest };
  },
});
