import { and, eq, gt, inArray, lt, ne } from "drizzle-orm";
import { HOUR } from "../../base/clock.ts";
import { hooks } from "../../store/schema/hooks.ts";
import { type ImportRow, imports, outcomes } from "../../store/schema/outcomes.ts";
import type { Tx } from "../../store/writer.ts";
import { deleteHooks } from "../hooks/delete-hooks.ts";
import { findHook } from "../hooks/find-hook.ts";
import type { Services } from "../services.ts";
import { findPost } from "./find-outcomes.ts";
import { hasNoOutcome, unpublishedImports } from "./published.ts";
import { writeBatch } from "./write-batch.ts";
import { releaseHook, writeOutcome } from "./write-outcome.ts";

const BATCH_ROWS = 40;

export interface Discarded {
  deleted: number;
  restored: number;
  hooksDeleted: number;
}

/** Hides all that an import did by one commit, then takes it out in batches. Safe to begin again after a crash. */
export async function discardImport(services: Services, { id, requestId, status }: ImportRow): Promise<Discarded> {
  const { store } = services;
  const totals = { restored: 0, deleted: 0, hooksDeleted: 0 };
  // The status is the guard: an import that was published since it was read as staging must stay.
  const asRead = and(eq(imports.id, id), inArray(imports.status, [status, "discarded"]));
  const hidden = await store.write((tx) => tx.update(imports).set({ status: "discarded" }).where(asRead).run().changes);
  if (hidden === 0) return totals;

  const drain = async (batch: (tx: Tx) => number): Promise<number> => {
    let total = 0;
    for (let done = BATCH_ROWS; done === BATCH_ROWS; total += done) done = await writeBatch(services, batch);
    return total;
  };
  totals.restored = await drain((tx) => restoreOutcomes(services, tx, id));
  totals.deleted = await drain((tx) => deleteOutcomes(services, tx, id));
  // A hook that has since been given an outcome from elsewhere stays.
  let after = 0;
  await drain((tx) => {
    const made = and(eq(hooks.requestId, requestId), gt(hooks.seq, after));
    const seqs = tx
      .select({ seq: hooks.seq })
      .from(hooks)
      .where(made)
      .orderBy(hooks.seq)
      .limit(BATCH_ROWS)
      .all()
      .map(({ seq }) => seq);
    after = seqs.at(-1) ?? after;
    totals.hooksDeleted += deleteHooks(tx, and(inArray(hooks.seq, seqs), hasNoOutcome(tx)), BATCH_ROWS);
    return seqs.length;
  });
  await store.write((tx) => void tx.delete(imports).where(eq(imports.id, id)).run());
  return totals;
}

function restoreOutcomes(services: Services, tx: Tx, importId: string): number {
  const rows = tx.select().from(outcomes).where(eq(outcomes.changedBy, importId)).limit(BATCH_ROWS).all();
  for (const row of rows) {
    const restored = { ...row, ...row.before, changedBy: null, before: null };
    // Its former hook may have gone since, and its former key to another post.
    if (!findHook(tx, row.accountId, restored.hookId)) restored.hookId = row.hookId;
    if (restored.postKey && findPost(tx, row.accountId, row.profileId, restored.postKey))
      restored.postKey = row.postKey;
    writeOutcome(services, tx, restored, row.hookId);
  }
  return rows.length;
}

function deleteOutcomes(services: Services, tx: Tx, importId: string): number {
  const chosen = tx
    .select({ seq: outcomes.seq })
    .from(outcomes)
    .where(eq(outcomes.importId, importId))
    .limit(BATCH_ROWS);
  const rows = tx.delete(outcomes).where(inArray(outcomes.seq, chosen)).returning({ hookId: outcomes.hookId }).all();
  for (const { hookId } of rows) releaseHook(services, tx, hookId);
  return rows.length;
}

/** Clears what an account's unfinished imports left, or only what the one named did. */
export async function discardUnpublished(services: Services, accountId: string, only?: string): Promise<void> {
  for (const row of unpublishedImports(services.store.db, accountId)) {
    if (row.id === (only ?? row.id)) await discardImport(services, row);
  }
}

/** For the expiry schedule: clears imports that a crash cut short. None that is alive takes an hour. */
export async function sweepImports(services: Services): Promise<void> {
  const abandoned = and(ne(imports.status, "published"), lt(imports.createdAt, services.clock.now() - HOUR));
  for (const row of services.store.db.select().from(imports).where(abandoned).all()) await discardImport(services, row);
}
