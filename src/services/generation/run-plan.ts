import pMap from "p-map";
import { AppError } from "../../base/errors.ts";
import type { Progress, Spender } from "../call.ts";
import { runUnderHold } from "../credits/paid-work.ts";
import { recordProgress } from "../jobs/record-progress.ts";
import type { Services } from "../services.ts";
import { finishPlan, type StoredGeneration, type TopicResult } from "./finish-plan.ts";
import { needsModel, type Plan, type PlannedBrief } from "./plan.ts";
import { type UnstoredLines, unstoredLines } from "./unstored-lines.ts";
import { type WrittenTopic, writeTopic } from "./write-topic.ts";

export interface Attempt {
  spender: Spender;
  plan: Plan;
  holdId: string;
  /** What an earlier attempt at the same job wrote, by position in the plan. */
  checkpoints?: ReadonlyMap<number, WrittenTopic>;
  progress?: Progress;
}

async function writeTopics(
  services: Services,
  attempt: Attempt,
  unstored: UnstoredLines,
  signal: AbortSignal,
): Promise<TopicResult[]> {
  const { spender, plan, holdId } = attempt;
  const done = attempt.checkpoints ?? new Map<number, WrittenTopic>();
  const consult = plan.batch ? services.model.forBatch() : services.model.consult;
  const percents = plan.briefs.map((_, position): number => (done.has(position) ? 100 : 0));

  function report(position: number, stage: string, percent: number, written?: WrittenTopic): Promise<void> {
    percents[position] = Math.max(percent, percents[position] ?? 0);
    // 100 is for when the result is stored.
    const overall = Math.min(99, Math.floor(percents.reduce((sum, one) => sum + one, 0) / percents.length));
    attempt.progress?.(stage, overall);
    return recordProgress(services, holdId, stage, overall, written && { position, written });
  }

  async function write(brief: PlannedBrief, position: number): Promise<WrittenTopic> {
    const progress: Progress = (stage, percent) => void report(position, stage, percent);
    const written = await writeTopic(services, brief, {
      accountId: spender.accountId,
      unstored,
      consult,
      signal,
      progress,
    });
    // Waiting for the checkpoint also lets other requests in between topics.
    if (plan.batch) await report(position, "draft", 100, written);
    return written;
  }

  return pMap(
    plan.briefs,
    async (brief, position): Promise<TopicResult> => {
      if (!("mode" in brief)) return brief;
      try {
        const earlier = done.get(position);
        if (earlier) unstored.add(brief, earlier.hooks);
        return { brief, written: earlier ?? (await write(brief, position)) };
      } catch (error) {
        if (!plan.batch || !(error instanceof AppError) || signal.aborted) throw error;
        return { topic: brief.topic, error: error.body(spender.requestId) };
      }
    },
    { concurrency: needsModel(plan) ? services.settings.LLM_CONCURRENCY : 1, signal },
  );
}

/** Writes every brief of a held plan, then stores and charges them all at once. */
export async function runPlan(services: Services, attempt: Attempt): Promise<StoredGeneration> {
  using unstored = unstoredLines(attempt.spender.accountId);
  return await runUnderHold(services, attempt.spender, attempt.holdId, async (signal) => {
    const topics = await writeTopics(services, attempt, unstored, signal);
    const errors = topics.flatMap((one) => ("error" in one ? [one.error] : []));
    // A batch that only an outage kept from any result is a refusal, so that a retry with its key runs again.
    const outage = errors.length === topics.length && errors.find(({ code }) => code === "model_unavailable");
    if (outage) throw new AppError(outage.code, outage.message, outage.details);
    return finishPlan(services, attempt.spender, attempt.plan, topics);
  });
}
