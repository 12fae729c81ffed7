import { readFileSync } from "node:fs";

/**
 * A line from `captions.txt`, with captions for it, all model-labelled. The line is followed by its topic, and each
 * caption comes after its grade: + for one of the best, ~ for one that will do and - for one that will not.
 */
export interface CaptionedLine {
  line: string;
  topic: string;
  grades: ReadonlyMap<string, string>;
}

function readCaptionedLine(block: string): CaptionedLine {
  const [heading = "", ...rows] = block.split(/\r?\n/);
  const [line = "", topic = ""] = heading.split(" | ");
  return { line, topic, grades: new Map(rows.map((row) => [row.slice(2), row.charAt(0)])) };
}

export function readLabelledCaptions(): CaptionedLine[] {
  return readFileSync(new URL("captions.txt", import.meta.url), "utf8")
    .trim()
    .split(/(?:\r?\n){2,}/)
    .map(readCaptionedLine);
}
