import { and, desc, eq, lte, sql } from "drizzle-orm";
import type { Settings } from "../../base/settings.ts";
import { placeholders, prepared } from "../../store/prepared.ts";
import { waits } from "../../store/schema/waits.ts";
import type { Db } from "../../store/store.ts";
import type { Tx } from "../../store/writer.ts";
import type { WritingMode } from "../credits/prices.ts";

export const WAITS_KEPT = 100;

const ofWriter = eq(waits.writer, sql.placeholder("writer"));
const insertWait = prepared((db) => db.insert(waits).values(placeholders("writer", "ms")));
const deleteOlder = prepared((db) => {
  const firstTooOld = db.select({ seq: waits.seq }).from(waits).where(ofWriter).orderBy(desc(waits.seq));
  return db.delete(waits).where(and(ofWriter, lte(waits.seq, firstTooOld.limit(1).offset(WAITS_KEPT))));
});

function writerOf(settings: Settings, mode: WritingMode): string {
  return mode === "instant" ? mode : `${mode} ${settings.LLM_MODEL}`;
}

export function recordWait(tx: Tx, settings: Settings, mode: WritingMode, ms: number): void {
  const writer = writerOf(settings, mode);
  insertWait(tx).run({ writer, ms });
  deleteOlder(tx).run({ writer });
}

/** In milliseconds, shortest first. */
export function recentWaits(db: Db, settings: Settings, mode: WritingMode): number[] {
  const rows = db
    .select()
    .from(waits)
    .where(eq(waits.writer, writerOf(settings, mode)))
    .orderBy(waits.ms)
    .all();
  return rows.map(({ ms }) => ms);
}
