import { and, eq, inArray, notExists, type SQL } from "drizzle-orm";
import { hookSources, hooks } from "../../store/schema/hooks.ts";
import type { Tx } from "../../store/writer.ts";

/**
 * The one way that hooks go, by expiry or on request. Replies and job results name hooks by id, so their text goes
 * from those too. Returns how many were deleted.
 */
export function deleteHooks(tx: Tx, which: SQL | undefined, atMost: number): number {
  const chosen = tx.select({ seq: hooks.seq }).from(hooks).where(which).limit(atMost);
  const deleted = tx.delete(hooks).where(inArray(hooks.seq, chosen)).returning({ sourceId: hooks.sourceId }).all();
  const sourceIds = [...new Set(deleted.flatMap(({ sourceId }) => sourceId ?? []))];
  if (sourceIds.length > 0) {
    const stillUsed = tx.select({ seq: hooks.seq }).from(hooks).where(eq(hooks.sourceId, hookSources.id));
    tx.delete(hookSources)
      .where(and(inArray(hookSources.id, sourceIds), notExists(stillUsed)))
      .run();
  }
  return deleted.length;
}
