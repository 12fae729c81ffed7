import type { Brief, Draft } from "../../vocabulary.ts";
import { classifyArchetype } from "../classify-archetype.ts";
import { findAngles } from "../remix/find-angles.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { splitSentences } from "../sentence/split-sentences.ts";
import { stripLeadIn } from "../sentence/strip-lead-in.ts";
import { NEGATIONS } from "../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, readWords, type Words, withMark } from "../sentence/words.ts";
import { cutSentence } from "./cut-sentence.ts";
import { introduce, type Setting } from "./material-drafts.ts";
import { namesSubject } from "./read-subject.ts";
import { resolveReferences } from "./resolve-references.ts";
import { standsAlone } from "./stands-alone.ts";

const OWNING =
  /^(?:(?:I|we) (?:really |honestly |strongly )?(?:think|believe|feel|argue)(?: that)?|in my (?:opinion|view),?|imo,?|my (?:take|view)(?: is(?: that)?|:)) /i;
/** A stance may be a note on tone, which is an instruction to the writer and no line. */
const ABOUT_THE_WRITING =
  /^(?:be|sound|keep it|make it|stay|argue|push back|take the|pro|anti|against|for|in favou?r)\b/;
const ONE_WORD_VERDICT =
  /^(?:over(?:rated|priced|hyped)|underrated|(?:not |totally )?worth it|a (?:scam|waste of (?:time|money)))$/;
const LONGEST_STANCE = 24;

/** The creator's position as a line, and turned where it turns well. */
export function stanceDrafts({ stance = "", topic }: Brief, setting: Setting): Draft[] {
  const { subject, gentle } = setting;
  const [first, second] = splitSentences(stance).map((sentence) =>
    withMark(readWords(stripLeadIn(sentence).replace(OWNING, ""), topic), "."),
  );
  if (!first || ABOUT_THE_WRITING.test(keys(first)) || stance.trim().endsWith("?")) return [];
  if (ONE_WORD_VERDICT.test(keys(first)) && subject.thing) {
    return [{ text: compose`My verdict on ${subject.thing}: ${first}.`, archetype: "contrarian" }];
  }
  const resolved = resolveReferences(first, { earlier: [], thing: subject.thing });
  const point = cutSentence(resolved).find((cut) => cut.length <= LONGEST_STANCE);
  // After "Knees hurt on stairs?", an "it" has something to stand for.
  const answers = subject.openings[0]?.endsWith("?") && point && standsAlone(point.filter(({ key }) => key !== "it"));
  if (!point || !readStatement(point) || !(standsAlone(point) || answers)) return [];
  const sentences: Words[] =
    second && point === resolved && point.length + second.length <= LONGEST_STANCE ? [point, second] : [point];

  const named = classifyArchetype(compose`${point}.`);
  const disagrees = hasAny(point, NEGATIONS) || point.some(({ key }) => key.endsWith("n't"));
  const archetype = gentle
    ? "reassurance"
    : named === "bold_claim" && disagrees
      ? "contrarian"
      : /^(?:story|statistic)$/.test(named)
        ? "bold_claim"
        : named;
  const plain = standsAlone(point)
    ? introduce(sentences, archetype, setting, 0)
    : introduce(
        sentences,
        archetype,
        {
          ...setting,
          address: undefined,
          subject: { ...subject, stems: new Set(), openings: subject.openings.slice(0, 1) },
        },
        0,
      );
  const turns = !gentle && standsAlone(point) && namesSubject(point, subject) && keyAt(point, 0) !== "i";
  const turned = turns ? findAngles(sentences).filter(({ strength }) => strength === 3) : [];
  return [
    ...plain.slice(0, 1),
    ...turned.slice(0, 2).map(({ text, archetype }) => ({ text, archetype })),
    ...plain.slice(1),
  ];
}
