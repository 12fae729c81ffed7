import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { AppError } from "../../base/errors.ts";
import { sha256 } from "../../base/secrets.ts";
import { prepared } from "../../store/prepared.ts";
import { accounts, apiKeys, installation, type Scope } from "../../store/schema/accounts.ts";
import type { Db } from "../../store/store.ts";
import type { Spender } from "../call.ts";
import type { Services } from "../services.ts";

/** A working key and its account, as they stood when read. */
export interface Caller {
  accountId: string;
  keyPrefix: string;
  scopes: Scope[];
  dailyCreditCap: number | null;
  balance: number;
  unlimited: boolean;
  suspendedAt: number | null;
}

function callerQuery(which: SQL | undefined): (db: Db) => { get(values?: Record<string, string>): Caller | undefined } {
  return prepared((db) =>
    db
      .select({
        accountId: apiKeys.accountId,
        keyPrefix: apiKeys.prefix,
        scopes: apiKeys.scopes,
        dailyCreditCap: apiKeys.dailyCreditCap,
        balance: accounts.balance,
        unlimited: accounts.unlimited,
        suspendedAt: accounts.suspendedAt,
      })
      .from(apiKeys)
      .innerJoin(accounts, eq(accounts.id, apiKeys.accountId))
      .where(and(which, isNull(apiKeys.revokedAt), isNull(accounts.deletedAt))),
  );
}

export const isUncappedAdminKey = sql`${apiKeys.dailyCreditCap} is null and ${apiKeys.scopes} like '%"admin"%'`;

const byHash = callerQuery(eq(apiKeys.hash, sql.placeholder("hash")));
const byPrefix = callerQuery(
  and(eq(apiKeys.accountId, sql.placeholder("accountId")), eq(apiKeys.prefix, sql.placeholder("keyPrefix"))),
);
const owner = callerQuery(
  and(sql`${apiKeys.accountId} = (select owner_account_id from ${installation})`, isUncappedAdminKey),
);

export function findCaller(db: Db, apiKey: string): Caller | undefined {
  return byHash(db).get({ hash: sha256(apiKey) });
}

export function ownerId(db: Db): string | undefined {
  return db.select().from(installation).get()?.ownerAccountId;
}

export function findOwner(db: Db): Caller | undefined {
  return owner(db).get();
}

export function hasScope(held: readonly Scope[], needed: Scope): boolean {
  return needed === "read" || held.includes(needed);
}

export function authorize(caller: Caller, needed: Scope): void {
  if (caller.suspendedAt !== null) {
    throw new AppError("forbidden", "This account is suspended. Ask the operator to lift that.", {
      reason: "suspended",
    });
  }
  if (!hasScope(caller.scopes, needed)) {
    const message = `This key lacks the ${needed} scope. Use a key that has it, or ask the account's admin for one.`;
    throw new AppError("forbidden", message, { reason: "scope", required_scope: needed, scopes: caller.scopes });
  }
}

/** Reads the key again under the write lock: it may have been revoked, or its account deleted, since the call began. */
export function currentCaller(db: Db, { accountId, keyPrefix }: Spender, needed: Scope): Caller {
  const caller = byPrefix(db).get({ accountId, keyPrefix });
  if (!caller) {
    const message =
      "The key that began this work was revoked, so nothing was charged. Send it again with a working key.";
    throw new AppError("unauthorized", message, { reason: "key_revoked" });
  }
  authorize(caller, needed);
  return caller;
}

/** Compares hashes, so the time that it takes says nothing of the key. */
export function isAdminKey({ settings, store }: Services, key: string | undefined): boolean {
  if (!key) return false;
  if (settings.ADMIN_KEY) return sha256(key) === sha256(settings.ADMIN_KEY);
  return sha256(key) === store.db.select().from(installation).get()?.adminKeyHash;
}
