import { readdirSync, readFileSync } from "node:fs";
import type { Passage } from "../../src/engine/write/ground/role-features.ts";
import { toDigits } from "../../src/engine/write/sentence/to-digits.ts";

/**
 * A script or list of facts from `talks/`, all model-written and model-labelled, with made-up figures. A sentence's label
 * is P for the point, a letter from `ROLE_LABELS`, or - or X for filler. The letter is in lower case where the sentence
 * leans on another, and has a + where it is a sequel.
 */
export interface Talk extends Passage {
  labels: string[];
}

const FOLDER = new URL("talks/", import.meta.url);

function readTalk(block: string): Talk {
  const [heading = "", ...rows] = block.split(/\r?\n/);
  return {
    topic: heading.slice(heading.indexOf(": ") + 2),
    spoken: heading.startsWith("script: "),
    sentences: rows.map((row) => toDigits(row.slice(row.indexOf(" ") + 1))),
    labels: rows.map((row) => row.slice(0, row.indexOf(" "))),
  };
}

export function readLabelledTalks(): Talk[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) =>
      readFileSync(new URL(file, FOLDER), "utf8")
        .trim()
        .split(/(?:\r?\n){2,}/),
    )
    .map(readTalk);
}

export function pointOf({ labels }: Talk): number {
  return labels.findIndex((label) => /^p/i.test(label));
}
