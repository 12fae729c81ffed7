import { and, eq, sql } from "drizzle-orm";
import { DAY, formatTime, utcDay } from "../../base/clock.ts";
import { AppError } from "../../base/errors.ts";
import { prepared } from "../../store/prepared.ts";
import { dailyUsage, holds } from "../../store/schema/credits.ts";
import type { Db } from "../../store/store.ts";
import type { Caller } from "../accounts/authenticate.ts";

const held = prepared((db) =>
  db
    .select({
      byAccount: sql<number>`total(${holds.amount})`,
      byKey: sql<number>`total(${holds.amount}) filter (where ${holds.keyPrefix} = ${sql.placeholder("keyPrefix")})`,
    })
    .from(holds)
    .where(eq(holds.accountId, sql.placeholder("accountId"))),
);

const spent = prepared((db) =>
  db
    .select({ cost: sql<number>`total(${dailyUsage.cost})` })
    .from(dailyUsage)
    .where(
      and(
        eq(dailyUsage.accountId, sql.placeholder("accountId")),
        eq(dailyUsage.keyPrefix, sql.placeholder("keyPrefix")),
        eq(dailyUsage.day, sql.placeholder("day")),
      ),
    ),
);

function heldCredits(db: Db, { accountId, keyPrefix }: Caller): { byAccount: number; byKey: number } {
  return held(db).get({ accountId, keyPrefix }) ?? { byAccount: 0, byKey: 0 };
}

export function spentToday(db: Db, accountId: string, keyPrefix: string, now: number): number {
  return spent(db).get({ accountId, keyPrefix, day: utcDay(now) })?.cost ?? 0;
}

function aside(credits: number): string {
  return credits > 0 ? ` (${credits} more are held for work under way)` : "";
}

/** Refuses an amount that the balance or the key's daily cap cannot bear, once other work's holds are set aside. */
export function requireFunds(db: Db, caller: Caller, amount: number, now: number): void {
  const { byAccount, byKey } = heldCredits(db, caller);
  const available = caller.balance - byAccount;
  if (!caller.unlimited && amount > available) {
    const message = `This needs ${amount} credits and the account has ${available}${aside(byAccount)}. Ask for less, or top up with create_checkout or through the operator.`;
    throw new AppError("insufficient_credits", message, { reason: "balance", required: amount, available });
  }
  const cap = caller.dailyCreditCap;
  if (cap === null) return;
  const left = Math.max(0, cap - byKey - spentToday(db, caller.accountId, caller.keyPrefix, now));
  if (amount > left) {
    const resetAt = formatTime((utcDay(now) + 1) * DAY);
    const message = `This needs ${amount} credits and the key has ${left} left of its daily cap of ${cap}${aside(byKey)}. Wait until ${resetAt}, or raise the cap with update_key.`;
    const details = {
      reason: "daily_cap",
      required: amount,
      available: left,
      daily_credit_cap: cap,
      reset_at: resetAt,
    };
    throw new AppError("insufficient_credits", message, details);
  }
}
