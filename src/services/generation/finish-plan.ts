import type { Platform } from "../../engine/vocabulary.ts";
import type { Spender } from "../call.ts";
import type { Receipt } from "../credits/ledger.ts";
import type { Finished } from "../credits/paid-work.ts";
import { priceOfHooks, type WritingMode } from "../credits/prices.ts";
import type { ScorerStamp } from "../hooks/scoring.ts";
import { storeHooks } from "../hooks/store-hooks.ts";
import type { Services } from "../services.ts";
import type { FailedTopic, Plan, PlannedBrief, Verbosity } from "./plan.ts";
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
  results: Array<StoredTopic | FailedTopic>;
}

/** A finished plan, as replay records and job results keep it. */
export type StoredGeneration = StoredResults & Receipt;

export type TopicResult = { brief: PlannedBrief; written: WrittenTopic } | FailedTopic;

export function finishPlan(
  services: Services,
  spender: Spender,
  { batch, tags }: Plan,
  topics: readonly TopicResult[],
): Finished<StoredResults> {
  const prices = topics.map((one) => ("error" in one ? 0 : priceOfHooks(one.written.mode, one.written.hooks.length)));
  return {
    cost: prices.reduce((sum, price) => sum + price, 0),
    tags,
    store: (tx) => ({
      batch,
      results: topics.map((one) => {
        if ("error" in one) return one;
        const { topic, platform = "other", facts, script, avoid, profile_id: profileId, verbosity } = one.brief;
        const { mode, notes, stamp } = one.written;
        const set = { ...one.written, profileId, context: { topic, platform, facts, script, avoid } };
        return { topic, platform, mode, notes, verbosity, ...stamp, hook_ids: storeHooks(services, tx, spender, set) };
      }),
    }),
  };
}
