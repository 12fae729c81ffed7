import { and, desc, eq, lt, sql } from "drizzle-orm";
import { digest } from "../../engine/import/digest.ts";
import { fold } from "../../engine/import/fold.ts";
import type { Post } from "../../engine/import/post.ts";
import type { Platform } from "../../engine/vocabulary.ts";
import { prepared } from "../../store/prepared.ts";
import { hooks } from "../../store/schema/hooks.ts";
import { NO_PROFILE } from "../../store/schema/outcomes.ts";
import type { Db } from "../../store/store.ts";
import { pacer } from "./pacer.ts";
import { unpublishedImports } from "./published.ts";

export interface KnownHook {
  id: string;
  text: string;
  platform: Platform;
}

const PAGE_ROWS = 250;

const page = prepared((db) =>
  db
    .select({
      seq: hooks.seq,
      id: hooks.id,
      text: hooks.text,
      platform: hooks.platform,
      profileId: hooks.profileId,
      requestId: hooks.requestId,
    })
    .from(hooks)
    .where(and(eq(hooks.accountId, sql.placeholder("accountId")), lt(hooks.seq, sql.placeholder("below"))))
    .orderBy(desc(hooks.seq))
    .limit(PAGE_ROWS),
);

/** Goes through a profile's hooks once, and gives the way to find the one that a post opens with. */
export async function hooksByText(
  db: Db,
  accountId: string,
  profileId: string,
  posts: Iterable<Post>,
): Promise<(textKeys: readonly string[], platform?: Platform) => KnownHook | undefined> {
  const pause = pacer();
  const hidden = unpublishedImports(db, accountId).map(({ requestId }) => requestId);
  const found = new Map<string, KnownHook[] | undefined>();
  for (const post of posts) {
    for (const key of post.textKeys) found.set(digest(key), undefined);
    await pause();
  }
  for (let below = found.size > 0 ? Number.MAX_SAFE_INTEGER : 0; below > 0; await pause()) {
    const rows = page(db).all({ accountId, below });
    below = rows.at(-1)?.seq ?? 0;
    for (const { id, text, platform, ...row } of rows) {
      const key = digest(fold(text));
      if (!found.has(key) || (row.profileId ?? NO_PROFILE) !== profileId || hidden.includes(row.requestId)) continue;
      // Of hooks with one text, the newest for each platform.
      const others = found.get(key) ?? [];
      if (!others.some((other) => other.platform === platform)) found.set(key, [...others, { id, text, platform }]);
    }
  }
  return (textKeys, platform) => {
    const candidates = textKeys.map((key) => found.get(digest(key))).find(Boolean);
    return candidates?.find((hook) => hook.platform === platform) ?? candidates?.[0];
  };
}
