import { hash } from "node:crypto";

/** A short stand-in for a text, where every row of a file is a key of one map. */
export function digest(text: string): string {
  return hash("sha256", text, "latin1");
}
