import { sql } from "drizzle-orm";
import { index, integer, primaryKey, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { PersonalWeights, Platform } from "../../engine/vocabulary.ts";
import { hooks } from "./hooks.ts";

/** Stands for no creator profile, because a unique index lets nulls repeat. */
export const NO_PROFILE = "";

/** All that a later report or import may change about a post. */
export interface Figures {
  hookId: string;
  platform: Platform;
  postKey: string | null;
  url: string | null;
  postedAt: number | null;
  views: number | null;
  likes: number | null;
  retentionPct: number | null;
  retentionMetric: string | null;
  updatedAt: number;
}

/** One row a post, at its latest figures. */
export const outcomes = sqliteTable(
  "outcomes",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    accountId: text().notNull(),
    profileId: text().notNull(),
    hookId: text()
      .notNull()
      .references(() => hooks.id, { onDelete: "cascade" }),
    platform: text().$type<Platform>().notNull(),
    /** From its link or id or, failing those, from its row in a sheet. */
    postKey: text(),
    url: text(),
    postedAt: integer(),
    /** Null for a post that is only marked as posted. */
    views: integer(),
    likes: integer(),
    retentionPct: real(),
    retentionMetric: text(),
    /** How often report_outcome has written it. */
    reports: integer().notNull(),
    /** The import that made it. */
    importId: text(),
    /** The import that changed it last, and what it held until then. */
    changedBy: text(),
    before: text({ mode: "json" }).$type<Figures>(),
    /** When it went out or, where that is unknown, when it was recorded. */
    datedAt: integer().notNull(),
    createdAt: integer().notNull(),
    updatedAt: integer().notNull(),
  },
  (table) => [
    index("outcomes_by_account").on(table.accountId),
    index("outcomes_by_hook").on(table.hookId),
    uniqueIndex("outcomes_by_post").on(table.accountId, table.profileId, table.postKey),
    index("outcomes_by_date")
      .on(table.accountId, table.profileId, table.platform, table.datedAt)
      .where(sql`${table.views} is not null`),
    index("outcomes_by_import").on(table.importId).where(sql`${table.importId} is not null`),
    index("outcomes_by_change").on(table.changedBy).where(sql`${table.changedBy} is not null`),
  ],
);
export type OutcomeRow = typeof outcomes.$inferSelect;

/** What an import has written counts only while it is `published`, so one update shows or hides all of it. */
export const imports = sqliteTable(
  "imports",
  {
    id: text().primaryKey(),
    accountId: text().notNull(),
    /** The hooks that it made carry this. */
    requestId: text().notNull(),
    /** The profiles whose posts it holds. */
    profileIds: text({ mode: "json" }).$type<string[]>().notNull(),
    status: text({ enum: ["staging", "published", "discarded"] }).notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [index("imports_by_account").on(table.accountId, table.status)],
);
export type ImportRow = typeof imports.$inferSelect;

/** Each account's reports on the last day that it made any. */
export const dailyReports = sqliteTable("daily_reports", {
  accountId: text().primaryKey(),
  day: integer().notNull(),
  reports: integer().notNull(),
});

/** A row exists only while its model is on. */
export const personalModels = sqliteTable(
  "personal_models",
  {
    accountId: text().notNull(),
    profileId: text().notNull(),
    platform: text().$type<Platform>().notNull(),
    weights: text({ mode: "json" }).$type<PersonalWeights>().notNull(),
    bestHookIds: text({ mode: "json" }).$type<string[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.profileId, table.platform] })],
);
