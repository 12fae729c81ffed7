import { and, eq, inArray, isNull, notExists, notInArray, or, type SQL, sql } from "drizzle-orm";
import { prepared } from "../../store/prepared.ts";
import { hooks } from "../../store/schema/hooks.ts";
import { type ImportRow, imports, type OutcomeRow, outcomes } from "../../store/schema/outcomes.ts";
import type { Db } from "../../store/store.ts";

const findUnpublished = prepared((db) =>
  db
    .select()
    .from(imports)
    .where(and(eq(imports.accountId, sql.placeholder("accountId")), inArray(imports.status, ["staging", "discarded"]))),
);

export function unpublishedImports(db: Db, accountId: string): ImportRow[] {
  return findUnpublished(db).all({ accountId });
}

/** An account's data without the imports that are under way, were cut short or are being undone. */
export interface Published {
  /** Conditions to add to a query. They are absent when nothing is hidden, which is nearly always. */
  hooks?: SQL;
  outcomes?: SQL;
  /** A row as readers may see it, if they may. */
  outcome(row: OutcomeRow): OutcomeRow | undefined;
}

export function published(db: Db, accountId: string): Published {
  const hidden = unpublishedImports(db, accountId);
  if (hidden.length === 0) return { outcome: (row) => row };
  const ids = hidden.map(({ id }) => id);
  const requestIds = hidden.map(({ requestId }) => requestId);
  return {
    hooks: notInArray(hooks.requestId, requestIds),
    outcomes: or(isNull(outcomes.importId), notInArray(outcomes.importId, ids)),
    outcome(row) {
      if (ids.includes(row.importId ?? "")) return undefined;
      return ids.includes(row.changedBy ?? "") ? { ...row, ...row.before } : row;
    },
  };
}

/** The condition that a hook has no outcome, or none that also meets `which`. */
export function hasNoOutcome(db: Db, which?: SQL): SQL {
  return notExists(
    db
      .select({ seq: outcomes.seq })
      .from(outcomes)
      .where(and(eq(outcomes.hookId, hooks.id), which)),
  );
}
