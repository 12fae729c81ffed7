import { readLine } from "../check/line.ts";
import { subjectStem } from "../check/stem.ts";
import type { Brief, Draft } from "../vocabulary.ts";
import { findTerm } from "./kinds/lexicon.ts";

/** A line that gives an answer of its own may contradict the one in the facts or script. */
const GIVES_A_VERDICT = /^(?:mistake|contrarian|myth|bold_claim|warning)$/;
const DIAGNOSES =
  /\b(?:the (?:problem|cause|culprit|reason|fix) is|is the (?:problem|cause|culprit)|beats|because|by \w+ing)\b/i;
const COST = { verdict: 4, diagnosis: 10, rivalView: 8, unrelated: 4, looselyMatched: 18 };

const stemsOf = (text: string): string[] => readLine(text).words.flatMap(({ text: word }) => subjectStem(word) ?? []);

/**
 * What a pattern's line loses beside the creator's facts or script, of which it knows nothing. A line that `hasViews`
 * was written for a kind of subject. It is trusted where it shares an idea with them, or where the topic is that very
 * subject: "henna" is a hobby, but "henna for brides" may be a service.
 */
export function costBesideMaterial(
  topic: string,
  { facts = [], script = "" }: Brief,
): (draft: Draft, hasViews: boolean) => number {
  if (facts.length === 0 && !script) return () => 0;
  const ofTopic = new Set(stemsOf(topic));
  const said = new Set(stemsOf([...facts, script].join(" ")).filter((stem) => !ofTopic.has(stem)));
  const words = topic.replace(/^(?:an?|the) /, "").split(" ");
  const isListed = findTerm(words)?.text.split(" ").length === words.length;
  return ({ text, archetype }, hasViews) => {
    const isVerdict = GIVES_A_VERDICT.test(archetype) && !text.endsWith("?");
    const cost = (isVerdict ? COST.verdict : 0) + (DIAGNOSES.test(text) ? COST.diagnosis : 0);
    if (!hasViews || stemsOf(text).some((stem) => said.has(stem))) return cost;
    return cost + (isListed ? COST.unrelated : COST.looselyMatched) + (isVerdict && script ? COST.rivalView : 0);
  };
}
