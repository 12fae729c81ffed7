import { hashOf } from "../score/lexicon.ts";

/** A stable 32-bit number for a text, never negative. */
export function hash(text: string): number {
  return hashOf(text) >>> 0;
}
