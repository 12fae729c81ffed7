import { and, eq } from "drizzle-orm";
import { notFound } from "../../base/errors.ts";
import { profiles, profileVersions, type Voice } from "../../store/schema/profiles.ts";
import type { Db } from "../../store/store.ts";

export function findVoice(db: Db, accountId: string, profileId: string): Voice {
  const found = db
    .select({ voice: profileVersions.voice })
    .from(profiles)
    .innerJoin(
      profileVersions,
      and(eq(profileVersions.profileId, profiles.id), eq(profileVersions.version, profiles.version)),
    )
    .where(and(eq(profiles.id, profileId), eq(profiles.accountId, accountId)))
    .get();
  if (!found) throw notFound("creator profile", "list_creator_profiles");
  return found.voice;
}

/** Fills a brief or a context from the profile that it names. Its own fields win. */
export function withProfile<Fields extends { profile_id?: string }>(
  db: Db,
  accountId: string,
  fields: Fields,
): Partial<Voice> & Fields {
  return fields.profile_id ? { ...findVoice(db, accountId, fields.profile_id), ...fields } : fields;
}
