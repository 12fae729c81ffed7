import { and, eq, lt, sum } from "drizzle-orm";
import { DAY, formatTime, SECOND, utcDay } from "../../base/clock.ts";
import { AppError } from "../../base/errors.ts";
import { ledger } from "../../store/schema/credits.ts";
import type { HookRow } from "../../store/schema/hooks.ts";
import { dailyReports, NO_PROFILE, outcomes } from "../../store/schema/outcomes.ts";
import type { Tx } from "../../store/writer.ts";
import type { Call } from "../call.ts";
import { grant } from "../credits/ledger.ts";
import { findPost, newestOutcomesOf } from "./find-outcomes.ts";
import { published } from "./published.ts";
import { samePost } from "./same-post.ts";
import {
  figuresAfter,
  newOutcome,
  type OutcomeDraft,
  type Reading,
  sameFigures,
  writeOutcome,
} from "./write-outcome.ts";

export const MAX_REPORTS_A_HOOK = 20;
export const MAX_REPORTS_A_DAY = 500;
const REWARD_CREDITS = 1;

/** Stores a post's latest figures. Gives the post, and what it was until now if it was known. */
export function recordReport(
  call: Call,
  tx: Tx,
  hook: HookRow,
  report: Reading,
  isPlatformStated: boolean,
): { outcome: OutcomeDraft; old?: OutcomeDraft } {
  const { accountId } = call;
  const profileId = hook.profileId ?? NO_PROFILE;
  const visible = published(tx, accountId);
  const isOpen = !isPlatformStated && report.platform === "other";
  const candidates = newestOutcomesOf(tx, hook.id)
    .flatMap((row) => visible.outcome(row) ?? [])
    .filter(({ platform }) => isOpen || platform === report.platform);
  const row = (report.key ? findPost(tx, accountId, profileId, report.key) : undefined) ?? samePost(candidates, report);
  const old = row && visible.outcome(row);
  // A default must not move a known post away from its platform.
  const reading = old && !isPlatformStated && old.platform !== "other" ? { ...report, platform: old.platform } : report;
  const figures = figuresAfter(reading, old, call.clock.now());
  if (old && sameFigures(old, figures)) {
    const message = "This post is already stored with exactly these figures. Report it again when they have changed.";
    throw new AppError("conflict", message, { reason: "duplicate", outcome_id: old.id });
  }
  countReport(call, tx, hook.id);

  // From here on it is the caller's own, even if an import made it or is staging it: no undo touches it.
  const outcome = newOutcome(accountId, profileId, figures);
  Object.assign(outcome, row && { id: row.id, createdAt: row.createdAt }, { reports: (row?.reports ?? 0) + 1 });
  writeOutcome(call, tx, outcome, row?.hookId);
  return { outcome, old };
}

function countReport({ accountId, clock }: Call, tx: Tx, hookId: string): void {
  const ofHook = tx
    .select({ reports: sum(outcomes.reports) })
    .from(outcomes)
    .where(eq(outcomes.hookId, hookId))
    .get();
  if (Number(ofHook?.reports) >= MAX_REPORTS_A_HOOK) {
    const message = `This hook has had ${MAX_REPORTS_A_HOOK} reports, the most that it may. Use import_outcomes for later figures.`;
    throw new AppError("conflict", message, { reason: "hook_limit", limit: MAX_REPORTS_A_HOOK });
  }
  const day = utcDay(clock.now());
  const last = tx.select().from(dailyReports).where(eq(dailyReports.accountId, accountId)).get();
  const reports = (last?.day === day ? last.reports : 0) + 1;
  if (reports > MAX_REPORTS_A_DAY) {
    const resetAt = (day + 1) * DAY;
    const message = `This account has made ${MAX_REPORTS_A_DAY} reports today. Use import_outcomes, or wait until ${formatTime(resetAt)}.`;
    const details = { limit: MAX_REPORTS_A_DAY, retry_after_seconds: Math.ceil((resetAt - clock.now()) / SECOND) };
    throw new AppError("rate_limited", message, { reason: "daily_reports", ...details });
  }
  tx.insert(dailyReports)
    .values({ accountId, day, reports })
    .onConflictDoUpdate({ target: dailyReports.accountId, set: { day, reports } })
    .run();
}

/** Pays once for a hook that a model wrote and the account paid for, so that no report earns more than the hook cost. */
export function rewardReport(call: Call, tx: Tx, hook: HookRow): number {
  if (hook.mode !== "smart" && hook.mode !== "research") return 0;
  const debit = and(eq(ledger.requestId, hook.requestId), lt(ledger.delta, 0));
  if (!tx.select({ seq: ledger.seq }).from(ledger).where(debit).get()) return 0;
  const { accountId, keyPrefix, requestId, operation } = call;
  const cause = { accountId, keyPrefix, requestId, operation, reference: `reward:${hook.id}` };
  return grant(call, tx, { ...cause, kind: "reward", credits: REWARD_CREDITS }).granted;
}
