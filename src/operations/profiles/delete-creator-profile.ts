import { and, eq, inArray, sql } from "drizzle-orm";
import * as z from "zod";
import { commitOnce } from "../../services/idempotency.ts";
import { hookSources, hooks } from "../../store/schema/hooks.ts";
import { profiles, profileVersions } from "../../store/schema/profiles.ts";
import type { Tx } from "../../store/writer.ts";
import { defineOperation } from "../define.ts";
import { idempotencyKey, KEY_REUSED, replayed } from "../fields/basic.ts";
import { expectedVersion, profileIdIn, requireVersion, STALE_VERSION } from "./profile-view.ts";

/** A hook keeps what it was written from. Lists that came from the profile go; a brief's own stay. */
function forgetCopies(tx: Tx, accountId: string, profileId: string): void {
  const ofItsHooks = tx
    .select({ id: hooks.sourceId })
    .from(hooks)
    .where(and(eq(hooks.accountId, accountId), eq(hooks.profileId, profileId)));
  for (const path of ["$.facts", "$.avoid"]) {
    const itsLists = tx
      .select({ list: sql`${profileVersions.voice} -> ${path}` })
      .from(profileVersions)
      .where(eq(profileVersions.profileId, profileId));
    tx.update(hookSources)
      .set({ material: sql`json_remove(${hookSources.material}, ${path})` })
      .where(and(inArray(hookSources.id, ofItsHooks), inArray(sql`${hookSources.material} -> ${path}`, itsLists)))
      .run();
  }
}

export const deleteCreatorProfile = defineOperation({
  name: "delete_creator_profile",
  title: "Delete a creator profile",
  description: `Deletes a profile and all its versions for good, with the copies of its facts and banned words that were
    kept beside its hooks. The hooks and their outcomes stay, under the same profile_id: find them with list_hooks, and
    remove them with delete_hook. Work that was started already still finishes.`,
  route: "DELETE /v1/profiles/{profile_id}",
  access: "admin",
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
    confirm: z.enum(["delete"]).describe("Must be delete."),
    idempotency_key: idempotencyKey,
  }),
  output: z.object({ profile_id: z.string(), deleted: z.boolean(), replayed }),
  example: { profile_id: "profile_example", expected_version: 1, confirm: "delete" },
  run: ({ profile_id, expected_version }, call) =>
    commitOnce(call, "admin", (tx) => {
      requireVersion(tx, call.accountId, profile_id, expected_version);
      forgetCopies(tx, call.accountId, profile_id);
      tx.delete(profiles).where(eq(profiles.id, profile_id)).run();
      return { profile_id, deleted: true };
    }),
});
