import { and, eq, sql } from "drizzle-orm";
import { notFound } from "../../base/errors.ts";
import type { ScoreContext } from "../../engine/vocabulary.ts";
import { prepared } from "../../store/prepared.ts";
import { type HookRow, hookSources, hooks } from "../../store/schema/hooks.ts";
import type { Db } from "../../store/store.ts";

const byId = prepared((db) =>
  db
    .select()
    .from(hooks)
    .where(and(eq(hooks.id, sql.placeholder("hookId")), eq(hooks.accountId, sql.placeholder("accountId")))),
);

export function findHook(db: Db, accountId: string, hookId: string): HookRow | undefined {
  return byId(db).get({ accountId, hookId });
}

export function requireHook(db: Db, accountId: string, hookId: string): HookRow {
  const hook = findHook(db, accountId, hookId);
  if (!hook) throw notFound("hook (it may have expired)", "list_hooks");
  return hook;
}

/** The context that the hook was scored in. */
export function contextOf(db: Db, { platform, topic, sourceId }: HookRow): ScoreContext {
  const source =
    sourceId === null ? undefined : db.select().from(hookSources).where(eq(hookSources.id, sourceId)).get();
  return { platform, topic: topic ?? undefined, ...source?.material };
}
