import { setImmediate, setTimeout } from "node:timers/promises";
import type { Synchronous, Tx } from "../../store/writer.ts";
import type { Services } from "../services.ts";

const BUSY_GAP_MS = 5;

/**
 * Writes one of many batches. While other calls are coming in, batches are spaced out, so that most of those calls
 * wait behind none of them, nor behind the checkpoints that they bring on.
 */
export async function writeBatch<Result>(
  { store, events }: Services,
  change: (tx: Tx) => Synchronous<Result>,
): Promise<Result> {
  const began = performance.now();
  let busy = false;
  const notice = (): void => {
    busy = true;
  };
  events.once("call_ended", notice);
  try {
    const result = await store.write(change);
    // Calls that waited behind the batch end in the next turn.
    await setImmediate();
    const rest = BUSY_GAP_MS - (performance.now() - began);
    if (busy && rest >= 1) await setTimeout(rest);
    return result;
  } finally {
    events.off("call_ended", notice);
  }
}
