import { count, type SQL } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import type { Db } from "../../store/store.ts";

export const pageIn = {
  limit: z.int().min(1).max(200).default(50).describe("Rows to return."),
  offset: z.int().min(0).max(1e9).default(0).describe("Rows to skip."),
};

export const pageOut = {
  limit: z.int().describe("Over MCP it is lowered where the page would be too large."),
  offset: z.int(),
  total: z.int().describe("All the rows that match, on every page."),
};

export function countRows(db: Db, table: SQLiteTable, where: SQL | undefined): number {
  return db.select({ rows: count() }).from(table).where(where).get()?.rows ?? 0;
}
