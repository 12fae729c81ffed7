import { newId } from "../../base/ids.ts";
import { accounts, SCOPES } from "../../store/schema/accounts.ts";
import type { Tx } from "../../store/writer.ts";
import { grant } from "../credits/ledger.ts";
import type { Services } from "../services.ts";
import { issueKey } from "./keys.ts";

export interface NewAccount {
  name: string;
  email?: string;
  credits: number | "unlimited";
  /** The first key. It has every scope. */
  apiKey: string;
  requestId: string;
}

/** Returns the account's id. */
export function openAccount(services: Services, tx: Tx, account: NewAccount): string {
  const { name, email, credits, apiKey, requestId } = account;
  const accountId = newId("acct");
  const createdAt = services.clock.now();
  tx.insert(accounts)
    .values({ id: accountId, name, email, unlimited: credits === "unlimited", createdAt })
    .run();
  issueKey(tx, { accountId, name: "default", scopes: [...SCOPES], dailyCreditCap: null, createdAt }, apiKey);
  if (credits !== "unlimited" && credits > 0) {
    const reference = `signup:${accountId}`;
    grant(services, tx, { accountId, requestId, operation: "signup", kind: "grant", reference, credits });
  }
  return accountId;
}
