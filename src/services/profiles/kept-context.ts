import type { ScoreContext } from "../../engine/vocabulary.ts";
import type { Db } from "../../store/store.ts";
import { findProfile } from "./find-profile.ts";

/** What may be stored beside hooks. Work can outlast its profile, and must not bring the profile's text back. */
export function keptContext(
  db: Db,
  accountId: string,
  profileId: string | undefined,
  context: ScoreContext,
): ScoreContext {
  const isDeleted = profileId !== undefined && !findProfile(db, accountId, profileId);
  return isDeleted ? { ...context, facts: undefined, avoid: undefined } : context;
}
