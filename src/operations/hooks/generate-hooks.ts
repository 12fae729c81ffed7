import * as z from "zod";
import { generate } from "../../services/generation/generate.ts";
import { planWork } from "../../services/generation/plan.ts";
import { defineOperation } from "../define.ts";
import { briefFields, deadlineMs } from "../fields/brief.ts";
import { CHARGED_ERRORS, chargedIn, chargedOut } from "../fields/charged.ts";
import { jobHandle, viewStarted } from "../jobs/job-view.ts";
import { topicView, viewGeneration } from "./generation-view.ts";

export const GENERATION_COST = "1 credit a hook in instant, 2 in smart, 10 plus 4 a hook in research";

export const generateHooks = defineOperation({
  name: "generate_hooks",
  title: "Write hooks",
  description: `Writes opening lines for a short video or post, scores them, stores them and returns them best first.
    Send facts or the script whenever you have them: the strongest hooks are built on those, and no figure, study or
    personal story is ever invented. There may be fewer hooks than count; notes says why, and only those returned are
    charged.

    instant is the built-in English writer and answers at once. smart and research use the operator's model and write
    in any language. If the reply has job_id in place of hooks, the deadline passed: call wait_for_job.

    For several topics use generate_hooks_batch; to rework a line, remix_hook; for lines that you wrote, save_hooks.`,
  cost: GENERATION_COST,
  route: "POST /v1/hooks/generate",
  access: "spend",
  effect: "adds",
  reachesOut: true,
  core: true,
  errors: {
    ...CHARGED_ERRORS,
    invalid_request: "details.reason unsupported_language: instant was given a brief that is not English",
    configuration_unavailable: "a model mode without a model",
    model_unavailable: "a named model mode failed; auto falls back to instant",
    conflict: "the first call with this key is still running",
    not_found: "profile_id",
  },
  input: z.strictObject({ ...briefFields, deadline_ms: deadlineMs, ...chargedIn }),
  output: z.object({ ...topicView.shape, ...jobHandle.partial().shape, ...chargedOut }),
  example: {
    topic: "sourdough bread",
    platform: "tiktok",
    facts: ["My first 9 loaves were dense because my kitchen was cold"],
  },
  run: ({ deadline_ms, tags, idempotency_key: _, ...brief }, call) =>
    generate(call, planWork(call, [brief], { batch: false, tags }), deadline_ms),
  present: (stored, call) => ("job_id" in stored ? viewStarted(call, stored) : viewGeneration(call, stored)),
});
