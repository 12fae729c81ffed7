import * as z from "zod";
import { AppError } from "../../base/errors.ts";
import { isAdminKey } from "../../services/accounts/authenticate.ts";
import { grant } from "../../services/credits/ledger.ts";
import { commitOnce } from "../../services/idempotency.ts";
import { adminKey } from "../accounts/signup.ts";
import { defineOperation } from "../define.ts";
import { idempotencyKey, replayed } from "../fields/basic.ts";

export const addCredits = defineOperation({
  name: "add_credits",
  title: "Grant credits",
  description: `Adds credits to this account without payment. It needs the operator's admin_key as well as your own key,
    unless the operator has turned free credits on. Send an idempotency_key so that a retry grants once. To buy credits,
    use create_checkout. An unlimited account's balance does not move, so granted is 0 there.`,
  route: "POST /v1/credits",
  access: "spend",
  effect: "adds",
  errors: {
    unauthorized: "admin_key is missing or wrong",
    idempotency_conflict: "the key was used with another amount",
  },
  input: z.strictObject({
    amount: z.int().min(1).max(10_000).describe("Credits to add."),
    admin_key: adminKey,
    idempotency_key: idempotencyKey,
  }),
  output: z.object({ credits: z.int().describe("The new balance."), granted: z.int(), replayed }),
  example: { amount: 100, admin_key: "vhg_admin_example" },
  run({ amount, admin_key }, call) {
    const { settings, accountId, keyPrefix, requestId, operation } = call;
    if (settings.FREE_CREDITS === "off" && !isAdminKey(call, admin_key)) {
      throw new AppError(
        "unauthorized",
        "Only the operator grants credits here. Send their admin_key, or use create_checkout.",
      );
    }
    return commitOnce(call, "spend", (tx) => {
      const cause = { accountId, keyPrefix, requestId, operation, reference: `grant:${requestId}` };
      const { granted, balance } = grant(call, tx, { ...cause, kind: "grant", credits: amount });
      return { credits: balance, granted };
    });
  },
});
