import * as z from "zod";
import { invalidField } from "../../base/errors.ts";
import { planWork } from "../../services/generation/plan.ts";
import { commitOnce } from "../../services/idempotency.ts";
import { enqueueJob, MAX_QUEUED_JOBS } from "../../services/jobs/create-job.ts";
import { defineOperation } from "../define.ts";
import { KEY_REUSED } from "../fields/basic.ts";
import { briefFields, topic } from "../fields/brief.ts";
import { chargedIn, chargedOut } from "../fields/charged.ts";
import { jobHandle, viewStarted } from "./job-view.ts";

export const startGenerateJob = defineOperation({
  name: "start_generate_job",
  title: "Start a writing job",
  description: `Queues the work of generate_hooks for one topic, or for up to 100 topics, and returns at once. The job
    survives a restart and is charged once, when it succeeds. Follow it with wait_for_job, or have set_webhook tell you.
    For a few hooks now, generate_hooks is simpler.

    Credits and the key are checked when a worker takes the job, so a lack of either shows as the job's error.`,
  cost: "nothing now; the job costs what generate_hooks would",
  route: "POST /v1/jobs",
  access: "spend",
  effect: "adds",
  reachesOut: true,
  core: true,
  errors: {
    rate_limited: `${MAX_QUEUED_JOBS} jobs are queued already`,
    configuration_unavailable: "a model mode without a model",
    not_found: "profile_id",
    idempotency_conflict: KEY_REUSED,
  },
  input: z.strictObject({
    ...briefFields,
    topic: topic.optional(),
    topics: z.array(topic).min(1).max(100).optional().describe("In place of topic. The other fields apply to each."),
    ...chargedIn,
  }),
  output: z.object({ ...jobHandle.shape, ...chargedOut }),
  example: { topics: ["cold brew coffee", "standing desks"], count: 3 },
  run({ topic: single, topics, tags, idempotency_key: _, ...shared }, call) {
    const all = single ? [single] : topics;
    if (!all || (single && topics)) throw invalidField("topic", "send either topic or topics.");
    const briefs = all.map((one) => ({ ...shared, topic: one }));
    const plan = planWork(call, briefs, { batch: topics !== undefined, tags });
    return commitOnce(call, "spend", (tx) => enqueueJob(call, tx, plan));
  },
  present: (started, call) => viewStarted(call, started),
});
