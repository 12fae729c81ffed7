import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { jobPlans } from "../../store/schema/jobs.ts";
import type { Tx } from "../../store/writer.ts";
import type { Plan } from "../generation/plan.ts";

/** What its briefs have in common is kept once: a hundred topics may share one long script. */
type StoredPlan = Plan & { shared: object };

export function storePlan(tx: Tx, jobId: string, plan: Plan): void {
  const written = plan.briefs.filter((brief) => "mode" in brief);
  const common = Object.entries(written[0] ?? {}).filter(
    ([name, value]) => name !== "mode" && written.every((brief) => isDeepStrictEqual(Reflect.get(brief, name), value)),
  );
  const leftOut = Object.fromEntries(common.map(([name]) => [name, undefined]));
  const briefs = plan.briefs.map((brief) => ("mode" in brief ? { ...brief, ...leftOut } : brief));
  const stored: StoredPlan = { ...plan, briefs, shared: Object.fromEntries(common) };
  tx.insert(jobPlans).values({ jobId, plan: stored }).run();
}

export function readPlan(tx: Tx, jobId: string): Plan {
  const row = tx.select().from(jobPlans).where(eq(jobPlans.jobId, jobId)).get();
  if (!row) throw new Error("An unfinished job has no plan.");
  const { shared, ...plan } = row.plan as StoredPlan;
  return { ...plan, briefs: plan.briefs.map((brief) => ("mode" in brief ? { ...shared, ...brief } : brief)) };
}
