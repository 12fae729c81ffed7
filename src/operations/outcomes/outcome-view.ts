import { and, avg, count, eq, max } from "drizzle-orm";
import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import { PLATFORMS } from "../../engine/vocabulary.ts";
import { MAX_OUTCOMES_SHOWN, newestOutcomesOf } from "../../services/outcomes/find-outcomes.ts";
import { published } from "../../services/outcomes/published.ts";
import type { OutcomeDraft } from "../../services/outcomes/write-outcome.ts";
import { outcomes } from "../../store/schema/outcomes.ts";
import type { Db } from "../../store/store.ts";
import { timeOut } from "../fields/basic.ts";

export const outcomeView = z.object({
  outcome_id: z.string(),
  hook_id: z.string(),
  profile_id: z.string().nullable(),
  platform: z.enum(PLATFORMS),
  views: z.int().nullable().describe("Null while the post is only marked as posted."),
  likes: z.int().nullable(),
  retention_pct: z.number().nullable(),
  retention_metric: z.string().nullable(),
  posted_at: timeOut.nullable(),
  url: z.string().nullable(),
  import_id: z.string().nullable().describe("The import that made it. Null if it was reported."),
  created_at: timeOut,
  updated_at: timeOut,
});

export const summaryView = z.object({
  count: z.int().describe("The hook's posts. Each counts once."),
  max_views: z.int().nullable(),
  avg_views: z.number().nullable(),
});

export const hookOutcomesOut = {
  outcomes: z.array(outcomeView).describe(`Its posts, newest first: at most ${MAX_OUTCOMES_SHOWN}.`),
  outcome_summary: summaryView,
};

export function viewOutcome(row: OutcomeDraft): z.infer<typeof outcomeView> {
  return {
    outcome_id: row.id,
    hook_id: row.hookId,
    profile_id: row.profileId || null,
    platform: row.platform,
    views: row.views,
    likes: row.likes,
    retention_pct: row.retentionPct,
    retention_metric: row.retentionMetric,
    posted_at: formatTime(row.postedAt),
    url: row.url,
    import_id: row.importId,
    created_at: formatTime(row.createdAt),
    updated_at: formatTime(row.updatedAt),
  };
}

export function viewHookOutcomes(
  db: Db,
  accountId: string,
  hookId: string,
): z.infer<z.ZodObject<typeof hookOutcomesOut>> {
  const visible = published(db, accountId);
  const rows = newestOutcomesOf(db, hookId);
  const shown = rows.flatMap((row) => visible.outcome(row) ?? []).filter((row) => row.hookId === hookId);
  const views = shown.flatMap((row) => row.views ?? []);
  const all =
    rows.length < MAX_OUTCOMES_SHOWN
      ? { count: shown.length, most: Math.max(...views), mean: views.reduce((a, b) => a + b, 0) / views.length }
      : db
          .select({ count: count(), most: max(outcomes.views), mean: avg(outcomes.views).mapWith(Number) })
          .from(outcomes)
          .where(and(eq(outcomes.hookId, hookId), visible.outcomes))
          .get();
  const known = (value: number | null | undefined): number | null =>
    Number.isFinite(value) ? Math.round(Number(value) * 10) / 10 : null;
  return {
    outcomes: shown.map(viewOutcome),
    outcome_summary: { count: all?.count ?? 0, max_views: known(all?.most), avg_views: known(all?.mean) },
  };
}
