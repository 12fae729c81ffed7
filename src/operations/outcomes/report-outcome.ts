import * as z from "zod";
import { DAY } from "../../base/clock.ts";
import { invalidField } from "../../base/errors.ts";
import { identifyByUrl } from "../../engine/import/identify-post.ts";
import { openingMetric } from "../../engine/import/opening-metric.ts";
import { MAX_VIEWS } from "../../engine/import/post.ts";
import type { Platform } from "../../engine/vocabulary.ts";
import { requireHook } from "../../services/hooks/find-hook.ts";
import { commitOnce } from "../../services/idempotency.ts";
import { relearn } from "../../services/outcomes/learn.ts";
import {
  MAX_REPORTS_A_DAY,
  MAX_REPORTS_A_HOOK,
  recordReport,
  rewardReport,
} from "../../services/outcomes/record-report.ts";
import { NO_PROFILE } from "../../store/schema/outcomes.ts";
import { defineOperation } from "../define.ts";
import { id, idempotencyKey, KEY_REUSED, replayed, text, timeIn } from "../fields/basic.ts";
import { platform } from "../fields/brief.ts";
import { outcomeView, summaryView, viewHookOutcomes, viewOutcome } from "./outcome-view.ts";

const tally = z.int().min(0).max(MAX_VIEWS).optional();

export const reportOutcome = defineOperation({
  name: "report_outcome",
  title: "Report how a post did",
  description: `Records how one post of a stored hook did, so that get_insights and the personal score learn from it, and
    keeps the hook from expiring. Send only a url to mark the hook as posted, so that a later import finds it. A post
    counts once: a report with the same url or, without one, the same platform and day replaces its figures. For many
    posts, use import_outcomes. At most ${MAX_REPORTS_A_HOOK} reports a hook and ${MAX_REPORTS_A_DAY} a UTC day.`,
  route: "POST /v1/outcomes",
  access: "spend",
  effect: "adds",
  core: true,
  errors: {
    not_found: "an unknown, deleted or expired hook",
    conflict: "details.reason is duplicate (nothing has changed) or hook_limit",
    idempotency_conflict: KEY_REUSED,
    rate_limited: "details.reason daily_reports: the day's reports are used up",
  },
  input: z.strictObject({
    hook_id: id("The hook that was posted. Store a line of your own with save_hooks first."),
    views: tally.describe("Its views so far. Required unless url is given."),
    platform: platform
      .optional()
      .describe("Where it was posted (default: the known post's platform, else the hook's, else the link's)."),
    posted_at: timeIn.optional().describe("When it went out, as an ISO 8601 date or time."),
    url: text(1, 2000).optional().describe("The post's link."),
    likes: tally.describe("Its likes so far."),
    retention_pct: z.number().min(0).max(100).optional().describe("An opening metric, from 0 to 100."),
    retention_metric: text(1, 60)
      .optional()
      .describe("Which one: stayed_to_watch, three_second_rate, two_second_rate, skip_rate, or a name of your own."),
    idempotency_key: idempotencyKey,
  }),
  output: z.object({
    outcome: outcomeView,
    updated: z.boolean().describe("True if the post was known, and these figures replaced its earlier ones."),
    aggregate: summaryView,
    reward: z.int().describe("Credits granted: 1 for the first views of a smart or research hook that was paid for."),
    replayed,
  }),
  example: { hook_id: "hook_example", views: 12_400, url: "https://www.youtube.com/shorts/abcdefghijk" },
  async run(input, call) {
    const { views, likes, url, retention_pct: retentionPct } = input;
    const post = url === undefined ? undefined : identifyByUrl(url);
    if (url !== undefined && !post) throw invalidField("url", "must be a web address, starting with https://.");
    if (views === undefined && !post)
      throw invalidField("views", "is required, unless a url marks the hook as posted.");
    if (input.retention_metric && retentionPct === undefined)
      throw invalidField("retention_pct", "is required with retention_metric.");
    if ((input.posted_at ?? 0) < 0) throw invalidField("posted_at", "is before 1970. Leave it out if it is unknown.");
    if (views && (input.posted_at ?? 0) > call.clock.now() + DAY) {
      throw invalidField("posted_at", "is in the future, so the post cannot have views yet.");
    }

    const changed = new Set<Platform>();
    const reply = await commitOnce(call, "spend", (tx) => {
      const hook = requireHook(tx, call.accountId, input.hook_id);
      const { outcome, old } = recordReport(
        call,
        tx,
        hook,
        {
          hookId: hook.id,
          platform: input.platform ?? (hook.platform === "other" ? (post?.platform ?? "other") : hook.platform),
          key: post?.key,
          url: post?.url,
          postedAt: input.posted_at,
          views,
          likes,
          retentionPct,
          retentionMetric: retentionPct === undefined ? undefined : openingMetric(input.retention_metric),
        },
        input.platform !== undefined,
      );
      changed.add(outcome.platform).add(old?.platform ?? outcome.platform);
      return {
        outcome: viewOutcome(outcome),
        updated: old !== undefined,
        aggregate: viewHookOutcomes(tx, call.accountId, hook.id).outcome_summary,
        reward: views === undefined ? 0 : rewardReport(call, tx, hook),
      };
    });
    await relearn(call, call.accountId, [reply.outcome.profile_id ?? NO_PROFILE], changed);
    return reply;
  },
});
