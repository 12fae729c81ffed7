import { runtime } from "./runtime/runtime.ts";

/**
 * Gives a function to call after each piece of work, which frees this thread's garbage after so many pieces. Bun lets
 * garbage grow with the machine's memory, to 60 MB and more for each busy thread.
 */
export function garbageCollector(every: { recent: number; all: number }): () => void {
  let done = 0;
  return () => {
    done += 1;
    if (done % every.all === 0) runtime.collectGarbage("all");
    else if (done % every.recent === 0) runtime.collectGarbage("recent");
  };
}
