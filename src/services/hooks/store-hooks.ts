import { DAY } from "../../base/clock.ts";
import { newId } from "../../base/ids.ts";
import type { WrittenHook } from "../../engine/vocabulary.ts";
import { placeholders, prepared } from "../../store/prepared.ts";
import { type HookMode, hookSources, hooks } from "../../store/schema/hooks.ts";
import type { Tx } from "../../store/writer.ts";
import type { Spender } from "../call.ts";
import type { Services } from "../services.ts";
import type { Scoring } from "./scoring.ts";

/** Hooks that were written together, from one context. */
export interface HookSet extends Scoring {
  hooks: readonly (WrittenHook & { reason?: string })[];
  mode: HookMode;
  promptVersion?: string;
  parentHookId?: string;
}

const insertSource = prepared((db) =>
  db.insert(hookSources).values(placeholders("accountId", "material")).returning({ id: hookSources.id }),
);

const insertHook = prepared((db) =>
  db.insert(hooks).values({
    ...placeholders("id", "accountId", "profileId", "requestId", "text", "archetype", "overlay", "assessment"),
    ...placeholders("scorerVersion", "mode", "platform", "topic", "sourceId", "parentHookId", "promptVersion"),
    ...placeholders("personalized", "reason", "createdAt", "expiresAt"),
  }),
);

export function expiryOf({ settings }: Services, from: number): number | null {
  return settings.HOOK_TTL_DAYS === 0 ? null : from + Math.round(settings.HOOK_TTL_DAYS * DAY);
}

/** Returns the new ids, in the set's order. */
export function storeHooks(services: Services, tx: Tx, { accountId, requestId }: Spender, set: HookSet): string[] {
  if (set.hooks.length === 0) return [];
  const { platform, topic, facts, script, avoid } = set.context;
  const hasMaterial = facts?.length || script || avoid?.length;
  const source = hasMaterial ? insertSource(tx).get({ accountId, material: { facts, script, avoid } }) : undefined;
  const createdAt = services.clock.now();
  const shared = {
    accountId,
    requestId,
    platform,
    createdAt,
    topic: topic ?? null,
    mode: set.mode,
    profileId: set.profileId ?? null,
    scorerVersion: set.stamp.scorer_version,
    personalized: set.stamp.personalized,
    sourceId: source?.id ?? null,
    parentHookId: set.parentHookId ?? null,
    promptVersion: set.promptVersion ?? null,
    expiresAt: set.mode === "imported" ? null : expiryOf(services, createdAt),
  };
  // Last first, so that a newest-first list shows them in the set's order.
  const ids = set.hooks.toReversed().map(({ text, archetype, overlay, reason = null, ...assessment }) => {
    const id = newId("hook");
    insertHook(tx).run({ ...shared, id, text, archetype, overlay, reason, assessment });
    return id;
  });
  return ids.reverse();
}
