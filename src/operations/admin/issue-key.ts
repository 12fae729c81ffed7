import * as z from "zod";
import { issueKey } from "../../services/accounts/keys.ts";
import { SCOPES } from "../../store/schema/accounts.ts";
import { defineOperation } from "../define.ts";
import { keyName, keyView, viewKey } from "../keys/key-view.ts";
import { accountId, requireAccount } from "./account-view.ts";

export const adminIssueKey = defineOperation({
  name: "admin_issue_key",
  title: "Make a key for an account that lost its own",
  description: `Gives an account a new uncapped key with every scope, shown this once. Its other keys keep working
    until it revokes them.`,
  route: "POST /v1/admin/accounts/{account_id}/keys",
  access: "operator",
  effect: "adds",
  errors: { not_found: "an unknown or deleted account" },
  input: z.strictObject({ account_id: accountId, name: keyName.default("from the operator") }),
  output: z.object({ account_id: z.string(), api_key: z.string(), ...keyView.shape }),
  example: { account_id: "owner" },
  run: ({ account_id, name }, call) =>
    call.store.write((tx) => {
      const { id } = requireAccount(tx, account_id);
      const key = { accountId: id, name, scopes: [...SCOPES], dailyCreditCap: null, createdAt: call.clock.now() };
      const { apiKey, row } = issueKey(tx, key);
      return { account_id: id, api_key: apiKey, ...viewKey(call, row) };
    }),
});
