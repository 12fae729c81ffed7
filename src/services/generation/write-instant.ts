import { randomInt } from "node:crypto";
import { and, desc, eq, sql } from "drizzle-orm";
import { lazy } from "../../base/lazy.ts";
import type { Brief, Written } from "../../engine/vocabulary.ts";
import { prepared } from "../../store/prepared.ts";
import { hooks } from "../../store/schema/hooks.ts";
import type { Db } from "../../store/store.ts";
import type { PlannedBrief } from "./plan.ts";
import type { UnstoredLines } from "./unstored-lines.ts";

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

export async function writeInstant(
  db: Db,
  accountId: string,
  planned: PlannedBrief,
  brief: Brief,
  unstored: UnstoredLines,
): Promise<Written> {
  const { seed, topic, profile_id: profileId = null } = planned;
  const { writeHooks } = await loadWriter();
  if (seed !== undefined) return writeHooks(brief, { seed });
  const stored = linesFor(db)
    .all({ accountId, topic, profileId })
    .map(({ text }) => text);
  const written = writeHooks(brief, {
    seed: randomInt(2 ** 31),
    exclude: new Set([...stored, ...unstored.onTopic(planned)]),
  });
  unstored.add(planned, written.hooks);
  return written;
}
