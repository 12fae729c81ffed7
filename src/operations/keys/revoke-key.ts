import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import { changeKey } from "../../services/accounts/keys.ts";
import { defineOperation } from "../define.ts";
import { timeOut } from "../fields/basic.ts";
import { keyPrefix, NOT_A_KEY_MANAGER } from "./key-view.ts";

export const revokeKey = defineOperation({
  name: "revoke_key",
  title: "Revoke an API key",
  description: `Stops a key at once and for good. Its unfinished jobs fail and cost nothing; the hooks that it made stay.
    It is safe to repeat: already_revoked says so. To limit a key rather than end it, use update_key.`,
  route: "DELETE /v1/keys/{prefix}",
  access: "admin",
  effect: "destroys",
  repeatable: true,
  errors: {
    forbidden: NOT_A_KEY_MANAGER,
    conflict: "it is the last uncapped admin key",
    not_found: "an unknown prefix",
  },
  input: z.strictObject({ prefix: keyPrefix }),
  output: z.object({
    prefix: z.string(),
    name: z.string(),
    revoked: z.boolean(),
    revoked_at: timeOut.nullable(),
    already_revoked: z.boolean(),
  }),
  example: { prefix: "vhg_sk_0a1b2" },
  run: ({ prefix }, call) =>
    call.store.write((tx) => {
      let earlier = false;
      const { name, revokedAt } = changeKey(tx, call, prefix, (key) => {
        earlier = key.revokedAt !== null;
        return { revokedAt: key.revokedAt ?? call.clock.now() };
      });
      return { prefix, name, revoked: true, revoked_at: formatTime(revokedAt), already_revoked: earlier };
    }),
});
