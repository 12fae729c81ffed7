import { and, desc, eq, gte } from "drizzle-orm";
import * as z from "zod";
import { findHook } from "../../services/hooks/find-hook.ts";
import { published } from "../../services/outcomes/published.ts";
import { outcomes } from "../../store/schema/outcomes.ts";
import { defineOperation } from "../define.ts";
import { id, timeIn } from "../fields/basic.ts";
import { platform } from "../fields/brief.ts";
import { countRows, pageIn, pageOut } from "../fields/paging.ts";
import { outcomeView, viewOutcome } from "./outcome-view.ts";

export const listOutcomes = defineOperation({
  name: "list_outcomes",
  title: "List posts and their figures",
  description: `Lists the account's posts at their latest figures, each with its hook's text, the most recently recorded
    first. Filters combine. Use it to check an import or to find an outcome_id or import_id for delete_outcomes. To see
    what has worked, use get_insights.`,
  route: "GET /v1/outcomes",
  access: "read",
  effect: "reads",
  input: z.strictObject({
    hook_id: id("Only this hook's posts.").optional(),
    platform: platform.optional().describe("Only posts on this platform."),
    since: timeIn.optional().describe("Only posts whose figures were recorded at or after this ISO 8601 date or time."),
    profile_id: id("Only posts of this creator profile.").optional(),
    ...pageIn,
  }),
  output: z.object({
    outcomes: z.array(
      outcomeView.extend({ text: z.string(), archetype: z.string(), score_total: z.number().nullable() }),
    ),
    ...pageOut,
  }),
  example: { platform: "youtube", limit: 20 },
  run({ limit, offset, ...filter }, { store: { db }, accountId }) {
    const visible = published(db, accountId);
    const where = and(
      eq(outcomes.accountId, accountId),
      visible.outcomes,
      filter.hook_id ? eq(outcomes.hookId, filter.hook_id) : undefined,
      filter.platform && eq(outcomes.platform, filter.platform),
      filter.since ? gte(outcomes.updatedAt, filter.since) : undefined,
      filter.profile_id ? eq(outcomes.profileId, filter.profile_id) : undefined,
    );
    const rows = db.select().from(outcomes).where(where).orderBy(desc(outcomes.seq)).limit(limit).offset(offset).all();
    return {
      outcomes: rows.flatMap((row) => {
        const outcome = visible.outcome(row);
        const hook = outcome && findHook(db, accountId, outcome.hookId);
        if (!hook) return [];
        return {
          ...viewOutcome(outcome),
          text: hook.text,
          archetype: hook.archetype,
          score_total: hook.assessment.score?.total ?? null,
        };
      }),
      limit,
      offset,
      total: countRows(db, outcomes, where),
    };
  },
});
