import { and, eq } from "drizzle-orm";
import { AppError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import type { PackedList } from "../../engine/import/packed-list.ts";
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

/** The ids that new hooks were stored under, by the numbers that the plan gave them. */
export type NewHookIds = Map<number, string>;

export function hookIdOf({ hook }: Step, newHookIds?: NewHookIds): string | undefined {
  return typeof hook.id === "string" ? hook.id : newHookIds?.get(hook.id);
}

/** Writes the steps in small batches that no reader sees, then publishes them all by one commit. */
export async function stageImport(
  call: Call,
  steps: PackedList<Step>,
  profileIds: string[],
): Promise<{ id: string; newHookIds: NewHookIds }> {
  const { store, accountId, requestId, clock } = call;
  const pause = pacer();
  const order = await orderByDate(steps);
  const newHookIds: NewHookIds = new Map();
  const id = newId("import");
  await store.write((tx) => {
    tx.insert(imports)
      .values({ id, accountId, requestId, profileIds, status: "staging", createdAt: clock.now() })
      .run();
  });
  try {
    for (let start = 0; start < steps.length; start += BATCH_ROWS) {
      const batch = order.slice(start, start + BATCH_ROWS).map((index) => steps.get(index));
      const written = new Map<Step["hook"]["id"], WrittenHook>();
      for (const step of batch) {
        if (hookIdOf(step, newHookIds) || written.has(step.hook.id)) continue;
        written.set(step.hook.id, assessImported(step.hook));
        await pause();
      }
      if (call.stopping.aborted) throw serverStopping();
      await writeBatch(call, (tx) => {
        advance(call, tx, id, "staging");
        for (const step of batch) {
          const hook = written.get(step.hook.id);
          const hookId = hookIdOf(step, newHookIds) ?? (hook && storeImported(call, tx, step, hook));
          if (!hookId || !(hook || findHook(tx, accountId, hookId))) {
            throw overtaken(`The hook of row ${step.post.row} was deleted`);
          }
          if (typeof step.hook.id === "number") newHookIds.set(step.hook.id, hookId);
          stageRow(call, tx, id, step, hookId);
        }
      });
    }
    await store.write((tx) => advance(call, tx, id, "published"));
    return { id, newHookIds };
  } catch (error) {
    // The rows are hidden either way. What cannot go now goes with the next import or sweep.
    if (!call.stopping.aborted) await discardUnpublished(call, accountId, id).catch(() => undefined);
    throw error;
  }
}

/** In order of date, a batch touches few pages of each index, and lists show the latest post first. */
async function orderByDate(steps: PackedList<Step>): Promise<number[]> {
  const pause = pacer();
  const times: number[] = [];
  for (const { post } of steps) {
    times.push(post.postedAt ?? 0);
    await pause();
  }
  return [...times.keys()].sort((a, b) => (times[a] ?? 0) - (times[b] ?? 0));
}

/** Making the overlay costs more than all the rest of a row, so get_hook does it for the few that are looked at. */
function assessImported({ text, platform }: Step["hook"]): WrittenHook {
  return { text, archetype: classifyArchetype(text), overlay: "", ...assess(text, { platform }) };
}

function storeImported(call: Call, tx: Tx, { platform, profileId }: Step, hook: WrittenHook): string | undefined {
  return storeHooks(call, tx, call, {
    hooks: [hook],
    mode: "imported",
    context: { platform },
    profileId: profileId || undefined,
    stamp: { scorer_version: SCORER_VERSION, personalized: false },
  })[0];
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

function stageRow(call: Call, tx: Tx, importId: string, step: Step, hookId: string): void {
  const { accountId } = call;
  const { post, key, profileId, platform } = step;
  // Read again under the lock: the post may have been reported or deleted since the plan was made.
  const old =
    findPost(tx, accountId, profileId, key) ??
    (step.outcomeId ? findOutcome(tx, accountId, step.outcomeId) : undefined);
  const figures = figuresAfter({ ...post, key, platform, hookId }, old, call.clock.now());
  if (!old) writeOutcome(call, tx, { ...newOutcome(accountId, profileId, figures), importId });
  else if (!sameFigures(old, figures)) {
    writeOutcome(call, tx, { ...old, ...figures, changedBy: importId, before: figuresOf(old) }, old.hookId);
  }
}
