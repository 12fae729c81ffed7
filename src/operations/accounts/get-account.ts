import { eq, sql } from "drizzle-orm";
import * as z from "zod";
import { formatTime, SECOND } from "../../base/clock.ts";
import { RATE_WINDOW_SECONDS } from "../../services/rate-limiter.ts";
import { prepared } from "../../store/prepared.ts";
import { accounts, SCOPES } from "../../store/schema/accounts.ts";
import { holds } from "../../store/schema/credits.ts";
import { defineOperation } from "../define.ts";
import { timeOut } from "../fields/basic.ts";

const details = prepared((db) =>
  db
    .select({
      name: accounts.name,
      email: accounts.email,
      createdAt: accounts.createdAt,
      held: sql<number>`(select total(amount) from ${holds} where account_id = ${accounts}.id)`,
    })
    .from(accounts)
    .where(eq(accounts.id, sql.placeholder("accountId"))),
);

export const getAccount = defineOperation({
  name: "get_account",
  title: "Look at the account",
  description: `Gives the account's balance, this key's scopes and what is left of the rate limit. Call it to check that
    a key works, or before costly work. If unlimited is true, credits never moves. get_usage shows where credits went.`,
  route: "GET /v1/account",
  access: "read",
  effect: "reads",
  core: true,
  input: z.strictObject({}),
  output: z.object({
    account_id: z.string(),
    name: z.string(),
    email: z.string().nullable(),
    credits: z.int(),
    credits_held: z.int().describe("The part of credits that is set aside for work under way."),
    unlimited: z.boolean(),
    created_at: timeOut,
    api_key_prefix: z.string(),
    scopes: z.array(z.enum(SCOPES)),
    rate_limit: z.object({
      limit: z.int().describe("0 when limits are off."),
      remaining: z.int(),
      reset_epoch: z.int(),
      reset_at: timeOut,
      window_seconds: z.int(),
    }),
  }),
  example: {},
  run(_input, { store, caller, accountId, rateLimiter, clock }) {
    const account = details(store.db).get({ accountId });
    if (!account) throw new Error("A key outlived its account's row.");
    const rate = rateLimiter.take(accountId, 0) ?? {
      limit: 0,
      remaining: 0,
      resetEpoch: Math.floor(clock.now() / SECOND),
    };
    return {
      account_id: accountId,
      name: account.name,
      email: account.email,
      credits: caller.balance,
      credits_held: account.held,
      unlimited: caller.unlimited,
      created_at: formatTime(account.createdAt),
      api_key_prefix: caller.keyPrefix,
      scopes: caller.scopes,
      rate_limit: {
        limit: rate.limit,
        remaining: Math.max(0, rate.remaining),
        reset_epoch: rate.resetEpoch,
        reset_at: formatTime(rate.resetEpoch * SECOND),
        window_seconds: RATE_WINDOW_SECONDS,
      },
    };
  },
});
