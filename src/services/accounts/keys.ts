import { and, eq, isNull } from "drizzle-orm";
import { AppError, notFound } from "../../base/errors.ts";
import { API_KEY_START, randomSecret, sha256 } from "../../base/secrets.ts";
import { apiKeys, type Scope } from "../../store/schema/accounts.ts";
import type { Db } from "../../store/store.ts";
import type { Tx } from "../../store/writer.ts";
import type { Call } from "../call.ts";
import { currentCaller, hasScope, isUncappedAdminKey } from "./authenticate.ts";

export const MAX_ACTIVE_KEYS = 200;
const PREFIX_LENGTH = 12;

export type KeyRow = typeof apiKeys.$inferSelect;
type NewKey = Pick<KeyRow, "accountId" | "name" | "scopes" | "dailyCreditCap" | "createdAt">;

function findKey(db: Db, accountId: string, prefix: string): KeyRow | undefined {
  return db
    .select()
    .from(apiKeys)
    .where(and(eq(apiKeys.accountId, accountId), eq(apiKeys.prefix, prefix)))
    .get();
}

function activeKeysOf(accountId: string): ReturnType<typeof and> {
  return and(eq(apiKeys.accountId, accountId), isNull(apiKeys.revokedAt));
}

export function newApiKey(): string {
  return API_KEY_START + randomSecret();
}

export function issueKey(tx: Tx, key: NewKey, apiKey: string = newApiKey()): { apiKey: string; row: KeyRow } {
  const prefix = apiKey.slice(0, PREFIX_LENGTH);
  if (findKey(tx, key.accountId, prefix)) return issueKey(tx, key);
  const row = tx
    .insert(apiKeys)
    .values({ ...key, prefix, hash: sha256(apiKey) })
    .returning()
    .get();
  return { apiKey, row };
}

export function requireRoomForKey(tx: Tx, accountId: string): void {
  if (tx.select({ id: apiKeys.id }).from(apiKeys).where(activeKeysOf(accountId)).all().length < MAX_ACTIVE_KEYS) return;
  const message = `An account may have ${MAX_ACTIVE_KEYS} working keys. Revoke one with revoke_key first.`;
  throw new AppError("conflict", message, { reason: "too_many_keys", limit: MAX_ACTIVE_KEYS });
}

/** A capped key could lift its own cap, and a narrow key could mint a wider one. */
export function requireKeyManager(db: Db, call: Call, overScopes: readonly Scope[]): void {
  const caller = currentCaller(db, call, "admin");
  if (caller.dailyCreditCap !== null) {
    const message = "A key with a daily cap cannot manage keys. Use an uncapped admin key.";
    throw new AppError("forbidden", message, { reason: "capped_key" });
  }
  const beyond = overScopes.find((scope) => !hasScope(caller.scopes, scope));
  if (beyond) {
    const message = `This key lacks the ${beyond} scope, so it cannot manage a key with it. Use a key that has it.`;
    throw new AppError("forbidden", message, { reason: "scope", required_scope: beyond });
  }
}

/** Changes one of the caller's keys, unless that would lock the account out. */
export function changeKey(tx: Tx, call: Call, prefix: string, change: (key: KeyRow) => Partial<KeyRow>): KeyRow {
  requireKeyManager(tx, call, []);
  const key = findKey(tx, call.accountId, prefix);
  if (!key) throw notFound("key", "list_keys");
  const changed = { ...key, ...change(key) };
  requireKeyManager(tx, call, [...key.scopes, ...changed.scopes]);
  tx.update(apiKeys).set(changed).where(eq(apiKeys.id, key.id)).run();
  if (
    !tx
      .select()
      .from(apiKeys)
      .where(and(activeKeysOf(call.accountId), isUncappedAdminKey))
      .get()
  ) {
    const message = "This is the account's last uncapped admin key. Make another with create_key first.";
    throw new AppError("conflict", message, { reason: "last_admin_key" });
  }
  return changed;
}
