import { and, count, desc, eq, isNotNull } from "drizzle-orm";
import * as z from "zod";
import { PLATFORMS } from "../../engine/vocabulary.ts";
import { learn } from "../../services/outcomes/learn.ts";
import { findPersonalModel } from "../../services/outcomes/personal-models.ts";
import { published } from "../../services/outcomes/published.ts";
import { requireProfile } from "../../services/profiles/find-profile.ts";
import { NO_PROFILE, outcomes } from "../../store/schema/outcomes.ts";
import { defineOperation } from "../define.ts";
import { id } from "../fields/basic.ts";
import { platform } from "../fields/brief.ts";
import { studyView, viewStudy } from "./insights-view.ts";

export const getInsights = defineOperation({
  name: "get_insights",
  title: "See what has worked",
  description: `Says which archetypes, lengths and words have done better for this account, with sample sizes and intervals;
    its best and worst hooks; how well the score has ordered its posts; and whether a personal model now shapes its
    scores. Each post is measured against the account's typical post on that platform at that time. It covers one
    platform and one creator profile, and every outcome stored before the call. If enough_data is false, add
    posts_needed more with import_outcomes or report_outcome. These are patterns in past posts, not proven causes.`,
  route: "GET /v1/insights",
  access: "read",
  effect: "reads",
  core: true,
  errors: { not_found: "profile_id" },
  input: z.strictObject({
    platform: platform.optional().describe("Default: the one with the most posts."),
    profile_id: id("A creator profile. Without it, the posts that have no profile.").optional(),
  }),
  output: z.object({
    platform: z.enum(PLATFORMS).describe("The platform that this reply is about."),
    profile_id: z.string().nullable(),
    ...studyView.shape,
    platforms: z
      .array(z.object({ platform: z.enum(PLATFORMS), posts: z.int(), personalized: z.boolean() }))
      .describe("Every platform where this profile has posts with views, the largest first."),
  }),
  example: { platform: "youtube" },
  async run({ platform: asked, profile_id }, call) {
    const { accountId } = call;
    const { db } = call.store;
    if (profile_id) requireProfile(db, accountId, profile_id);
    const profileId = profile_id ?? NO_PROFILE;
    const own = and(eq(outcomes.accountId, accountId), eq(outcomes.profileId, profileId));
    const counts = db
      .select({ platform: outcomes.platform, posts: count() })
      .from(outcomes)
      .where(and(own, isNotNull(outcomes.views), published(db, accountId).outcomes))
      .groupBy(outcomes.platform)
      .orderBy(desc(count()), outcomes.platform)
      .all();
    const chosen = asked ?? counts[0]?.platform ?? "other";
    const study = await learn(call, { accountId, profileId, platform: chosen });
    return {
      platform: chosen,
      profile_id: profile_id ?? null,
      ...viewStudy(study),
      platforms: counts.map((row) => ({
        ...row,
        personalized: Boolean(findPersonalModel(db, accountId, profileId, row.platform)),
      })),
    };
  },
});
