import * as z from "zod";
import { newApiKey } from "../../services/accounts/keys.ts";
import { openAccount } from "../../services/accounts/open-account.ts";
import { email } from "../accounts/signup.ts";
import { defineOperation } from "../define.ts";
import { text } from "../fields/basic.ts";
import { accountView, requireAccount, viewAccount } from "./account-view.ts";
import { MAX_GRANT } from "./grant-credits.ts";

export const adminCreateAccount = defineOperation({
  name: "admin_create_account",
  title: "Create an account",
  description: `Creates an account and shows its first API key this once. Without credits or unlimited, it starts as a
    signup does.`,
  route: "POST /v1/admin/accounts",
  access: "operator",
  effect: "adds",
  input: z.strictObject({
    name: text(1, 100).describe("A name for the account."),
    email: email.optional().describe("For your records. No mail is sent."),
    credits: z.int().min(0).max(MAX_GRANT).optional().describe("Its starting balance."),
    unlimited: z.boolean().optional().describe("true records its use but never debits it."),
  }),
  output: accountView.extend({ api_key: z.string() }),
  example: { name: "Social team", credits: 2000 },
  run: ({ name, email: address, credits: asked, unlimited }, call) =>
    call.store.write((tx) => {
      const { SIGNUP_CREDITS } = call.settings;
      const usual = unlimited === false && SIGNUP_CREDITS === "unlimited" ? 0 : SIGNUP_CREDITS;
      const credits = unlimited ? "unlimited" : (asked ?? usual);
      const apiKey = newApiKey();
      const accountId = openAccount(call, tx, {
        name,
        email: address,
        credits,
        apiKey,
        requestId: call.origin.requestId,
      });
      return { ...viewAccount(requireAccount(tx, accountId), undefined), api_key: apiKey };
    }),
});
