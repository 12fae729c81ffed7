import { eq } from "drizzle-orm";
import * as z from "zod";
import { HOUR } from "../../base/clock.ts";
import { AppError } from "../../base/errors.ts";
import { API_KEY_START, randomSecret, sha256 } from "../../base/secrets.ts";
import { findCaller, isAdminKey } from "../../services/accounts/authenticate.ts";
import { openAccount } from "../../services/accounts/open-account.ts";
import { hashInput, otherInput } from "../../services/idempotency.ts";
import { signups } from "../../store/schema/accounts.ts";
import { defineOperation } from "../define.ts";
import { KEY_REUSED, replayed, text } from "../fields/basic.ts";

export const adminKey = text(1, 500).optional().describe("The operator's admin key.");
export const email = z.email("must be an email address.").max(254);

/** Only someone who has the idempotency key can make the API key again from what is stored. */
function deriveKey(salt: string, idempotencyKey: string): string {
  return API_KEY_START + sha256(`${salt}:${idempotencyKey}`).slice(0, 48);
}

export const signup = defineOperation({
  name: "signup",
  title: "Create an account",
  description: `Creates an account with starting credits and returns its first API key, which has every scope and is
    shown only this once: keep it. Skip this if you have a key; create_key makes more for the same account. Send an
    idempotency_key, and a retry within an hour returns the same account and key.`,
  route: "POST /v1/signup",
  access: "public",
  effect: "adds",
  errors: {
    unauthorized: "signup is closed and admin_key is missing or wrong",
    idempotency_conflict: KEY_REUSED,
  },
  input: z.strictObject({
    name: text(1, 100).default("agent").describe("A name for the account."),
    email: email.optional().describe("Kept for the operator. No mail is sent."),
    admin_key: adminKey,
    idempotency_key: text(16, 200).optional().describe("Random text. Keep it secret: it can fetch the API key again."),
  }),
  output: z.object({
    account_id: z.string(),
    api_key: z.string(),
    credits: z.int(),
    unlimited: z.boolean(),
    docs: z.string(),
    note: z.string(),
    replayed,
  }),
  example: { name: "launch team" },
  run(input, call) {
    const { settings, origin, clock } = call;
    const byOperator = isAdminKey(call, input.admin_key ?? origin.bearer);
    if (!byOperator && settings.SIGNUP === "closed") {
      throw new AppError(
        "unauthorized",
        "Signup is closed here. Send the operator's admin_key, or ask them for an API key.",
      );
    }
    const secret = input.idempotency_key ?? randomSecret();
    const retryHash = sha256(`${byOperator ? "operator" : origin.address()} ${secret}`);
    const inputHash = hashInput(call.operation, input);

    return call.store.write((tx) => {
      const found = tx.select().from(signups).where(eq(signups.retryHash, retryHash)).get();
      const earlier = found && found.createdAt > clock.now() - HOUR ? found : undefined;
      if (earlier && earlier.inputHash !== inputHash) throw otherInput();
      const salt = earlier?.salt ?? randomSecret();
      const apiKey = deriveKey(salt, secret);
      if (!earlier) {
        const { requestId } = origin;
        const accountId = openAccount(call, tx, { ...input, credits: settings.SIGNUP_CREDITS, apiKey, requestId });
        const record = { retryHash, inputHash, salt, accountId, createdAt: clock.now() };
        tx.insert(signups).values(record).onConflictDoUpdate({ target: signups.retryHash, set: record }).run();
      }
      const account = findCaller(tx, apiKey);
      if (!account) throw new AppError("conflict", "That signup's key has been revoked. Use a new idempotency_key.");
      return {
        account_id: account.accountId,
        api_key: apiKey,
        credits: account.balance,
        unlimited: account.unlimited,
        docs: `${origin.baseUrl()}/docs`,
        note: "Keep api_key now: it is not stored readable. Send it as a Bearer token, or as api_key over MCP.",
        replayed: earlier !== undefined,
      };
    });
  },
});
