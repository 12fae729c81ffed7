import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const EVENT_TYPES = ["job.succeeded", "job.failed", "credits.low", "webhook.test"] as const;
export type EventType = (typeof EVENT_TYPES)[number];

export const DELIVERY_STATUSES = ["pending", "retrying", "delivered", "dead", "retired"] as const;

export const webhooks = sqliteTable("webhooks", {
  accountId: text().primaryKey(),
  url: text().notNull(),
  secret: text().notNull(),
  createdAt: integer().notNull(),
});

export const deliveries = sqliteTable(
  "deliveries",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    accountId: text().notNull(),
    eventType: text({ enum: EVENT_TYPES }).notNull(),
    body: text().notNull(),
    status: text({ enum: DELIVERY_STATUSES }).notNull(),
    createdAt: integer().notNull(),
    nextAttemptAt: integer(),
  },
  (table) => [index("deliveries_by_account").on(table.accountId)],
);
