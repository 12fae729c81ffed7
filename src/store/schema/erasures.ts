import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Deleted accounts whose content may not all be gone yet, so that erasing goes on after a restart. */
export const erasures = sqliteTable("erasures", {
  accountId: text().primaryKey(),
  createdAt: integer().notNull(),
});
