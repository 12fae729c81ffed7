import { eq } from "drizzle-orm";
import * as z from "zod";
import { ownerId } from "../../services/accounts/authenticate.ts";
import { accounts } from "../../store/schema/accounts.ts";
import { defineOperation } from "../define.ts";
import { text } from "../fields/basic.ts";
import { accountId, accountView, requireAccount, viewAccount } from "./account-view.ts";

export const adminUpdateAccount = defineOperation({
  name: "admin_update_account",
  title: "Suspend, meter or rename an account",
  description: `Changes only what you send. A suspended account's calls are forbidden and its unfinished jobs fail at no
    charge; its data stays. An unlimited account keeps its balance for when it is metered again.`,
  route: "PATCH /v1/admin/accounts/{account_id}",
  access: "operator",
  effect: "destroys",
  repeatable: true,
  errors: { not_found: "an unknown or deleted account" },
  input: z.strictObject({
    account_id: accountId,
    name: text(1, 100).optional().describe("A new name."),
    suspended: z.boolean().optional().describe("true stops the account; false lets it work again."),
    unlimited: z.boolean().optional().describe("true records its use but never debits it."),
  }),
  output: accountView,
  example: { account_id: "acct_example", suspended: true },
  run: ({ account_id, name, suspended, unlimited }, { store, clock }) =>
    store.write((tx) => {
      const account = requireAccount(tx, account_id);
      const changed = {
        name: name ?? account.name,
        unlimited: unlimited ?? account.unlimited,
        suspendedAt: (suspended ?? account.suspendedAt !== null) ? (account.suspendedAt ?? clock.now()) : null,
      };
      tx.update(accounts).set(changed).where(eq(accounts.id, account.id)).run();
      return viewAccount({ ...account, ...changed }, ownerId(tx));
    }),
});
