import * as z from "zod";
import { AppError, invalidField } from "../../base/errors.ts";
import { changeKey, type KeyRow } from "../../services/accounts/keys.ts";
import { defineOperation } from "../define.ts";
import { keyName, keyPrefix, keyScopes, keyView, MAX_DAILY_CAP, NOT_A_KEY_MANAGER, viewKey } from "./key-view.ts";

export const updateKey = defineOperation({
  name: "update_key",
  title: "Change an API key",
  description: `Renames a key, or replaces its scopes or daily cap, with effect from its next call. What you leave out
    stays as it is, and the key itself does not change. To stop a key for good, use revoke_key.`,
  route: "PATCH /v1/keys/{prefix}",
  access: "admin",
  effect: "destroys",
  repeatable: true,
  errors: {
    forbidden: NOT_A_KEY_MANAGER,
    conflict: "the key is revoked, or the change would leave no uncapped admin key",
    not_found: "an unknown prefix",
  },
  input: z.strictObject({
    prefix: keyPrefix,
    name: keyName.optional(),
    scopes: keyScopes.optional(),
    daily_credit_cap: z.int().min(0).max(MAX_DAILY_CAP).optional().describe("The most for a UTC day. 0 lifts the cap."),
  }),
  output: keyView,
  example: { prefix: "vhg_sk_0a1b2", daily_credit_cap: 500 },
  async run({ prefix, name, scopes, daily_credit_cap: cap }, call) {
    const change = (key: KeyRow): Partial<KeyRow> => {
      if (!name && !scopes && cap === undefined)
        throw invalidField("name", "send a name, scopes or a daily_credit_cap.");
      if (key.revokedAt !== null) {
        throw new AppError("conflict", "This key is revoked. Make a new one with create_key.", { reason: "revoked" });
      }
      return {
        name: name ?? key.name,
        scopes: scopes ?? key.scopes,
        dailyCreditCap: (cap ?? key.dailyCreditCap) || null,
      };
    };
    return viewKey(call, await call.store.write((tx) => changeKey(tx, call, prefix, change)));
  },
});
