import { and, eq, isNull, sql } from "drizzle-orm";
import { DAY, utcDay } from "../../base/clock.ts";
import { newId } from "../../base/ids.ts";
import type { Platform } from "../../engine/vocabulary.ts";
import { placeholders, prepared } from "../../store/prepared.ts";
import { hooks } from "../../store/schema/hooks.ts";
import { type Figures, type OutcomeRow, outcomes } from "../../store/schema/outcomes.ts";
import type { Tx } from "../../store/writer.ts";
import { expiryOf } from "../hooks/store-hooks.ts";
import type { Services } from "../services.ts";
import { hasNoOutcome } from "./published.ts";
import { isRealKey } from "./same-post.ts";

/** What a report or a row says of a post. What it leaves out stays as it was. */
export interface Reading {
  hookId: string;
  platform: Platform;
  key?: string;
  url?: string;
  postedAt?: number;
  views?: number;
  likes?: number;
  retentionPct?: number;
  retentionMetric?: string;
}

const FIGURES = [
  "hookId",
  "platform",
  "postKey",
  "url",
  "postedAt",
  "views",
  "likes",
  "retentionPct",
  "retentionMetric",
] as const;

const upsert = prepared((db) =>
  db
    .insert(outcomes)
    .values({
      ...placeholders(...FIGURES, "id", "accountId", "profileId", "reports", "importId", "changedBy", "before"),
      ...placeholders("datedAt", "createdAt", "updatedAt"),
    })
    .onConflictDoUpdate({
      target: outcomes.id,
      set: placeholders(...FIGURES, "reports", "importId", "changedBy", "before", "datedAt", "updatedAt") as never,
    }),
);

const keep = prepared((db) =>
  db
    .update(hooks)
    .set({ expiresAt: null })
    .where(and(eq(hooks.id, sql.placeholder("hookId")), sql`${hooks.expiresAt} is not null`)),
);

const release = prepared((db) =>
  db
    .update(hooks)
    .set({ expiresAt: sql`${sql.placeholder("expiresAt")}` })
    .where(and(eq(hooks.id, sql.placeholder("hookId")), isNull(hooks.expiresAt), hasNoOutcome(db))),
);

export function figuresAfter(reading: Reading, old: Figures | undefined, now: number): Figures {
  const { postedAt } = reading;
  const knownTime = old?.postedAt ?? null;
  // An export's bare date must not blunt a time that is already known.
  const isBlunter = postedAt !== undefined && postedAt % DAY === 0 && utcDay(postedAt) === utcDay(knownTime ?? 0);
  return {
    hookId: reading.hookId,
    platform: reading.platform,
    postKey: (isRealKey(reading.key) ? reading.key : (old?.postKey ?? reading.key)) ?? null,
    url: old?.url ?? reading.url ?? null,
    postedAt: isBlunter ? knownTime : (postedAt ?? knownTime),
    views: reading.views ?? old?.views ?? null,
    likes: reading.likes ?? old?.likes ?? null,
    retentionPct: reading.retentionPct ?? old?.retentionPct ?? null,
    retentionMetric: reading.retentionMetric ?? old?.retentionMetric ?? null,
    updatedAt: now,
  };
}

export function sameFigures(a: Figures, b: Figures): boolean {
  return FIGURES.every((name) => a[name] === b[name]);
}

export function figuresOf(row: OutcomeRow): Figures {
  return Object.fromEntries([...FIGURES, "updatedAt" as const].map((name) => [name, row[name]])) as unknown as Figures;
}

export type OutcomeDraft = Omit<OutcomeRow, "seq" | "datedAt">;

export function newOutcome(accountId: string, profileId: string, figures: Figures): OutcomeDraft {
  const origin = { reports: 0, importId: null, changedBy: null, before: null };
  return { id: newId("outcome"), accountId, profileId, createdAt: figures.updatedAt, ...origin, ...figures };
}

/** Stores a post and keeps its hook from expiring. `formerHookId` is the hook that the row named until now. */
export function writeOutcome(services: Services, tx: Tx, outcome: OutcomeDraft, formerHookId?: string): void {
  upsert(tx).run({ ...outcome, datedAt: outcome.postedAt ?? outcome.createdAt });
  keep(tx).run({ hookId: outcome.hookId });
  if (formerHookId && formerHookId !== outcome.hookId) releaseHook(services, tx, formerHookId);
}

/** A hook that has lost its last outcome gets a full lifetime from now. */
export function releaseHook(services: Services, tx: Tx, hookId: string): void {
  release(tx).run({ hookId, expiresAt: expiryOf(services, services.clock.now()) });
}
