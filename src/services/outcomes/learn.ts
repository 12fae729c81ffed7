import { createHash } from "node:crypto";
import { and, desc, eq, isNotNull, sql } from "drizzle-orm";
import { inTurn } from "../../base/in-turn.ts";
import type { PastPost } from "../../engine/learn/history.ts";
import type { Study } from "../../engine/learn/study-history.ts";
import { PLATFORMS, type Platform } from "../../engine/vocabulary.ts";
import { prepared } from "../../store/prepared.ts";
import { hooks } from "../../store/schema/hooks.ts";
import { outcomes } from "../../store/schema/outcomes.ts";
import type { Db } from "../../store/store.ts";
import type { Services } from "../services.ts";
import { pacer } from "./pacer.ts";
import { type Audience, savePersonalModel } from "./personal-models.ts";
import { published } from "./published.ts";

/** An audience is studied on its latest posts. Older ones say little about it now, and cost time. */
const MAX_STUDIED_POSTS = 5000;
const PAGE_ROWS = 200;
const STUDIES_KEPT = 100;

/** By a digest of the posts that they were made from, so that none can be out of date. */
const recentStudies = new Map<string, Study>();

const page = prepared((db) =>
  db
    .select({ row: outcomes, text: hooks.text })
    .from(outcomes)
    .innerJoin(hooks, eq(hooks.id, outcomes.hookId))
    .where(
      and(
        eq(outcomes.accountId, sql.placeholder("accountId")),
        eq(outcomes.profileId, sql.placeholder("profileId")),
        eq(outcomes.platform, sql.placeholder("platform")),
        isNotNull(outcomes.views),
        sql`(${outcomes.datedAt}, ${outcomes.seq}) < (${sql.placeholder("datedAt")}, ${sql.placeholder("seq")})`,
      ),
    )
    .orderBy(desc(outcomes.datedAt), desc(outcomes.seq))
    .limit(PAGE_ROWS),
);

/** Studies an audience's posts as they stand now, and turns its personal model on or off to match. */
export function learn({ store }: Services, audience: Audience): Promise<Study> {
  return inTurn(`learn ${audience.accountId}`, async () => {
    const { posts, digest } = await readHistory(store.db, audience);
    const { studyHistory } = await import("../../engine/learn/study-history.ts");
    const study = recentStudies.get(digest) ?? (await studyHistory(posts, audience.platform, pacer()));
    recentStudies.set(digest, study);
    if (recentStudies.size > STUDIES_KEPT) recentStudies.delete(recentStudies.keys().next().value ?? "");
    await savePersonalModel(store, audience, study);
    return study;
  });
}

/** After outcomes have changed. They are stored by now, so a failure here is logged and does not fail the call. */
export async function relearn(
  services: Services,
  accountId: string,
  profileIds: Iterable<string>,
  platforms: Iterable<Platform> = PLATFORMS,
): Promise<void> {
  try {
    for (const profileId of new Set(profileIds)) {
      for (const platform of new Set(platforms)) await learn(services, { accountId, profileId, platform });
    }
  } catch (error) {
    services.log.failure("learning_failed", error, { account_id: accountId });
  }
}

async function readHistory(db: Db, audience: Audience): Promise<{ posts: PastPost[]; digest: string }> {
  const pause = pacer();
  const visible = published(db, audience.accountId);
  const digest = createHash("sha256").update(audience.platform);
  const posts: PastPost[] = [];
  let last: { datedAt: number; seq: number } | undefined = { datedAt: Number.MAX_SAFE_INTEGER, seq: 0 };
  while (last && posts.length < MAX_STUDIED_POSTS) {
    const rows = page(db).all({ ...audience, datedAt: last.datedAt, seq: last.seq });
    last = rows[PAGE_ROWS - 1]?.row;
    for (const { row, text } of rows) {
      const outcome = visible.outcome(row);
      if (!outcome || outcome.views === null) continue;
      const post = {
        hookId: row.hookId,
        text,
        time: outcome.postedAt ?? outcome.createdAt,
        views: outcome.views,
        retentionPct: outcome.retentionPct ?? undefined,
        retentionMetric: outcome.retentionMetric ?? undefined,
      };
      posts.push(post);
      digest.update(JSON.stringify(post));
    }
    await pause();
  }
  return { posts, digest: digest.digest("hex") };
}
