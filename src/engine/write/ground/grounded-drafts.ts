import type { Brief, Draft } from "../../vocabulary.ts";
import { classifyArchetype } from "../classify-archetype.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { toDigits } from "../sentence/to-digits.ts";
import { strikingness } from "./strikingness.ts";

/** Lines built on the brief's facts, script and stance, strongest first. */
export function groundedDrafts(brief: Brief): Draft[] {
  const spoken = splitSentences(brief.script ?? "").map(toDigits);
  return [...(brief.facts ?? []), ...spoken.filter((sentence) => strikingness(sentence) > 3), brief.stance ?? ""]
    .filter((sentence) => sentence && sentence.length < 130 && !/\b(?:it|them|they)\b/i.test(sentence))
    .sort((a, b) => strikingness(b) - strikingness(a))
    .slice(0, 6)
    .map((sentence) => sentence.replace(/^(?:then|so|and|but),? /i, "").replace(/(?<![.!?])$/, "."))
    .map((sentence) => sentence.charAt(0).toUpperCase() + sentence.slice(1))
    .map((text) => ({ text, archetype: classifyArchetype(text) }));
}
