import { and, eq, lte } from "drizzle-orm";
import * as z from "zod";
import { commitOnce } from "../../services/idempotency.ts";
import { profiles, profileVersions } from "../../store/schema/profiles.ts";
import { defineOperation } from "../define.ts";
import { idempotencyKey, KEY_REUSED, replayed } from "../fields/basic.ts";
import {
  expectedVersion,
  profileIdIn,
  profileView,
  requireVersion,
  STALE_VERSION,
  VERSIONS_KEPT,
  viewProfile,
  voiceIn,
} from "./profile-view.ts";

export const updateCreatorProfile = defineOperation({
  name: "update_creator_profile",
  title: "Replace a creator profile",
  description: `Replaces the whole profile with a new version: a field that you leave out is removed, so read it with
    get_creator_profile first. The newest ${VERSIONS_KEPT} versions stay readable. Stored hooks and jobs that were started
    already do not change.`,
  route: "PUT /v1/profiles/{profile_id}",
  access: "spend",
  effect: "destroys",
  repeatable: true,
  errors: {
    conflict: STALE_VERSION,
    not_found: "profile_id",
    idempotency_conflict: KEY_REUSED,
  },
  input: z.strictObject({
    profile_id: profileIdIn,
    expected_version: expectedVersion,
    ...voiceIn,
    idempotency_key: idempotencyKey,
  }),
  output: profileView.extend({ replayed }),
  example: { profile_id: "profile_example", expected_version: 1, display_name: "Corner Bakery", style: "warm" },
  run: ({ profile_id: profileId, expected_version, idempotency_key: _, ...voice }, call) =>
    commitOnce(call, "spend", (tx) => {
      requireVersion(tx, call.accountId, profileId, expected_version);
      const version = expected_version + 1;
      tx.update(profiles).set({ version }).where(eq(profiles.id, profileId)).run();
      tx.insert(profileVersions).values({ profileId, version, voice, createdAt: call.clock.now() }).run();
      tx.delete(profileVersions)
        .where(and(eq(profileVersions.profileId, profileId), lte(profileVersions.version, version - VERSIONS_KEPT)))
        .run();
      return { profile_id: profileId, version };
    }),
  present: (stored, call) => viewProfile(call, stored),
});
