import { afterEach } from "bun:test";

const pending = [];

/** Runs `step` when the current test ends, last in first out. */
export function cleanUp(step) {
  pending.push(step);
}

// bunfig.toml preloads this file, so the hook covers every test file.
afterEach(async () => {
  while (pending.length > 0) await pending.pop()();
});
