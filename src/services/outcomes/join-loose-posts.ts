import type { PackedList } from "../../engine/import/packed-list.ts";
import type { OutcomeRow } from "../../store/schema/outcomes.ts";
import type { Db } from "../../store/store.ts";
import { newestOutcomesOf } from "./find-outcomes.ts";
import { pacer } from "./pacer.ts";
import type { Step } from "./plan-import.ts";
import { published } from "./published.ts";
import { samePost } from "./same-post.ts";

/** A post may be stored without the key that its row has now. This runs last, so that it takes no post that a key claims. */
export async function joinLoosePosts(db: Db, accountId: string, steps: PackedList<Step>): Promise<void> {
  const pause = pacer();
  const visible = published(db, accountId);
  const claimed = new Set<string | undefined>();
  for (const step of steps) {
    claimed.add(step.outcomeId);
    await pause();
  }
  const postsByHook = new Map<string, OutcomeRow[]>();
  for (let index = 0; index < steps.length; index++, await pause()) {
    const step = steps.get(index);
    const { hook, post } = step;
    if (step.outcomeId || typeof hook.id === "number") continue;
    const posts =
      postsByHook.get(hook.id) ?? newestOutcomesOf(db, hook.id).flatMap((row) => visible.outcome(row) ?? []);
    // Only a hook with several posts is likely to come again.
    if (posts.length > 1) postsByHook.set(hook.id, posts);
    const free = posts.filter(
      ({ id, platform }) => !claimed.has(id) && [post.platform ?? platform, "other"].includes(platform),
    );
    const same = samePost(free, post);
    if (same) steps.set(index, { ...step, outcomeId: same.id, platform: post.platform ?? same.platform });
    claimed.add(same?.id);
  }
}
