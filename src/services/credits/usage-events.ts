import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { formatTime } from "../../base/clock.ts";
import { ledger, requestTags } from "../../store/schema/credits.ts";
import type { Db } from "../../store/store.ts";
import { tagged } from "./tagged.ts";

export interface UsageFilter {
  tag?: string;
  key_prefix?: string;
  request_id?: string;
}

type LedgerRow = typeof ledger.$inferSelect;

export interface UsageEvent extends Pick<LedgerRow, "kind" | "operation" | "cost" | "delta"> {
  request_id: string;
  key_prefix: string | null;
  tags: string[];
  created_at: string;
}

export const usageColumns = {
  ...getTableColumns(ledger),
  tags: sql<string>`(select json_group_array(tag) from ${requestTags} where request_id = ${ledger}.request_id)`,
};

export function usageWhere(db: Db, accountId: string, filter: UsageFilter): SQL | undefined {
  return and(
    eq(ledger.accountId, accountId),
    tagged(db, ledger.requestId, accountId, filter.tag),
    filter.key_prefix ? eq(ledger.keyPrefix, filter.key_prefix) : undefined,
    filter.request_id ? eq(ledger.requestId, filter.request_id) : undefined,
  );
}

export function usageEvent(row: LedgerRow & { tags: string }): UsageEvent {
  const { kind, operation, cost, delta } = row;
  return {
    request_id: row.requestId,
    kind,
    operation,
    cost,
    delta,
    key_prefix: row.keyPrefix,
    tags: JSON.parse(row.tags),
    created_at: formatTime(row.createdAt),
  };
}
