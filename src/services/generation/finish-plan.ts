import type { Platform } from "../../engine/vocabulary.ts";
import type { Tx } from "../../store/writer.ts";
import type { Spender } from "../call.ts";
import type { Receipt } from "../credits/ledger.ts";
import type { Finished } from "../credits/paid-work.ts";
import { priceOfHooks, type WritingMode } from "../credits/prices.ts";
import type { ScorerStamp } from "../hooks/scoring.ts";
import { storeHooks } from "../hooks/store-hooks.ts";
import { keptContext } from "../profiles/kept-context.ts";
import type { Services } from "../services.ts";
import type { Plan, PlannedBrief, UnwrittenTopic, Verbosity } from "./plan.ts";
import { recordWait } from "./waits.ts";
import type { WrittenTopic } from "./write-topic.ts";

export interface StoredTopic extends ScorerStamp {
  topic: string;
  platform: Platform;
  mode: WritingMode;
  notes: string[];
  verbosity?: Verbosity;
  hook_ids: string[];
}

interface StoredResults {
  batch: boolean;
  results: Array<StoredTopic | UnwrittenTopic>;
}

/** A finished plan, as replay records and job results keep it. */
export type StoredGeneration = StoredResults & Receipt;

interface FinishedTopic {
  brief: PlannedBrief;
  written: WrittenTopic;
}

export type TopicResult = FinishedTopic | UnwrittenTopic;

function storeTopic(services: Services, tx: Tx, spender: Spender, { brief, written }: FinishedTopic): StoredTopic {
  const { topic, platform = "other", facts, script, avoid, profile_id: profileId, verbosity } = brief;
  const { mode, notes, stamp, ms } = written;
  // A fallback's time is mostly the failed model's.
  if (mode === brief.mode) recordWait(tx, services.settings, mode, ms);
  const context = keptContext(tx, spender.accountId, profileId, { topic, platform, facts, script, avoid });
  const hook_ids = storeHooks(services, tx, spender, { ...written, profileId, context });
  return { topic, platform, mode, notes, verbosity, ...stamp, hook_ids };
}

export function finishPlan(
  services: Services,
  spender: Spender,
  { batch, tags }: Plan,
  topics: readonly TopicResult[],
): Finished<StoredResults> {
  const prices = topics.map((one) => ("written" in one ? priceOfHooks(one.written.mode, one.written.hooks.length) : 0));
  return {
    cost: prices.reduce((sum, price) => sum + price, 0),
    tags,
    store: (tx) => ({
      batch,
      results: topics.map((one) => ("written" in one ? storeTopic(services, tx, spender, one) : one)),
    }),
  };
}
