import type { Voice } from "../../store/schema/profiles.ts";
import type { Db } from "../../store/store.ts";
import { requireProfile } from "./find-profile.ts";

/** Fills a brief or a context from the profile that it names. Its own fields win. */
export function withProfile<Fields extends { profile_id?: string }>(
  db: Db,
  accountId: string,
  fields: Fields,
): Partial<Voice> & Fields {
  return fields.profile_id ? { ...requireProfile(db, accountId, fields.profile_id).voice, ...fields } : fields;
}
