import { setImmediate as nextTurn } from "node:timers/promises";
import { and, between, desc, eq, lt } from "drizzle-orm";
import type { Call } from "../../services/call.ts";
import type { UsageFilter } from "../../services/credits/usage-events.ts";
import { SECTIONS, type Section, type SectionName } from "./sections.ts";

/** Read and written out in about a millisecond. */
const PAGE_ROWS = 100;

/**
 * A section's rows, newest first, with other requests let in between pages. A page is a fixed number of the account's
 * rows before the filter, so a filter that matches little cannot make one slow.
 */
export async function* pagesOf(call: Call, name: SectionName, filter: UsageFilter): AsyncGenerator<object[]> {
  const { table, read }: Section = SECTIONS[name];
  const own = eq(table.accountId, call.accountId);
  for (let before = Number.MAX_SAFE_INTEGER; ; await nextTurn()) {
    const seqs = call.store.db
      .select({ seq: table.seq })
      .from(table)
      .where(and(own, lt(table.seq, before)))
      .orderBy(desc(table.seq))
      .limit(PAGE_ROWS)
      .all();
    if (seqs.length === 0) return;
    before = Number(seqs.at(-1)?.seq);
    const rows = read(call, and(own, between(table.seq, before, seqs[0]?.seq)), filter);
    if (rows.length > 0) yield rows;
  }
}
