import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Assessment, Platform } from "../../engine/vocabulary.ts";

export const HOOK_MODES = ["instant", "smart", "research", "remix", "saved", "imported"] as const;
export type HookMode = (typeof HOOK_MODES)[number];

/** What one call's hooks were written from, stored once. It goes with the last of them. */
export const hookSources = sqliteTable(
  "hook_sources",
  {
    id: integer().primaryKey(),
    accountId: text().notNull(),
    material: text({ mode: "json" })
      .$type<{ facts?: readonly string[]; script?: string; avoid?: readonly string[] }>()
      .notNull(),
  },
  (table) => [index("hook_sources_by_account").on(table.accountId)],
);

export const hooks = sqliteTable(
  "hooks",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    accountId: text().notNull(),
    profileId: text(),
    requestId: text().notNull(),
    text: text().notNull(),
    archetype: text().notNull(),
    overlay: text().notNull(),
    assessment: text({ mode: "json" }).$type<Assessment>().notNull(),
    scorerVersion: text().notNull(),
    personalized: integer({ mode: "boolean" }).notNull(),
    mode: text({ enum: HOOK_MODES }).notNull(),
    platform: text().$type<Platform>().notNull(),
    topic: text(),
    sourceId: integer(),
    parentHookId: text(),
    promptVersion: text(),
    /** The judge's one line, in `research`. */
    reason: text(),
    createdAt: integer().notNull(),
    /** Null keeps the hook: it has an outcome, or expiry was off. */
    expiresAt: integer(),
  },
  (table) => [
    index("hooks_by_account").on(table.accountId),
    index("hooks_by_request").on(table.requestId),
    index("hooks_by_topic").on(table.accountId, sql`lower(topic)`),
    index("hooks_by_source").on(table.sourceId).where(sql`${table.sourceId} is not null`),
    index("hooks_by_expiry").on(table.expiresAt).where(sql`${table.expiresAt} is not null`),
  ],
);
export type HookRow = typeof hooks.$inferSelect;
