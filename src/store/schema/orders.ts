import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { accounts } from "./accounts.ts";

/** An order only moves forward through these, so events may come in any order. */
export const ORDER_STATES = ["open", "expired", "processing", "failed", "paid"] as const;
export type OrderState = (typeof ORDER_STATES)[number];

/** One row a Stripe checkout. Free of users' text, so that it can outlive its account as the ledger does. */
export const orders = sqliteTable(
  "orders",
  {
    id: text().primaryKey(),
    checkoutId: text().notNull().unique(),
    accountId: text()
      .notNull()
      .references(() => accounts.id),
    keyPrefix: text().notNull(),
    requestId: text().notNull(),
    credits: integer().notNull(),
    usdCents: integer().notNull(),
    state: text({ enum: ORDER_STATES }).notNull(),
    createdAt: integer().notNull(),
    expiresAt: integer().notNull(),
  },
  (table) => [index("orders_unpaid").on(table.createdAt).where(sql`${table.state} <> 'paid'`)],
);
