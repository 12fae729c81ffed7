import { and, desc, eq, isNull, or, sql } from "drizzle-orm";
import * as z from "zod";
import { ownerId } from "../../services/accounts/authenticate.ts";
import { accounts } from "../../store/schema/accounts.ts";
import { defineOperation } from "../define.ts";
import { text } from "../fields/basic.ts";
import { countRows, pageIn, pageOut } from "../fields/paging.ts";
import { accountView, viewAccount } from "./account-view.ts";

export const adminListAccounts = defineOperation({
  name: "admin_list_accounts",
  title: "List accounts",
  description: "Lists every account that has not been deleted, newest first, with its balance and standing.",
  route: "GET /v1/admin/accounts",
  access: "operator",
  effect: "reads",
  input: z.strictObject({ search: text(1, 254).optional().describe("An id, or part of a name or email."), ...pageIn }),
  output: z.object({ accounts: z.array(accountView), ...pageOut }),
  example: { limit: 20 },
  run({ search, limit, offset }, { store: { db } }) {
    const named = sql`instr(lower(${accounts.name} || ' ' || coalesce(${accounts.email}, '')), lower(${search}))`;
    const where = and(isNull(accounts.deletedAt), search ? or(eq(accounts.id, search), named) : undefined);
    const rows = db.select().from(accounts).where(where).orderBy(desc(sql`rowid`)).limit(limit).offset(offset).all();
    const owner = ownerId(db);
    return {
      accounts: rows.map((row) => viewAccount(row, owner)),
      limit,
      offset,
      total: countRows(db, accounts, where),
    };
  },
});
