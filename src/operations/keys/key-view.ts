import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import type { KeyRow } from "../../services/accounts/keys.ts";
import { spentToday } from "../../services/credits/funds.ts";
import type { Services } from "../../services/services.ts";
import { SCOPES } from "../../store/schema/accounts.ts";
import { text, timeOut } from "../fields/basic.ts";

export const MAX_DAILY_CAP = 100_000;
export const NOT_A_KEY_MANAGER = "this key has a daily cap, or lacks a scope of the other key";

export const keyPrefix = text(1, 100).describe("A key's first 12 characters, as list_keys shows them.");
export const keyName = text(1, 100).describe("What the key is for.");
export const keyScopes = z
  .array(z.enum(SCOPES))
  .min(1)
  .max(10)
  .transform((asked) => SCOPES.filter((scope) => asked.includes(scope)))
  .describe(
    "read looks; spend writes, scores and reports; admin manages keys, the webhook and the account. Each can read.",
  );

export const keyView = z.object({
  prefix: z.string(),
  name: z.string(),
  scopes: z.array(z.enum(SCOPES)),
  daily_credit_cap: z.int().nullable(),
  spent_today: z.int().describe("Credits used since midnight UTC."),
  created_at: timeOut,
  revoked_at: timeOut.nullable(),
});

export function viewKey({ store, clock }: Services, key: KeyRow): z.output<typeof keyView> {
  return {
    prefix: key.prefix,
    name: key.name,
    scopes: key.scopes,
    daily_credit_cap: key.dailyCreditCap,
    spent_today: spentToday(store.db, key.accountId, key.prefix, clock.now()),
    created_at: formatTime(key.createdAt),
    revoked_at: formatTime(key.revokedAt),
  };
}
