import { sql } from "drizzle-orm";
import { check, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

export const SCOPES = ["read", "spend", "admin"] as const;
export type Scope = (typeof SCOPES)[number];

/** One row, written by the first start. */
export const installation = sqliteTable("installation", {
  ownerAccountId: text().primaryKey(),
  adminKeyHash: text().notNull(),
});

export const accounts = sqliteTable(
  "accounts",
  {
    id: text().primaryKey(),
    name: text().notNull(),
    email: text(),
    balance: integer().notNull().default(0),
    unlimited: integer({ mode: "boolean" }).notNull(),
    createdAt: integer().notNull(),
    suspendedAt: integer(),
    deletedAt: integer(),
  },
  (table) => [check("balance_not_negative", sql`${table.balance} >= 0`)],
);

export const apiKeys = sqliteTable(
  "api_keys",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    accountId: text()
      .notNull()
      .references(() => accounts.id),
    hash: text().notNull().unique(),
    prefix: text().notNull(),
    name: text().notNull(),
    scopes: text({ mode: "json" }).$type<Scope[]>().notNull(),
    dailyCreditCap: integer(),
    createdAt: integer().notNull(),
    revokedAt: integer(),
  },
  (table) => [uniqueIndex("api_keys_by_prefix").on(table.accountId, table.prefix)],
);

/** Lets a signup be retried. The API key comes from the salt and the caller's idempotency key, which is not stored. */
export const signups = sqliteTable("signups", {
  retryHash: text().primaryKey(),
  inputHash: text().notNull(),
  salt: text().notNull(),
  accountId: text()
    .notNull()
    .references(() => accounts.id),
  createdAt: integer().notNull(),
});
