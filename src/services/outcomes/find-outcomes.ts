import { and, desc, eq, sql } from "drizzle-orm";
import { prepared } from "../../store/prepared.ts";
import { type OutcomeRow, outcomes } from "../../store/schema/outcomes.ts";
import type { Db } from "../../store/store.ts";

/** More than report_outcome allows a hook; only an import can go beyond it. */
export const MAX_OUTCOMES_SHOWN = 50;

const byId = prepared((db) =>
  db
    .select()
    .from(outcomes)
    .where(and(eq(outcomes.id, sql.placeholder("id")), eq(outcomes.accountId, sql.placeholder("accountId")))),
);

const byPost = prepared((db) =>
  db
    .select()
    .from(outcomes)
    .where(
      and(
        eq(outcomes.accountId, sql.placeholder("accountId")),
        eq(outcomes.profileId, sql.placeholder("profileId")),
        eq(outcomes.postKey, sql.placeholder("postKey")),
      ),
    ),
);

const byHook = prepared((db) =>
  db
    .select()
    .from(outcomes)
    .where(eq(outcomes.hookId, sql.placeholder("hookId")))
    .orderBy(desc(outcomes.seq))
    .limit(MAX_OUTCOMES_SHOWN),
);

/** These three find staged rows too. Pass what a caller will see through `published`. */
export function findOutcome(db: Db, accountId: string, id: string): OutcomeRow | undefined {
  return byId(db).get({ accountId, id });
}

export function findPost(db: Db, accountId: string, profileId: string, postKey: string): OutcomeRow | undefined {
  return byPost(db).get({ accountId, profileId, postKey });
}

export function newestOutcomesOf(db: Db, hookId: string): OutcomeRow[] {
  return byHook(db).all({ hookId });
}
