import type { Words } from "../sentence/words.ts";

export const FEWEST_WORDS = 2;
export const MOST_WORDS = 7;

/** One possible on-screen version of a line. */
export interface Caption {
  text: string;
  /** The line's words that it carries. */
  kept: Words;
  /** Points for how well it reads: a whole thought earns them, and each cut costs some. */
  form: number;
}

export function fits(text: string): boolean {
  const { length } = text.split(" ");
  return length >= FEWEST_WORDS && length <= MOST_WORDS;
}
