import { readFileSync } from "node:fs";

/** The files in `lines/`, all model-written and model-labelled. `borrowed` is English with foreign words and names. */
export const LINE_KINDS = [
  "sound",
  "preamble",
  "bait",
  "vague",
  "jargon",
  "stock",
  "stuffing",
  "salad",
  "clickbait",
  "foreign",
  "borrowed",
] as const;
export type LabelledLines = Record<(typeof LINE_KINDS)[number], string[]>;

export function readLabelledLines(): LabelledLines {
  const read = (kind: string): string[] =>
    readFileSync(new URL(`lines/${kind}.txt`, import.meta.url), "utf8")
      .trim()
      .split(/\r?\n/);
  return Object.fromEntries(LINE_KINDS.map((kind) => [kind, read(kind)])) as LabelledLines;
}
