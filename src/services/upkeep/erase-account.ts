import { eq, getTableName, sql } from "drizzle-orm";
import { MINUTE } from "../../base/clock.ts";
import { dailyUsage, ledger } from "../../store/schema/credits.ts";
import { erasures } from "../../store/schema/erasures.ts";
import { orders } from "../../store/schema/orders.ts";
import type { Db } from "../../store/store.ts";
import type { Services } from "../services.ts";
import { deleting, inBatches } from "./in-batches.ts";

/** The money's record outlives an account. None of these holds a user's text. */
const KEPT: readonly string[] = [ledger, dailyUsage, orders, erasures].map(getTableName);

/** A call that began before the deletion may still write for a moment, so the account is swept until this has passed. */
export const LATE_WRITES_MS = 10 * MINUTE;

/**
 * Read from the database itself, so that a table added later cannot be forgotten. Tables that refer to others come
 * first, since a cascade is not cut into batches.
 */
export function tablesToErase(db: Db): string[] {
  const found = db.all<{ name: string }>(sql`
    select t.name from sqlite_schema t, pragma_table_info(t.name) c where t.type = 'table' and c.name = 'account_id'
    order by exists (select 1 from pragma_foreign_key_list(t.name)) desc`);
  return found.map(({ name }) => name).filter((name) => !KEPT.includes(name));
}

/** Deletes a closed account's content. False if the process began to stop first. */
export async function eraseAccount(services: Services, accountId: string): Promise<boolean> {
  for (const table of tablesToErase(services.store.db)) {
    await inBatches(services, deleting(sql.identifier(table), sql`account_id = ${accountId}`));
  }
  return !services.stopping.aborted;
}

export async function finishErasures(services: Services): Promise<void> {
  const { store, clock } = services;
  for (const { accountId, createdAt } of store.db.select().from(erasures).all()) {
    const isLastPass = clock.now() >= createdAt + LATE_WRITES_MS;
    if (!(await eraseAccount(services, accountId))) return;
    if (isLastPass) await store.write((tx) => tx.delete(erasures).where(eq(erasures.accountId, accountId)).run());
  }
}
