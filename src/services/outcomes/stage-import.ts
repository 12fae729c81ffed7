import { and, eq } from "drizzle-orm";
import { AppError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { assess } from "../../engine/score/assess.ts";
import { SCORER_VERSION } from "../../engine/score/scale.ts";
import type { WrittenHook } from "../../engine/vocabulary.ts";
import { classifyArchetype } from "../../engine/write/classify-archetype.ts";
import { imports } from "../../store/schema/outcomes.ts";
import type { Tx } from "../../store/writer.ts";
import { currentCaller } from "../accounts/authenticate.ts";
import type { Call } from "../call.ts";
import { serverStopping } from "../credits/leases.ts";
import { findHook } from "../hooks/find-hook.ts";
import { storeHooks } from "../hooks/store-hooks.ts";
import { discardUnpublished } from "./discard-import.ts";
import { findOutcome, findPost } from "./find-outcomes.ts";
import { pacer } from "./pacer.ts";
import type { Step } from "./plan-import.ts";
import { writeBatch } from "./write-batch.ts";
import { figuresAfter, figuresOf, newOutcome, sameFigures, writeOutcome } from "./write-outcome.ts";

const BATCH_ROWS = 25;

/** Writes the steps in small batches that no reader sees, then publishes them all by one commit. Gives the import's id. */
export async function stageImport(call: Call, steps: readonly Step[], profileIds: string[]): Promise<string> {
  const { store, accountId, requestId, clock } = call;
  const pause = pacer();
  // In order of date, a batch touches few pages of each index, and lists show the latest post first.
  const ordered = steps.toSorted((a, b) => (a.post.postedAt ?? 0) - (b.post.postedAt ?? 0));
  const id = newId("import");
  await store.write((tx) => {
    tx.insert(imports)
      .values({ id, accountId, requestId, profileIds, status: "staging", createdAt: clock.now() })
      .run();
  });
  try {
    for (let start = 0; start < steps.length; start += BATCH_ROWS) {
      const batch = ordered.slice(start, start + BATCH_ROWS);
      const written = new Map<Step["hook"], WrittenHook>();
      for (const { hook } of batch) {
        if (hook.id || written.has(hook)) continue;
        const { text, platform } = hook;
        written.set(hook, {
          text,
          archetype: classifyArchetype(text),
          // Making one costs more than all the rest of a row, so get_hook does it for the few that are looked at.
          overlay: "",
          ...assess(text, { platform }),
        });
        await pause();
      }
      if (call.stopping.aborted) throw serverStopping();
      await writeBatch(call, (tx) => {
        advance(call, tx, id, "staging");
        for (const step of batch) stageRow(call, tx, id, step, written.get(step.hook));
      });
    }
    await store.write((tx) => advance(call, tx, id, "published"));
    return id;
  } catch (error) {
    // The rows are hidden either way. What cannot go now goes with the next import or sweep.
    if (!call.stopping.aborted) await discardUnpublished(call, accountId, id).catch(() => undefined);
    throw error;
  }
}

/** An import in another process cannot tell this one from a crashed one, and discards it. */
function advance(call: Call, tx: Tx, id: string, status: "staging" | "published"): void {
  currentCaller(tx, call, "spend");
  const stillStaging = and(eq(imports.id, id), eq(imports.status, "staging"));
  if (tx.update(imports).set({ status }).where(stillStaging).run().changes === 0) {
    throw overtaken("Another import for this account began");
  }
}

function overtaken(cause: string): AppError {
  return new AppError("conflict", `${cause} while this import ran, so nothing was stored. Send the file again.`);
}

function stageRow(call: Call, tx: Tx, importId: string, step: Step, written: WrittenHook | undefined): void {
  const { accountId } = call;
  const { post, key, profileId, platform, hook } = step;
  if (written) {
    const stamp = { scorer_version: SCORER_VERSION, personalized: false };
    const set = {
      hooks: [written],
      mode: "imported" as const,
      context: { platform },
      profileId: profileId || undefined,
      stamp,
    };
    hook.id ??= storeHooks(call, tx, call, set)[0];
  }
  if (!hook.id || !(written || findHook(tx, accountId, hook.id)))
    throw overtaken(`The hook of row ${post.row} was deleted`);

  // Read again under the lock: the post may have been reported or deleted since the plan was made.
  const old =
    findPost(tx, accountId, profileId, key) ??
    (step.outcomeId ? findOutcome(tx, accountId, step.outcomeId) : undefined);
  const figures = figuresAfter({ ...post, key, platform, hookId: hook.id }, old, call.clock.now());
  if (!old) writeOutcome(call, tx, { ...newOutcome(accountId, profileId, figures), importId });
  else if (!sameFigures(old, figures)) {
    writeOutcome(call, tx, { ...old, ...figures, changedBy: importId, before: figuresOf(old) }, old.hookId);
  }
}
