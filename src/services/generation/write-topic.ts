import type { Brief } from "../../engine/vocabulary.ts";
import type { Progress } from "../call.ts";
import type { WritingMode } from "../credits/prices.ts";
import { scoringFor } from "../hooks/scoring.ts";
import type { HookSet } from "../hooks/store-hooks.ts";
import type { Services } from "../services.ts";
import type { PlannedBrief } from "./plan.ts";
import { writeInstant } from "./write-instant.ts";

/** One brief's hooks, not yet stored. A job keeps it as JSON in a checkpoint. */
export interface WrittenTopic extends Pick<HookSet, "hooks" | "stamp" | "promptVersion"> {
  /** The mode that ran, which sets the price. */
  mode: WritingMode;
  notes: string[];
  /** How long the writing took. */
  ms: number;
}

export interface Writing {
  accountId: string;
  /** Lines written for the same topic earlier in this batch. */
  unstored: readonly string[];
  signal?: AbortSignal;
  /** `percent` is of this one brief. */
  progress: Progress;
}

export async function writeTopic(services: Services, planned: PlannedBrief, writing: Writing): Promise<WrittenTopic> {
  const began = services.clock.now();
  const { db } = services.store;
  const { context, stamp } = scoringFor(db, writing.accountId, planned);
  const { topic, count, style, audience, stance, creator, archetypes, language } = planned;
  const brief: Brief = { ...context, topic, count, style, audience, stance, creator, archetypes, language };
  const written = await writeInstant(db, writing.accountId, planned, brief, writing.unstored);
  return { ...written, mode: "instant", stamp, ms: services.clock.now() - began };
}
