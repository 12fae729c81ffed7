import * as z from "zod";
import { invalidField } from "../../base/errors.ts";
import { generate } from "../../services/generation/generate.ts";
import { planWork } from "../../services/generation/plan.ts";
import { defineOperation } from "../define.ts";
import { briefFields, deadlineMs, topic } from "../fields/brief.ts";
import { CHARGED_ERRORS, chargedIn, chargedOut } from "../fields/charged.ts";
import { jobHandle, viewStarted } from "../jobs/job-view.ts";
import { GENERATION_COST } from "./generate-hooks.ts";
import { batchView, viewGeneration } from "./generation-view.ts";

const MAX_BRIEFS = 20;
const { topic: _topic, ...defaults } = briefFields;

export const generateHooksBatch = defineOperation({
  name: "generate_hooks_batch",
  title: "Write hooks for several topics",
  description: `Does what generate_hooks does for up to ${MAX_BRIEFS} briefs, as one call and one charge. Send requests (whole
    briefs) or topics; brief fields at the top level are defaults for each. results is in your order, and each has either
    hooks or an error of its own, which costs nothing. If the reply has job_id in place of results, call wait_for_job.
    For up to 100 topics, or to avoid waiting, use start_generate_job.`,
  cost: GENERATION_COST,
  route: "POST /v1/hooks/generate-batch",
  access: "spend",
  effect: "adds",
  reachesOut: true,
  core: true,
  errors: {
    ...CHARGED_ERRORS,
    configuration_unavailable: "a model mode without a model",
    model_unavailable: "the model failed for every brief",
    conflict: "the first call with this key is still running",
    not_found: "profile_id",
  },
  input: z.strictObject({
    requests: z
      .array(z.strictObject(briefFields))
      .min(1)
      .max(MAX_BRIEFS)
      .optional()
      .describe("One brief for each result."),
    topics: z.array(topic).min(1).max(MAX_BRIEFS).optional().describe("In place of requests."),
    ...defaults,
    deadline_ms: deadlineMs,
    ...chargedIn,
  }),
  output: z.object({ ...batchView.shape, ...jobHandle.partial().shape, ...chargedOut }),
  example: { topics: ["cold brew coffee", "standing desks"], platform: "instagram", count: 3 },
  run({ requests, topics, deadline_ms, tags, idempotency_key: _, ...shared }, call) {
    const own = requests ?? topics?.map((one) => ({ topic: one }));
    if (!own || (requests && topics)) throw invalidField("requests", "send either requests or topics.");
    const briefs = own.map((brief) => ({ ...shared, ...brief }));
    return generate(call, planWork(call, briefs, { batch: true, tags }), deadline_ms);
  },
  present: (stored, call) => ("job_id" in stored ? viewStarted(call, stored) : viewGeneration(call, stored)),
});
