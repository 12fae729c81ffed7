import { asc, eq } from "drizzle-orm";
import * as z from "zod";
import { requireKeyManager } from "../../services/accounts/keys.ts";
import { apiKeys } from "../../store/schema/accounts.ts";
import { defineOperation } from "../define.ts";
import { countRows, pageIn, pageOut } from "../fields/paging.ts";
import { keyView, viewKey } from "./key-view.ts";

export const listKeys = defineOperation({
  name: "list_keys",
  title: "List API keys",
  description: `Lists the account's keys, oldest first, revoked ones too, with what each has spent today. A key is named
    by its prefix, which update_key and revoke_key take; the whole key is never shown again.`,
  route: "GET /v1/keys",
  access: "admin",
  effect: "reads",
  errors: { forbidden: "this key has a daily cap" },
  input: z.strictObject(pageIn),
  output: z.object({ keys: z.array(keyView), ...pageOut }),
  example: {},
  run({ limit, offset }, call) {
    const { db } = call.store;
    requireKeyManager(db, call, []);
    const where = eq(apiKeys.accountId, call.accountId);
    const rows = db.select().from(apiKeys).where(where).orderBy(asc(apiKeys.id)).limit(limit).offset(offset).all();
    return { keys: rows.map((row) => viewKey(call, row)), limit, offset, total: countRows(db, apiKeys, where) };
  },
});
