import { and, eq, sql } from "drizzle-orm";
import { personalModel } from "../../engine/learn/personal-model.ts";
import type { Study } from "../../engine/learn/study-history.ts";
import type { PersonalModel, Platform } from "../../engine/vocabulary.ts";
import { prepared } from "../../store/prepared.ts";
import { NO_PROFILE, personalModels } from "../../store/schema/outcomes.ts";
import type { Db, Store } from "../../store/store.ts";
import { findHook } from "../hooks/find-hook.ts";

/** Whose posts are learned from together. */
export interface Audience {
  accountId: string;
  profileId: string;
  platform: Platform;
}

const isAudience = and(
  eq(personalModels.accountId, sql.placeholder("accountId")),
  eq(personalModels.profileId, sql.placeholder("profileId")),
  eq(personalModels.platform, sql.placeholder("platform")),
);
const find = prepared((db) => db.select().from(personalModels).where(isAudience));
const remove = prepared((db) => db.delete(personalModels).where(isAudience));

/** The model that scores this audience's lines, if one has earned its place. */
export function findPersonalModel(
  db: Db,
  accountId: string,
  profileId: string | undefined,
  platform: Platform,
): PersonalModel | undefined {
  const row = find(db).get({ accountId, profileId: profileId ?? NO_PROFILE, platform });
  return row && personalModel(row.weights);
}

/** The lines that did best, for a model's prompt. None unless the personal model is on. */
export function bestHooks(db: Db, accountId: string, profileId: string | undefined, platform: Platform): string[] {
  const row = find(db).get({ accountId, profileId: profileId ?? NO_PROFILE, platform });
  return row?.bestHookIds.flatMap((hookId) => findHook(db, accountId, hookId)?.text ?? []) ?? [];
}

export async function savePersonalModel(store: Store, audience: Audience, { training, best }: Study): Promise<void> {
  const model = training.weights && { weights: training.weights, bestHookIds: best.map(({ hookId }) => hookId) };
  const stored = find(store.db).get({ ...audience });
  if (JSON.stringify(model) === JSON.stringify(stored && { weights: stored.weights, bestHookIds: stored.bestHookIds }))
    return;
  await store.write((tx) => {
    remove(tx).run({ ...audience });
    // The account may have been deleted, with its hooks, while the model was trained.
    if (model?.bestHookIds.some((hookId) => findHook(tx, audience.accountId, hookId))) {
      tx.insert(personalModels)
        .values({ ...audience, ...model })
        .run();
    }
  });
}
