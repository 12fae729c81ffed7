import { and, desc, eq, gte, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import { PLATFORMS, VERDICTS } from "../../engine/vocabulary.ts";
import { tagged } from "../../services/credits/tagged.ts";
import { hasNoOutcome, published } from "../../services/outcomes/published.ts";
import { HOOK_MODES, hooks } from "../../store/schema/hooks.ts";
import { defineOperation } from "../define.ts";
import { enumWithAliases, id, text, timeIn, timeOut } from "../fields/basic.ts";
import { MODE_ALIASES, platform } from "../fields/brief.ts";
import { tag } from "../fields/charged.ts";
import { countRows, pageIn, pageOut } from "../fields/paging.ts";
import { viewHookOutcomes } from "../outcomes/outcome-view.ts";

/** Ignores case in any alphabet, where SQLite's own LIKE and lower() know only ASCII. */
function contains(column: SQLiteColumn, part: string): SQL {
  const letters = [...part].map((letter) => {
    const forms = [letter, letter.toLowerCase(), letter.toUpperCase()].filter((form) => [...form].length === 1);
    return letter === "^" ? letter : `[${[...new Set(forms)].join("")}]`;
  });
  return sql`${column} glob ${`*${letters.join("")}*`}`;
}

export const listHooks = defineOperation({
  name: "list_hooks",
  title: "List stored hooks",
  description: `Lists the account's stored hooks, newest first. Filters combine. Use it to find a hook_id, or to get back
    the hooks of a call whose reply you lost, by its request_id or tag. get_hook has a hook's details.`,
  route: "GET /v1/hooks",
  access: "read",
  effect: "reads",
  core: true,
  input: z.strictObject({
    tag: tag.optional().describe("Only hooks from calls with this tag."),
    mode: enumWithAliases(HOOK_MODES, MODE_ALIASES).optional().describe("Only hooks made this way."),
    platform: platform.optional().describe("Only hooks made for this platform."),
    topic: text(1, 200).optional().describe("Only hooks whose topic contains this."),
    text: text(1, 300).optional().describe("Only hooks whose text contains this."),
    since: timeIn.optional().describe("Only hooks made at or after this ISO 8601 date or time."),
    request_id: id("Only hooks from this call.").optional(),
    profile_id: id("Only hooks of this creator profile.").optional(),
    unreported: z.boolean().optional().describe("true: only hooks with no outcome yet. false: all, as without it."),
    ...pageIn,
  }),
  output: z.object({
    hooks: z.array(
      z.object({
        hook_id: z.string(),
        text: z.string(),
        archetype: z.string(),
        mode: z.enum(HOOK_MODES),
        platform: z.enum(PLATFORMS),
        topic: z.string().nullable(),
        score_total: z.number().nullable(),
        verdict: z.enum(VERDICTS),
        max_views: z.int().nullable().describe("Of its best post. Null without one."),
        parent_hook_id: z.string().nullable(),
        created_at: timeOut,
        expires_at: timeOut.nullable(),
        request_id: z.string(),
      }),
    ),
    ...pageOut,
  }),
  example: { topic: "sourdough", limit: 20 },
  run({ limit, offset, ...filter }, { store: { db }, accountId }) {
    const visible = published(db, accountId);
    const where = and(
      eq(hooks.accountId, accountId),
      visible.hooks,
      filter.unreported ? hasNoOutcome(db, visible.outcomes) : undefined,
      tagged(db, hooks.requestId, accountId, filter.tag),
      filter.mode && eq(hooks.mode, filter.mode),
      filter.platform && eq(hooks.platform, filter.platform),
      filter.topic ? contains(hooks.topic, filter.topic) : undefined,
      filter.text ? contains(hooks.text, filter.text) : undefined,
      filter.since ? gte(hooks.createdAt, filter.since) : undefined,
      filter.request_id ? eq(hooks.requestId, filter.request_id) : undefined,
      filter.profile_id ? eq(hooks.profileId, filter.profile_id) : undefined,
    );
    const rows = db.select().from(hooks).where(where).orderBy(desc(hooks.seq)).limit(limit).offset(offset).all();
    return {
      hooks: rows.map((row) => ({
        hook_id: row.id,
        text: row.text,
        archetype: row.archetype,
        mode: row.mode,
        platform: row.platform,
        topic: row.topic,
        score_total: row.assessment.score?.total ?? null,
        verdict: row.assessment.verdict,
        // Only a hook that is kept can have an outcome.
        max_views: row.expiresAt === null ? viewHookOutcomes(db, accountId, row.id).outcome_summary.max_views : null,
        parent_hook_id: row.parentHookId,
        created_at: formatTime(row.createdAt),
        expires_at: formatTime(row.expiresAt),
        request_id: row.requestId,
      })),
      limit,
      offset,
      total: countRows(db, hooks, where),
    };
  },
});
