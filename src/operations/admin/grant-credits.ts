import { eq } from "drizzle-orm";
import * as z from "zod";
import { AppError } from "../../base/errors.ts";
import { sha256 } from "../../base/secrets.ts";
import { grant } from "../../services/credits/ledger.ts";
import { otherInput } from "../../services/idempotency.ts";
import { ledger } from "../../store/schema/credits.ts";
import { defineOperation } from "../define.ts";
import { idempotencyKey, replayed } from "../fields/basic.ts";
import { accountId, requireAccount } from "./account-view.ts";

export const MAX_GRANT = 1_000_000_000;

export const adminGrantCredits = defineOperation({
  name: "admin_grant_credits",
  title: "Grant credits to an account",
  description: "Adds credits to any metered account. With an idempotency_key, a retry grants once.",
  route: "POST /v1/admin/accounts/{account_id}/credits",
  access: "operator",
  effect: "adds",
  errors: {
    not_found: "an unknown or deleted account",
    conflict: "the account is unlimited",
    idempotency_conflict: "the key was used with another amount",
  },
  input: z.strictObject({
    account_id: accountId,
    amount: z.int().min(1).max(MAX_GRANT).describe("Credits to add."),
    idempotency_key: idempotencyKey,
  }),
  output: z.object({
    account_id: z.string(),
    credits: z.int().describe("The new balance."),
    granted: z.int(),
    replayed,
  }),
  example: { account_id: "acct_example", amount: 1000 },
  run: ({ account_id, amount, idempotency_key: key }, call) =>
    call.store.write((tx) => {
      const { id, unlimited } = requireAccount(tx, account_id);
      if (unlimited)
        throw new AppError("conflict", "This account is unlimited, so it needs no credits. Meter it first.");
      const { requestId } = call.origin;
      // The ledger's own reference is the replay record, so a retry is safe for ever.
      const reference = `grant:${key ? sha256(`${id} ${key}`) : requestId}`;
      const earlier = tx.select().from(ledger).where(eq(ledger.reference, reference)).get();
      if (earlier && earlier.delta !== amount) throw otherInput();
      const cause = { accountId: id, requestId, reference, operation: call.operation };
      const { balance } = grant(call, tx, { ...cause, kind: "grant", credits: amount });
      return { account_id: id, credits: balance, granted: amount, replayed: earlier !== undefined };
    }),
});
