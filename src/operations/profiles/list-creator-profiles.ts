import { and, desc, eq, sql } from "drizzle-orm";
import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import { profiles, profileVersions } from "../../store/schema/profiles.ts";
import { defineOperation } from "../define.ts";
import { countRows, pageIn, pageOut } from "../fields/paging.ts";
import { profileRow } from "./profile-view.ts";

export const listCreatorProfiles = defineOperation({
  name: "list_creator_profiles",
  title: "List creator profiles",
  description: `Lists this account's profiles by name, newest first, to find the profile_id for a brief. For a profile's
    voice, facts and examples, call get_creator_profile.`,
  route: "GET /v1/profiles",
  access: "read",
  effect: "reads",
  input: z.strictObject(pageIn),
  output: z.object({ profiles: z.array(profileRow), ...pageOut }),
  example: {},
  run({ limit, offset }, { store: { db }, accountId }) {
    const own = eq(profiles.accountId, accountId);
    const rows = db
      .select({
        profile_id: profiles.id,
        version: profiles.version,
        display_name: sql<string>`${profileVersions.voice} ->> 'display_name'`,
        createdAt: profiles.createdAt,
        updatedAt: profileVersions.createdAt,
      })
      .from(profiles)
      .innerJoin(
        profileVersions,
        and(eq(profileVersions.profileId, profiles.id), eq(profileVersions.version, profiles.version)),
      )
      .where(own)
      .orderBy(desc(profiles.seq))
      .limit(limit)
      .offset(offset)
      .all();
    return {
      profiles: rows.map(({ createdAt, updatedAt, ...row }) => ({
        ...row,
        created_at: formatTime(createdAt),
        updated_at: formatTime(updatedAt),
      })),
      limit,
      offset,
      total: countRows(db, profiles, own),
    };
  },
});
