import { and, eq, sql } from "drizzle-orm";
import { notFound } from "../../base/errors.ts";
import { prepared } from "../../store/prepared.ts";
import { profiles, profileVersions, type Voice } from "../../store/schema/profiles.ts";
import type { Db } from "../../store/store.ts";

export interface Profile {
  id: string;
  version: number;
  voice: Voice;
  createdAt: number;
  updatedAt: number;
}

const byId = prepared((db) =>
  db
    .select({
      id: profiles.id,
      version: profileVersions.version,
      voice: profileVersions.voice,
      createdAt: profiles.createdAt,
      updatedAt: profileVersions.createdAt,
    })
    .from(profiles)
    .innerJoin(profileVersions, eq(profileVersions.profileId, profiles.id))
    .where(
      and(
        eq(profiles.id, sql.placeholder("profileId")),
        eq(profiles.accountId, sql.placeholder("accountId")),
        eq(profileVersions.version, sql`coalesce(${sql.placeholder("version")}, ${profiles.version})`),
      ),
    ),
);

/** The newest version, unless one is named. */
export function findProfile(db: Db, accountId: string, profileId: string, version?: number): Profile | undefined {
  return byId(db).get({ accountId, profileId, version: version ?? null });
}

export function requireProfile(db: Db, accountId: string, profileId: string, version?: number): Profile {
  const profile = findProfile(db, accountId, profileId, version);
  if (!profile) throw notFound(`creator profile${version ? " at that version" : ""}`, "list_creator_profiles");
  return profile;
}
