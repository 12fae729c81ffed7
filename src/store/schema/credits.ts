import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { accounts } from "./accounts.ts";

export const MOVEMENT_KINDS = ["charge", "grant", "purchase", "reward"] as const;

/** Append-only, and free of users' text, so that it can outlive its account. */
export const ledger = sqliteTable(
  "ledger",
  {
    seq: integer().primaryKey(),
    accountId: text()
      .notNull()
      .references(() => accounts.id),
    /** Names the cause, so that no cause moves credits twice. */
    reference: text().notNull().unique(),
    kind: text({ enum: MOVEMENT_KINDS }).notNull(),
    operation: text().notNull(),
    keyPrefix: text(),
    requestId: text().notNull(),
    /** What was used, for usage and caps. */
    cost: integer().notNull(),
    /** How the balance moved: 0 for an unlimited account. */
    delta: integer().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [index("ledger_by_account").on(table.accountId), index("ledger_by_request").on(table.requestId)],
);

/** The ledger's charges summed by day, so that caps and totals never scan it. */
export const dailyUsage = sqliteTable(
  "daily_usage",
  {
    accountId: text().notNull(),
    keyPrefix: text().notNull(),
    day: integer().notNull(),
    operation: text().notNull(),
    calls: integer().notNull(),
    cost: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.keyPrefix, table.day, table.operation] })],
);

export const requestTags = sqliteTable(
  "request_tags",
  { accountId: text().notNull(), tag: text().notNull(), requestId: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.accountId, table.tag, table.requestId] }),
    index("request_tags_by_request").on(table.requestId),
  ],
);

/** Credits set aside for work under way. The row is also the work's lease, and its id names the attempt. */
export const holds = sqliteTable(
  "holds",
  {
    id: text().primaryKey(),
    accountId: text().notNull(),
    keyPrefix: text().notNull(),
    amount: integer().notNull(),
    jobId: text().unique(),
    expiresAt: integer().notNull(),
  },
  (table) => [index("holds_by_account").on(table.accountId)],
);

export const replays = sqliteTable(
  "replays",
  {
    accountId: text().notNull(),
    key: text().notNull(),
    inputHash: text().notNull(),
    /** Set while the first call runs. Deleting the hold frees the key with it. */
    holdId: text().references(() => holds.id, { onDelete: "cascade" }),
    /** Names hooks by id, never by text. */
    reply: text({ mode: "json" }).$type<object>(),
    /** The record is kept as long as this job. */
    jobId: text(),
    createdAt: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.accountId, table.key] }),
    index("replays_by_hold").on(table.holdId).where(sql`${table.holdId} is not null`),
    index("replays_by_job").on(table.jobId, table.createdAt),
  ],
);
