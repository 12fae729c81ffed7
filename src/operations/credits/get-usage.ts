import { and, count, desc, eq, gt, sql } from "drizzle-orm";
import * as z from "zod";
import { DAY, formatTime, utcDay } from "../../base/clock.ts";
import { type UsageFilter, usageColumns, usageEvent, usageWhere } from "../../services/credits/usage-events.ts";
import { dailyUsage, ledger, MOVEMENT_KINDS } from "../../store/schema/credits.ts";
import type { Db } from "../../store/store.ts";
import { defineOperation } from "../define.ts";
import { id, timeOut } from "../fields/basic.ts";
import { tag } from "../fields/charged.ts";
import { countRows, pageIn, pageOut } from "../fields/paging.ts";
import { keyPrefix } from "../keys/key-view.ts";

const DAYS_SHOWN = 90;

const use = z.object({ calls: z.int(), credits: z.int() });
type Use = z.output<typeof use>;

export const usageEventView = z.object({
  request_id: z.string(),
  kind: z.enum(MOVEMENT_KINDS),
  operation: z.string(),
  cost: z.int().describe("Credits used."),
  delta: z.int().describe("How the balance moved: 0 for an unlimited account."),
  key_prefix: z.string().nullable(),
  tags: z.array(z.string()),
  created_at: timeOut,
});

/** From the daily sums where they can answer, since an account's ledger grows without end. */
function useByDayAndOperation(
  db: Db,
  accountId: string,
  filter: UsageFilter,
): Array<Use & { day: number; operation: string }> {
  if (filter.tag || filter.request_id) {
    const day = sql<number>`${ledger.createdAt} / ${sql.raw(String(DAY))}`;
    return db
      .select({ day, operation: ledger.operation, calls: count(), credits: sql<number>`sum(${ledger.cost})` })
      .from(ledger)
      .where(and(usageWhere(db, accountId, filter), gt(ledger.cost, 0)))
      .groupBy(day, ledger.operation)
      .all();
  }
  const { day, operation } = dailyUsage;
  return db
    .select({
      day,
      operation,
      calls: sql<number>`sum(${dailyUsage.calls})`,
      credits: sql<number>`sum(${dailyUsage.cost})`,
    })
    .from(dailyUsage)
    .where(
      and(
        eq(dailyUsage.accountId, accountId),
        filter.key_prefix ? eq(dailyUsage.keyPrefix, filter.key_prefix) : undefined,
      ),
    )
    .groupBy(day, operation)
    .all();
}

function sum(uses: readonly Use[]): Use {
  return uses.reduce((a, b) => ({ calls: a.calls + b.calls, credits: a.credits + b.credits }), {
    calls: 0,
    credits: 0,
  });
}

export const getUsage = defineOperation({
  name: "get_usage",
  title: "See where credits went",
  description: `Gives the balance, what has been used by operation and by day, and the latest ledger rows, newest first.
    Filter by tag, key or request to cost a campaign, an agent or one call. If a reply was lost, its request_id shows
    here whether it was charged. export_usage gives everything at once.`,
  route: "GET /v1/usage",
  access: "read",
  effect: "reads",
  input: z.strictObject({
    tag: tag.optional().describe("Only calls with this tag."),
    key_prefix: keyPrefix.optional(),
    request_id: id("Only this call.").optional(),
    recent_limit: pageIn.limit,
    offset: pageIn.offset,
  }),
  output: z.object({
    credits: z.int().describe("The balance."),
    unlimited: z.boolean(),
    totals: use.extend({
      by_operation: z.record(z.string(), use),
      by_day: z
        .array(use.extend({ date: z.string() }))
        .describe(`UTC days with use, of the last ${DAYS_SHOWN}, oldest first.`),
    }),
    recent: z.array(usageEventView),
    ...pageOut,
  }),
  example: { recent_limit: 10 },
  run({ recent_limit: limit, offset, ...filter }, { store: { db }, accountId, caller, clock }) {
    const uses = useByDayAndOperation(db, accountId, filter);
    const lately = uses.filter(({ day }) => day > utcDay(clock.now()) - DAYS_SHOWN);
    const where = usageWhere(db, accountId, filter);
    const rows = db
      .select(usageColumns)
      .from(ledger)
      .where(where)
      .orderBy(desc(ledger.seq))
      .limit(limit)
      .offset(offset)
      .all();
    return {
      credits: caller.balance,
      unlimited: caller.unlimited,
      totals: {
        ...sum(uses),
        by_operation: Object.fromEntries(
          [...Map.groupBy(uses, (one) => one.operation)].map(([name, all]) => [name, sum(all)]),
        ),
        by_day: [...Map.groupBy(lately, (one) => one.day)].map(([day, all]) => ({
          date: formatTime(day * DAY).slice(0, 10),
          ...sum(all),
        })),
      },
      recent: rows.map(usageEvent),
      limit,
      offset,
      total: countRows(db, ledger, where),
    };
  },
});
