import * as z from "zod";
import { defineOperation } from "../define.ts";
import { profileIdIn, profileView, VERSIONS_KEPT, viewProfile } from "./profile-view.ts";

export const getCreatorProfile = defineOperation({
  name: "get_creator_profile",
  title: "Read a creator profile",
  description: `Gives every field of one profile, at its newest version or an earlier one. Its version is the
    expected_version that update_creator_profile and delete_creator_profile need.`,
  route: "GET /v1/profiles/{profile_id}",
  access: "read",
  effect: "reads",
  errors: { not_found: `an unknown profile, or a version that is not among its newest ${VERSIONS_KEPT}` },
  input: z.strictObject({
    profile_id: profileIdIn,
    version: z.int().min(1).optional().describe("An earlier version (default: the newest)."),
  }),
  output: profileView,
  example: { profile_id: "profile_example" },
  run: (input, call) => viewProfile(call, input),
});
