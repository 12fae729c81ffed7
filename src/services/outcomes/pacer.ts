import type { Pause } from "../../engine/learn/history.ts";

const SLICE_MS = 1;

/** A pause that lets other requests run once the work has had the event loop for a millisecond. */
export function pacer(): Pause {
  let due = performance.now() + SLICE_MS;
  return () => {
    if (performance.now() < due) return undefined;
    return new Promise((resolve) =>
      setImmediate(() => {
        due = performance.now() + SLICE_MS;
        resolve();
      }),
    );
  };
}
