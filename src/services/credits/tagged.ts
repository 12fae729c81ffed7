import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { requestTags } from "../../store/schema/credits.ts";
import type { Db } from "../../store/store.ts";

/** The condition that a row's request carried `tag`; none if there is no tag. */
export function tagged(db: Db, requestId: SQLiteColumn, accountId: string, tag: string | undefined): SQL | undefined {
  if (tag === undefined) return undefined;
  const requests = db
    .select({ requestId: requestTags.requestId })
    .from(requestTags)
    .where(and(eq(requestTags.accountId, accountId), eq(requestTags.tag, tag)));
  return inArray(requestId, requests);
}
