import { and, eq, isNull } from "drizzle-orm";
import * as z from "zod";
import { formatTime } from "../../base/clock.ts";
import { AppError } from "../../base/errors.ts";
import { ownerId } from "../../services/accounts/authenticate.ts";
import { accounts } from "../../store/schema/accounts.ts";
import type { Db } from "../../store/store.ts";
import { id, timeOut } from "../fields/basic.ts";

type AccountRow = typeof accounts.$inferSelect;

export const accountId = id("From admin_list_accounts, or `owner` for the owner account.");

export const accountView = z.object({
  account_id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  credits: z.int(),
  unlimited: z.boolean(),
  suspended: z.boolean(),
  owner: z.boolean(),
  created_at: timeOut,
});

export function viewAccount(account: AccountRow, owner: string | undefined): z.output<typeof accountView> {
  return {
    account_id: account.id,
    name: account.name,
    email: account.email,
    credits: account.balance,
    unlimited: account.unlimited,
    suspended: account.suspendedAt !== null,
    owner: account.id === owner,
    created_at: formatTime(account.createdAt),
  };
}

export function requireAccount(db: Db, asked: string): AccountRow {
  const wanted = asked === "owner" ? String(ownerId(db)) : asked;
  const account = db
    .select()
    .from(accounts)
    .where(and(eq(accounts.id, wanted), isNull(accounts.deletedAt)))
    .get();
  if (!account) throw new AppError("not_found", "There is no such account. admin_list_accounts lists them.");
  return account;
}
