import { runPlan } from "../../src/services/generation/run-plan.ts";
import { claimJob } from "../../src/services/jobs/claim-job.ts";

/** A worker's two steps, taken one at a time, so that a test can act between them. */
export function workerByHand({ services }) {
  const claim = () => services.store.write((tx) => claimJob(services, tx, { onlyAccountId: null, hasModel: false }));
  const finish = (attempt) => runPlan(services, attempt);
  return { claim, finish, runOne: async () => finish(await claim()) };
}
