import { isParticiple } from "../sentence/lexicon.ts";
import { readClause } from "../sentence/read-clause.ts";
import { openerLength, readStatement } from "../sentence/read-statement.ts";
import { REPORTING_VERBS } from "../sentence/word-lists.ts";
import { keyAt, keys, type Words, withMark, word } from "../sentence/words.ts";

const DEEPEST = 3;

/** The sentence and each part of it that is true by itself, longest first. */
export function cutSentence(words: Words, depth = 0): Words[] {
  const parts = depth < DEEPEST ? partsOf(words) : [];
  return [words, ...parts.flatMap((part) => cutSentence(withMark(part, "."), depth + 1))];
}

function partsOf(words: Words): Words[] {
  const aside = words.findIndex(({ key }, at) => at > 4 && /[,—]/.test(words[at - 1]?.mark ?? "") && key === "which");
  if (aside > 0) return [words.slice(0, aside)];
  const statement = readStatement(words);
  const { opener = [], main, link = "", second, fronted } = statement ?? {};
  const happened = main?.tense === "past" && main.auxiliary !== "could";
  if (main && second && fronted)
    return happened && /^(?:when|after|once|because)$/.test(link) && !main.negated ? [main.words] : [];
  if (main && second && /^(?:and|and then|then|so|but|,)$/.test(link) && main.tense !== "command") {
    const result = second.subject.length ? second.words : [...main.subject, ...second.words];
    // "It works, but only if ..." is not true without its "but", nor "skip it and you pay" without its first half.
    return happened
      ? [[...opener, ...main.words], result]
      : link === "so" || link === "but"
        ? []
        : [[...opener, ...main.words]];
  }
  if (main && second && link === "because" && !main.negated && !REPORTING_VERBS.has(main.verb?.base ?? ""))
    return [[...opener, ...main.words]];

  // A second sentence that opens with a phrase of its own: "..., and under the ink this pen had a gold nib".
  const joint = words.findIndex(({ key }, at) => at > 3 && words[at - 1]?.mark === "," && /^(?:and|but|so)$/.test(key));
  const [left, right] = [words.slice(0, Math.max(joint, 0)), words.slice(joint + 1)];
  const told = (part: Words): boolean => readStatement(part)?.main.tense === "past";
  if (joint > 0 && told(left) && told(right)) return [left, right];
  const start = openerLength(words);
  return start > 0 && happened && /^(?:last|yesterday|one|back|a few|\S+ \w+ (?:ago|later))/.test(keys(opener))
    ? [words.slice(start)]
    : [];
}

/** "I lost" for "I had lost", which needs an earlier past to stand before. */
export function inSimplePast(words: Words): Words {
  const clause = readClause(words);
  if (clause?.auxiliary !== "had" || clause.negated || clause.verbAt !== clause.finiteAt + 1 || !clause.verb)
    return words;
  const alone =
    isParticiple(keyAt(words, clause.verbAt)) &&
    clause.verb.base !== "be" &&
    !/\b(?:before|by|when|until|since|and|but)\b/.test(keys(clause.rest));
  return alone ? words.toSpliced(clause.finiteAt, 2, word(clause.verb.past)) : words;
}
