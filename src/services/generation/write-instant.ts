import { randomInt } from "node:crypto";
import { and, desc, eq, sql } from "drizzle-orm";
import { inTurn } from "../../base/in-turn.ts";
import type { Brief, Written } from "../../engine/vocabulary.ts";
import { prepared } from "../../store/prepared.ts";
import { hooks } from "../../store/schema/hooks.ts";
import type { Services } from "../services.ts";
import type { PlannedBrief } from "./plan.ts";
import { topicKey, type UnstoredLines } from "./unstored-lines.ts";

/** Far more lines than the writer has for one topic. */
const MAX_REMEMBERED_LINES = 2000;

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

export function writeInstant(
  { store, writer }: Services,
  accountId: string,
  planned: PlannedBrief,
  brief: Brief,
  unstored: UnstoredLines,
): Promise<Written> {
  const { seed, topic, profile_id: profileId = null } = planned;
  if (seed !== undefined) return writer("write", brief, { seed });
  // In turn, so that each call on a topic knows the lines of the one before it.
  return inTurn(`write ${topicKey(accountId, planned)}`, async () => {
    const stored = linesFor(store.db)
      .all({ accountId, topic, profileId })
      .map(({ text }) => text);
    const exclude = new Set([...stored, ...unstored.onTopic(planned)]);
    const written = await writer("write", brief, { seed: randomInt(2 ** 31), exclude });
    unstored.add(planned, written.hooks);
    return written;
  });
}
