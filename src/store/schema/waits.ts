import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** How long the latest briefs took to write, for get_estimates. */
export const waits = sqliteTable(
  "waits",
  {
    seq: integer().primaryKey(),
    /** The mode and, for a model mode, the model: another model's waits say nothing of this one's. */
    writer: text().notNull(),
    ms: integer().notNull(),
  },
  (table) => [index("waits_by_writer").on(table.writer)],
);
