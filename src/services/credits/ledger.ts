import { eq, sql } from "drizzle-orm";
import { utcDay } from "../../base/clock.ts";
import { placeholders, prepared } from "../../store/prepared.ts";
import { accounts } from "../../store/schema/accounts.ts";
import { dailyUsage, ledger, requestTags } from "../../store/schema/credits.ts";
import type { Tx } from "../../store/writer.ts";
import type { Caller } from "../accounts/authenticate.ts";
import type { Spender } from "../call.ts";
import type { Services } from "../services.ts";
import { recordEvent } from "../webhooks/record-event.ts";

export interface Receipt {
  credits_charged: number;
  credits_remaining: number;
  request_id: string;
}

export interface Grant {
  accountId: string;
  keyPrefix?: string;
  requestId: string;
  operation: string;
  kind: "grant" | "purchase" | "reward";
  /** Names the cause. A second grant with the same reference does nothing. */
  reference: string;
  credits: number;
}

type Movement = Required<Omit<typeof ledger.$inferInsert, "seq">>;

const append = prepared((db) =>
  db
    .insert(ledger)
    .values(
      placeholders(
        "accountId",
        "reference",
        "kind",
        "operation",
        "keyPrefix",
        "requestId",
        "cost",
        "delta",
        "createdAt",
      ),
    ),
);

const shiftBalance = prepared((db) =>
  db
    .update(accounts)
    .set({ balance: sql`${accounts.balance} + ${sql.placeholder("delta")}` })
    .where(eq(accounts.id, sql.placeholder("accountId"))),
);

const addUsage = prepared((db) =>
  db
    .insert(dailyUsage)
    .values({ ...placeholders("accountId", "keyPrefix", "day", "operation", "cost"), calls: 1 })
    .onConflictDoUpdate({
      target: [dailyUsage.accountId, dailyUsage.keyPrefix, dailyUsage.day, dailyUsage.operation],
      set: { calls: sql`${dailyUsage.calls} + 1`, cost: sql`${dailyUsage.cost} + excluded.cost` },
    }),
);

const addTag = prepared((db) =>
  db
    .insert(requestTags)
    .values(placeholders("accountId", "tag", "requestId"))
    .onConflictDoNothing(),
);

/** The only place where a balance changes, so that it is always the ledger's sum. */
function move(tx: Tx, movement: Movement): void {
  append(tx).run(movement);
  if (movement.delta !== 0) shiftBalance(tx).run(movement);
}

/** Charges work whose funds were checked or held. A second charge for one request fails, and its transaction with it. */
export function charge(
  services: Services,
  tx: Tx,
  spender: Spender,
  payer: Caller,
  cost: number,
  tags: readonly string[] = [],
): Receipt {
  const { accountId, keyPrefix, requestId, operation } = spender;
  // The balance is short only for work that was held while the account was still unlimited.
  const delta = payer.unlimited ? 0 : 0 - Math.min(cost, payer.balance);
  const balance = payer.balance + delta;
  if (cost > 0) {
    const createdAt = services.clock.now();
    const reference = `charge:${requestId}`;
    move(tx, { accountId, keyPrefix, requestId, operation, reference, kind: "charge", cost, delta, createdAt });
    addUsage(tx).run({ accountId, keyPrefix, operation, cost, day: utcDay(createdAt) });
    for (const tag of tags) addTag(tx).run({ accountId, tag, requestId });
  }
  const threshold = services.settings.LOW_BALANCE;
  if (payer.balance >= threshold && balance < threshold) {
    recordEvent(services, tx, accountId, "credits.low", { account_id: accountId, credits: balance, threshold });
  }
  return { credits_charged: cost, credits_remaining: balance, request_id: requestId };
}

/** Adds credits once for each reference. An unlimited account's balance moves only for what it paid for. */
export function grant({ clock }: Services, tx: Tx, { credits, ...cause }: Grant): { granted: number; balance: number } {
  const account = tx.select().from(accounts).where(eq(accounts.id, cause.accountId)).get();
  if (!account) throw new Error("A grant named no account.");
  if (tx.select({ seq: ledger.seq }).from(ledger).where(eq(ledger.reference, cause.reference)).get()) {
    return { granted: 0, balance: account.balance };
  }
  const delta = account.unlimited && cause.kind !== "purchase" ? 0 : credits;
  move(tx, { ...cause, keyPrefix: cause.keyPrefix ?? null, cost: 0, delta, createdAt: clock.now() });
  return { granted: delta, balance: account.balance + delta };
}
