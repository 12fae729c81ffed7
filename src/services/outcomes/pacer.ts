import { setImmediate } from "node:timers/promises";
import { runtime } from "../../base/runtime/runtime.ts";
import type { Pause } from "../../engine/learn/history.ts";

const SLICE_MS = { least: 0.5, most: 8 };
/** Left alone, the collector waits for garbage of twice the live heap, and long work makes that much. */
const COLLECT_EVERY_MS = 50;

/**
 * A pause that lets other requests run. The work keeps the event loop for half as long as they last took, so it
 * adds little to their wait on a quiet server and still gets on when the server is busy.
 */
export function pacer(): Pause {
  let due = performance.now() + SLICE_MS.least;
  let collected = performance.now();
  async function giveWay(since: number): Promise<void> {
    if (since - collected > COLLECT_EVERY_MS) {
      runtime.collectGarbage("recent");
      collected = performance.now();
    }
    await setImmediate();
    const now = performance.now();
    due = now + Math.min(SLICE_MS.most, Math.max(SLICE_MS.least, (now - since) / 2));
  }
  return () => {
    const now = performance.now();
    return now < due ? undefined : giveWay(now);
  };
}
