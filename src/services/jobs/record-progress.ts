import { eq, sql } from "drizzle-orm";
import { jobCheckpoints, jobs } from "../../store/schema/jobs.ts";
import { findHold } from "../credits/holds.ts";
import type { Services } from "../services.ts";

/** Does nothing unless the hold is still a job's. Work goes on if this fails: a checkpoint only saves time. */
export async function recordProgress(
  { store, log }: Services,
  holdId: string,
  stage: string,
  percent: number,
  checkpoint?: { position: number; written: object },
): Promise<void> {
  await store
    .write((tx) => {
      const jobId = findHold(tx, holdId)?.jobId;
      if (!jobId) return;
      tx.update(jobs)
        .set({ stage, progressPct: sql`max(${jobs.progressPct}, ${percent})` })
        .where(eq(jobs.id, jobId))
        .run();
      if (checkpoint)
        tx.insert(jobCheckpoints)
          .values({ jobId, ...checkpoint })
          .run();
    })
    .catch((error) => log.failure("progress_not_recorded", error));
}
