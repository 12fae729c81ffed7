import type { Voice } from "../../store/schema/profiles.ts";
import type { Db } from "../../store/store.ts";
import { requireProfile } from "./find-profile.ts";

export function findVoice(db: Db, accountId: string, profileId: string): Voice {
  return requireProfile(db, accountId, profileId).voice;
}

/** Fills a brief or a context from the profile that it names. Its own fields win. */
export function withProfile<Fields extends { profile_id?: string }>(
  db: Db,
  accountId: string,
  fields: Fields,
): Partial<Voice> & Fields {
  return fields.profile_id ? { ...findVoice(db, accountId, fields.profile_id), ...fields } : fields;
}
