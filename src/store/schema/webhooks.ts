import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const EVENT_TYPES = ["job.succeeded", "job.failed", "credits.low", "webhook.test"] as const;
export type EventType = (typeof EVENT_TYPES)[number];

export const DELIVERY_STATUSES = ["pending", "retrying", "delivered", "dead", "retired"] as const;

export const webhooks = sqliteTable("webhooks", {
  accountId: text().primaryKey(),
  url: text().notNull(),
  /** Readable, unlike an API key, because signing needs it. */
  secret: text().notNull(),
  createdAt: integer().notNull(),
  lastDeliveryAt: integer(),
  lastDeliveryStatus: text({ enum: DELIVERY_STATUSES }),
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
    attempts: integer().notNull().default(0),
    lastStatusCode: integer(),
    error: text(),
    createdAt: integer().notNull(),
    /** Set exactly while it is pending or retrying. During an attempt it is the end of the sender's lease. */
    nextAttemptAt: integer(),
    /** When it became delivered, dead or retired. */
    endedAt: integer(),
  },
  (table) => [
    index("deliveries_by_account").on(table.accountId),
    index("deliveries_by_account_status").on(table.accountId, table.status),
    index("deliveries_waiting").on(table.accountId, table.nextAttemptAt).where(sql`${table.nextAttemptAt} is not null`),
    index("deliveries_by_end").on(table.endedAt).where(sql`${table.endedAt} is not null`),
  ],
);
export type DeliveryRow = typeof deliveries.$inferSelect;
