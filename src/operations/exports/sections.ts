import { and, desc, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import type { Call } from "../../services/call.ts";
import { type UsageFilter, usageColumns, usageEvent } from "../../services/credits/usage-events.ts";
import { published } from "../../services/outcomes/published.ts";
import { ledger, requestTags } from "../../store/schema/credits.ts";
import { hooks } from "../../store/schema/hooks.ts";
import { jobs } from "../../store/schema/jobs.ts";
import { outcomes } from "../../store/schema/outcomes.ts";
import { profiles } from "../../store/schema/profiles.ts";
import { usageEventView } from "../credits/get-usage.ts";
import { timeOut } from "../fields/basic.ts";
import { jobRow, viewJobRow } from "../jobs/job-view.ts";
import { outcomeView, viewOutcome } from "../outcomes/outcome-view.ts";
import { profileView, viewProfile } from "../profiles/profile-view.ts";

export interface Section<View extends z.ZodObject = z.ZodObject> {
  table: SQLiteTable & { seq: SQLiteColumn; accountId: SQLiteColumn };
  view: View;
  /** The rows that `page` picks from the table and the filter lets through, newest first. */
  read(call: Call, page: SQL | undefined, filter: UsageFilter): Array<z.input<View>>;
}

function section<View extends z.ZodObject>(definition: Section<View>): Section<View> {
  return definition;
}

/** Asked of each row, where `tagged` would gather all of a tag's requests again for each page. */
function cameFrom(requestId: SQLiteColumn, { tag, key_prefix }: UsageFilter): SQL | undefined {
  return and(
    tag ? sql`exists (select 1 from ${requestTags} t where t.request_id = ${requestId} and t.tag = ${tag})` : undefined,
    key_prefix
      ? sql`exists (select 1 from ${ledger} l where l.request_id = ${requestId} and l.key_prefix = ${key_prefix})`
      : undefined,
  );
}

const events = section({
  table: ledger,
  view: usageEventView,
  read: ({ store: { db } }, page, filter) =>
    db
      .select(usageColumns)
      .from(ledger)
      .where(and(page, cameFrom(ledger.requestId, filter)))
      .orderBy(desc(ledger.seq))
      .all()
      .map(usageEvent),
});

const storedHooks = section({
  table: hooks,
  view: z.object({
    hook_id: z.string(),
    text: z.string(),
    overlay_text: z.string().nullable(),
    archetype: z.string(),
    score_total: z.number().nullable(),
    claim_type: z.string(),
    flags: z.array(z.string()).describe("Their codes."),
    mode: z.string(),
    platform: z.string(),
    topic: z.string().nullable(),
    profile_id: z.string().nullable(),
    parent_hook_id: z.string().nullable(),
    scorer_version: z.string(),
    request_id: z.string(),
    created_at: timeOut,
    expires_at: timeOut.nullable(),
  }),
  read: ({ store: { db }, accountId }, page, filter) =>
    db
      .select()
      .from(hooks)
      .where(and(page, published(db, accountId).hooks, cameFrom(hooks.requestId, filter)))
      .orderBy(desc(hooks.seq))
      .all()
      .map((row) => ({
        hook_id: row.id,
        text: row.text,
        overlay_text: row.overlay || null,
        archetype: row.archetype,
        score_total: row.assessment.score?.total ?? null,
        claim_type: row.assessment.claimType,
        flags: row.assessment.flags.map(({ code }) => code),
        mode: row.mode,
        platform: row.platform,
        topic: row.topic,
        profile_id: row.profileId,
        parent_hook_id: row.parentHookId,
        scorer_version: row.scorerVersion,
        request_id: row.requestId,
        created_at: formatTime(row.createdAt),
        expires_at: formatTime(row.expiresAt),
      })),
});

const posts = section({
  table: outcomes,
  view: outcomeView.extend({ text: z.string() }),
  read({ store: { db }, accountId }, page, filter) {
    const visible = published(db, accountId);
    return db
      .select({ ...getTableColumns(outcomes), text: hooks.text })
      .from(outcomes)
      .innerJoin(hooks, eq(hooks.id, outcomes.hookId))
      .where(and(page, cameFrom(hooks.requestId, filter)))
      .orderBy(desc(outcomes.seq))
      .all()
      .flatMap((row) => {
        const outcome = visible.outcome(row);
        return outcome ? { ...viewOutcome(outcome), text: row.text } : [];
      });
  },
});

const { result: _, ...jobColumns } = getTableColumns(jobs);

const jobRows = section({
  table: jobs,
  view: jobRow.extend({ request_id: z.string(), key_prefix: z.string(), error_code: z.string().nullable() }),
  read: ({ store: { db } }, page, { tag, key_prefix }) =>
    db
      .select(jobColumns)
      .from(jobs)
      .where(and(page, cameFrom(jobs.requestId, { tag }), key_prefix ? eq(jobs.keyPrefix, key_prefix) : undefined))
      .orderBy(desc(jobs.seq))
      .all()
      .map((job) => ({
        ...viewJobRow(job),
        request_id: job.requestId,
        key_prefix: job.keyPrefix,
        error_code: job.error?.code ?? null,
      })),
});

const creatorProfiles = section({
  table: profiles,
  view: profileView,
  read: (call, page) =>
    call.store.db
      .select({ profile_id: profiles.id })
      .from(profiles)
      .where(page)
      .orderBy(desc(profiles.seq))
      .all()
      .map((profile) => viewProfile(call, profile)),
});

export const SECTIONS = {
  events,
  hooks: storedHooks,
  outcomes: posts,
  jobs: jobRows,
  creator_profiles: creatorProfiles,
};
export type SectionName = keyof typeof SECTIONS;
export const SECTION_NAMES = Object.keys(SECTIONS) as SectionName[];
