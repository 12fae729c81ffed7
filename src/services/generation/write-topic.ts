import { lazy } from "../../base/lazy.ts";
import type { Consult } from "../../clients/chat-model.ts";
import { onlyModelFailure } from "../../clients/model-failure.ts";
import type { Brief } from "../../engine/vocabulary.ts";
import type { Progress } from "../call.ts";
import type { WritingMode } from "../credits/prices.ts";
import { scoringFor } from "../hooks/scoring.ts";
import type { HookSet } from "../hooks/store-hooks.ts";
import { bestHooks } from "../outcomes/personal-models.ts";
import type { Services } from "../services.ts";
import { languageRefusal, type PlannedBrief } from "./plan.ts";
import type { UnstoredLines } from "./unstored-lines.ts";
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
  unstored: UnstoredLines;
  consult: Consult;
  signal?: AbortSignal;
  /** `percent` is of this one brief. */
  progress: Progress;
}

// These bring the writer's grammar with them, which is slow to load.
const MODEL_WRITERS = {
  smart: lazy(async () => (await import("../model-writing/write-smart.ts")).writeSmart),
  research: lazy(async () => (await import("../model-writing/write-research.ts")).writeResearch),
};

export async function writeTopic(services: Services, planned: PlannedBrief, writing: Writing): Promise<WrittenTopic> {
  const { store, clock, settings } = services;
  const { accountId, consult, signal, progress } = writing;
  const { context, stamp } = scoringFor(store.db, accountId, planned);
  const { mode, topic, count, style, audience, stance, creator, archetypes, language, examples = [] } = planned;
  const brief: Brief = { ...context, topic, count, style, audience, stance, creator, archetypes, language };

  async function instantly(...notes: string[]): Promise<WrittenTopic> {
    const began = clock.now();
    const written = await writeInstant(services, accountId, planned, brief, writing.unstored);
    return { ...written, notes: [...notes, ...written.notes], mode: "instant", stamp, ms: clock.now() - began };
  }
  if (mode === "instant") return instantly();

  const write = await MODEL_WRITERS[mode]();
  const best = stamp.personalized ? bestHooks(store.db, accountId, planned.profile_id, context.platform) : [];
  try {
    return await consult(
      async (model) => {
        const began = clock.now();
        const written = await write(model, { ...brief, voice_examples: [...best, ...examples] }, progress);
        return { ...written, mode, stamp, ms: clock.now() - began };
      },
      { signal },
    );
  } catch (error) {
    const { summary } = onlyModelFailure(error);
    if (!planned.auto || languageRefusal(settings, planned)) throw error;
    return instantly(`${summary} So this fell back to the instant writer, at the instant price.`);
  }
}
