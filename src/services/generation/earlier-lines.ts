import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import { prepared } from "../../store/prepared.ts";
import { hooks } from "../../store/schema/hooks.ts";
import type { Db } from "../../store/store.ts";

interface Whose {
  accountId: string;
  profileId?: string;
  topic?: string;
}

function earlierLines(atMost: number, which?: SQL): (db: Db, whose: Whose) => string[] {
  const newest = prepared((db) =>
    db
      .select({ text: hooks.text })
      .from(hooks)
      .where(
        and(
          eq(hooks.accountId, sql.placeholder("accountId")),
          sql`lower(${hooks.topic}) is lower(${sql.placeholder("topic")})`,
          sql`${hooks.profileId} is ${sql.placeholder("profileId")}`,
          which,
        ),
      )
      .orderBy(desc(hooks.seq))
      .limit(atMost),
  );
  return (db, { accountId, profileId = null, topic = null }) =>
    newest(db)
      .all({ accountId, profileId, topic })
      .map(({ text }) => text);
}

/** The lines that a profile has on a topic. The limit is far more than the writer has for one. */
export const storedLines = earlierLines(2000);

/** Its remixes alone. The limit is far more than one line has, so that other remixes in between do not push them out. */
export const storedVariants = earlierLines(500, eq(hooks.mode, "remix"));
