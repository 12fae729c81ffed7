import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import { lazy } from "../../base/lazy.ts";
import { assess } from "../../engine/score/assess.ts";
import { SCORER_VERSION } from "../../engine/score/scale.ts";
import { PLATFORMS } from "../../engine/vocabulary.ts";
import { contextOf, requireHook } from "../../services/hooks/find-hook.ts";
import { HOOK_MODES } from "../../store/schema/hooks.ts";
import { defineOperation } from "../define.ts";
import { id, timeOut } from "../fields/basic.ts";
import { contextFields, verbosity } from "../fields/brief.ts";
import { stampOut } from "../fields/scored.ts";
import { hookOutcomesOut, viewHookOutcomes } from "../outcomes/outcome-view.ts";
import { hookView, viewHook } from "./hook-view.ts";

export const getHook = defineOperation({
  name: "get_hook",
  title: "Look at a hook",
  description: `Gives one stored hook with the score that it had when it was made, where it came from, when it expires
    and how its posts did. Use list_hooks to find a hook_id. A hook with an outcome never expires.`,
  route: "GET /v1/hooks/{hook_id}",
  access: "read",
  effect: "reads",
  core: true,
  errors: { not_found: "an unknown, deleted or expired hook" },
  input: z.strictObject({
    hook_id: id("From any tool that returns hooks."),
    verbosity,
    personalize: contextFields.personalize,
  }),
  output: hookView.extend({
    mode: z.enum(HOOK_MODES),
    platform: z.enum(PLATFORMS),
    topic: z.string().nullable(),
    profile_id: z.string().nullable(),
    parent_hook_id: z.string().nullable().describe("The stored hook that this one remixes."),
    score_total: z.number().nullable(),
    ...stampOut,
    prompt_version: z.string().nullable().describe("Null unless a model wrote it."),
    request_id: z.string(),
    created_at: timeOut,
    expires_at: timeOut.nullable(),
    ...hookOutcomesOut,
  }),
  example: { hook_id: "hook_example" },
  async run({ hook_id, verbosity: asked = "standard", personalize }, { store: { db }, writer, accountId }) {
    const row = requireHook(db, accountId, hook_id);
    const context = lazy(() => contextOf(db, row));
    if (personalize === false && row.personalized) {
      const { score, verdict } = assess(row.text, context());
      Object.assign(row, {
        assessment: { ...row.assessment, score, verdict },
        scorerVersion: SCORER_VERSION,
        personalized: false,
      });
    }
    // An imported hook is stored without one.
    if (!row.overlay) [row.overlay = ""] = await writer("overlay", { platform: row.platform }, [row.text]);
    return {
      ...viewHook(row, asked, context),
      mode: row.mode,
      platform: row.platform,
      topic: row.topic,
      profile_id: row.profileId,
      parent_hook_id: row.parentHookId,
      score_total: row.assessment.score?.total ?? null,
      scorer_version: row.scorerVersion,
      personalized: row.personalized,
      prompt_version: row.promptVersion,
      request_id: row.requestId,
      created_at: formatTime(row.createdAt),
      expires_at: formatTime(row.expiresAt),
      ...viewHookOutcomes(db, accountId, row.id),
    };
  },
});
