import { randomInt } from "node:crypto";
import { and, desc, eq, sql } from "drizzle-orm";
import { lazy } from "../../base/lazy.ts";
import type { Brief, Written } from "../../engine/vocabulary.ts";
import { prepared } from "../../store/prepared.ts";
import { hooks } from "../../store/schema/hooks.ts";
import type { Db } from "../../store/store.ts";
import type { PlannedBrief } from "./plan.ts";

/** Far more lines than the writer has for one topic. */
const MAX_REMEMBERED_LINES = 2000;

// The writer's grammar takes longer to load than the rest of the program does to start.
const loadWriter = lazy(() => import("../../engine/write/write-hooks.ts"));

const linesFor = prepared((db) =>
  db
    .select({ text: hooks.text })
    .from(hooks)
    .where(
      and(
        eq(hooks.accountId, sql.placeholder("accountId")),
        sql`lower(${hooks.topic}) = lower(${sql.placeholder("topic")})`,
        sql`${hooks.profileId} is ${sql.placeholder("profileId")}`,
      ),
    )
    .orderBy(desc(hooks.seq))
    .limit(MAX_REMEMBERED_LINES),
);

/** `unstored` are lines of the same batch, which a second brief on one topic must not repeat either. */
export async function writeInstant(
  db: Db,
  accountId: string,
  { seed, topic, profile_id: profileId }: PlannedBrief,
  brief: Brief,
  unstored: readonly string[],
): Promise<Written> {
  const { writeHooks } = await loadWriter();
  if (seed !== undefined) return writeHooks(brief, { seed });
  const had = linesFor(db).all({ accountId, topic, profileId: profileId ?? null });
  return writeHooks(brief, {
    seed: randomInt(2 ** 31),
    exclude: new Set([...had.map(({ text }) => text), ...unstored]),
  });
}
