import { closeSync, fsyncSync, openSync, renameSync } from "node:fs";
import { dirname } from "node:path";

function sync(path: string, flags: "r" | "r+"): void {
  const file = openSync(path, flags);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** After a power cut, `to` is the whole file or is not there. */
export function renameDurably(from: string, to: string): void {
  sync(from, "r+");
  renameSync(from, to);
  // Windows cannot open a folder.
  if (process.platform !== "win32") sync(dirname(to), "r");
}
