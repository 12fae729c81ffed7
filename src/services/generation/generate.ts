import { type Call, isMcp, type Progress } from "../call.ts";
import { requireFunds } from "../credits/funds.ts";
import { commitPaid, holdCredits } from "../credits/paid-work.ts";
import { adoptAsJob } from "../jobs/create-job.ts";
import { finishPlan, type StoredGeneration } from "./finish-plan.ts";
import { mostItMayCost, needsModel, type Plan } from "./plan.ts";
import { runPlan } from "./run-plan.ts";
import { unstoredLines } from "./unstored-lines.ts";
import { writeTopic } from "./write-topic.ts";

/** Many MCP clients give up on a call after 60 seconds. */
export const MCP_DEADLINE_MS = 45_000;

/** Does the plan now. If the deadline passes first, the same work goes on as a job, and its id is the answer. */
export async function generate(
  call: Call,
  plan: Plan,
  askedDeadlineMs?: number,
): Promise<StoredGeneration | { job_id: string }> {
  const { batch, briefs } = plan;
  if (briefs.every((brief) => "questions" in brief)) {
    return {
      batch,
      results: briefs,
      credits_charged: 0,
      credits_remaining: call.caller.balance,
      request_id: call.requestId,
    };
  }

  const [brief] = briefs;
  if (brief && "mode" in brief && !batch && !needsModel(plan)) {
    requireFunds(call.store.db, call.caller, mostItMayCost(plan), call.clock.now());
    using unstored = unstoredLines(call.accountId);
    const written = await writeTopic(call, brief, {
      accountId: call.accountId,
      unstored,
      consult: call.model.consult,
      progress: () => undefined,
    });
    return await commitPaid(call, finishPlan(call, call, plan, [{ brief, written }]));
  }

  const startedAt = call.clock.now();
  const holdId = await holdCredits(call, mostItMayCost(plan));
  let reached = { stage: "draft", progressPct: 0 };
  let listener = call.origin.progress;
  const progress: Progress = (stage, progressPct) => {
    reached = { stage, progressPct };
    listener?.(stage, progressPct);
  };
  const work = runPlan(call, { spender: call, plan, holdId, progress });
  const deadlineMs = askedDeadlineMs ?? (isMcp(call.origin.transport) ? MCP_DEADLINE_MS : undefined);
  if (deadlineMs === undefined) return work;

  const deadline = Promise.withResolvers<undefined>();
  const timer = setTimeout(() => deadline.resolve(undefined), deadlineMs);
  const inTime = await Promise.race([work, deadline.promise]).finally(() => clearTimeout(timer));
  if (inTime) return inTime;
  listener = undefined;
  // If the job cannot be written, the work still runs and will be charged, so the caller must get its result.
  const job = await call.store
    .write((tx) => adoptAsJob(call, tx, plan, holdId, { ...reached, startedAt }))
    .catch((error) => void call.log.failure("job_not_made", error, { request_id: call.requestId }));
  return job ?? work;
}
