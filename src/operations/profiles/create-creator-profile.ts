import { eq } from "drizzle-orm";
import * as z from "zod";
import { AppError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { commitOnce } from "../../services/idempotency.ts";
import { profiles, profileVersions } from "../../store/schema/profiles.ts";
import { defineOperation } from "../define.ts";
import { idempotencyKey, KEY_REUSED, replayed } from "../fields/basic.ts";
import { countRows } from "../fields/paging.ts";
import { profileView, viewProfile, voiceIn } from "./profile-view.ts";

const MAX_PROFILES = 1000;

export const createCreatorProfile = defineOperation({
  name: "create_creator_profile",
  title: "Create a creator profile",
  description: `Saves one creator's or client's voice. Send its profile_id when you write, score or remix, and it fills
    each field that you leave out. Hooks, outcomes and what is learned from them are kept apart by profile. Put in facts
    only what holds for every post; a fact about one post belongs in its brief.`,
  route: "POST /v1/profiles",
  access: "spend",
  effect: "adds",
  errors: {
    conflict: `the account has ${MAX_PROFILES} profiles`,
    idempotency_conflict: KEY_REUSED,
  },
  input: z.strictObject({ ...voiceIn, idempotency_key: idempotencyKey }),
  output: profileView.extend({ replayed }),
  example: { display_name: "Corner Bakery", audience: "home bakers", style: "dry, plain", avoid: ["hack"] },
  run: ({ idempotency_key: _, ...voice }, call) =>
    commitOnce(call, "spend", (tx) => {
      const { accountId, clock } = call;
      if (countRows(tx, profiles, eq(profiles.accountId, accountId)) >= MAX_PROFILES) {
        const message = `This account has ${MAX_PROFILES} profiles, which is the limit. Delete one with delete_creator_profile.`;
        throw new AppError("conflict", message, { reason: "too_many_profiles", limit: MAX_PROFILES });
      }
      const id = newId("profile");
      const first = { version: 1, createdAt: clock.now() };
      tx.insert(profiles)
        .values({ id, accountId, ...first })
        .run();
      tx.insert(profileVersions)
        .values({ profileId: id, voice, ...first })
        .run();
      return { profile_id: id, version: first.version };
    }),
  present: (stored, call) => viewProfile(call, stored),
});
