import * as z from "zod";
import { issueKey, MAX_ACTIVE_KEYS, requireKeyManager, requireRoomForKey } from "../../services/accounts/keys.ts";
import { defineOperation } from "../define.ts";
import { keyName, keyScopes, keyView, MAX_DAILY_CAP, NOT_A_KEY_MANAGER, viewKey } from "./key-view.ts";

export const createKey = defineOperation({
  name: "create_key",
  title: "Create an API key",
  description: `Makes another key for this account and shows it this once. Give each agent or person their own, with the
    fewest scopes that will do and a daily cap, so that you can see its use in get_usage and revoke it alone.`,
  route: "POST /v1/keys",
  access: "admin",
  effect: "adds",
  errors: { forbidden: NOT_A_KEY_MANAGER, conflict: `the account has ${MAX_ACTIVE_KEYS} working keys` },
  input: z.strictObject({
    name: keyName.default("key"),
    scopes: keyScopes.optional(),
    daily_credit_cap: z.int().min(1).max(MAX_DAILY_CAP).optional().describe("The most that it may spend in a UTC day."),
  }),
  output: z.object({ api_key: z.string(), ...keyView.shape }),
  example: { name: "scheduler", scopes: ["spend"], daily_credit_cap: 200 },
  run: ({ name, scopes: asked, daily_credit_cap: dailyCreditCap = null }, call) =>
    call.store.write((tx) => {
      const { accountId, caller, clock } = call;
      const scopes = asked ?? caller.scopes;
      requireKeyManager(tx, call, scopes);
      requireRoomForKey(tx, accountId);
      const { apiKey, row } = issueKey(tx, { accountId, name, scopes, dailyCreditCap, createdAt: clock.now() });
      return { api_key: apiKey, ...viewKey(call, row) };
    }),
});
