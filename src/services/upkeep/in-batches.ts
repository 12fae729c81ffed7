import { setTimeout as pause } from "node:timers/promises";
import { inArray, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Tx } from "../../store/writer.ts";
import type { Services } from "../services.ts";

const BATCH_MS = 1;
const FIRST_BATCH_ROWS = 8;
const MAX_BATCH_ROWS = 512;

/** Changes at most `atMost` rows, and says how many it did. */
export type Batch = (tx: Tx, atMost: number) => number;

/**
 * Repeats `batch` until it runs out of rows or the process stops, and gives the rows changed. A row may be fifty bytes
 * or a megabyte, so each batch is sized by how long the last one took.
 */
export async function inBatches({ store, stopping }: Services, batch: Batch): Promise<number> {
  let total = 0;
  let size = FIRST_BATCH_ROWS;
  while (!stopping.aborted) {
    const { rows, ms } = await store.write((tx) => {
      const began = performance.now();
      return { rows: batch(tx, size), ms: performance.now() - began };
    });
    total += rows;
    if (rows < size) break;
    size = Math.min(Math.ceil((size * BATCH_MS) / ms), 2 * size, MAX_BATCH_ROWS);
    // A real pause, so that another process on the same file gets the write lock too.
    await pause(2 * ms);
  }
  return total;
}

export function deleting(table: SQLWrapper, which: SQL | undefined): Batch {
  return (tx, atMost) => {
    const chosen = inArray(sql`rowid`, sql`(select rowid from ${table} where ${which} limit ${atMost})`);
    // Counts what is returned, because `changes` differs between the runtimes where a delete cascades.
    return tx.all(sql`delete from ${table} where ${chosen} returning 1`).length;
  };
}
