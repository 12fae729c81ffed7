import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

export interface Voice {
  display_name: string;
  creator?: string;
  audience?: string;
  stance?: string;
  style?: string;
  facts?: string[];
  avoid?: string[];
  examples?: string[];
}

export const profiles = sqliteTable(
  "profiles",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    accountId: text().notNull(),
    version: integer().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [index("profiles_by_account").on(table.accountId)],
);

export const profileVersions = sqliteTable(
  "profile_versions",
  {
    profileId: text()
      .notNull()
      .references(() => profiles.id, { onDelete: "cascade" }),
    version: integer().notNull(),
    voice: text({ mode: "json" }).$type<Voice>().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.profileId, table.version] })],
);
