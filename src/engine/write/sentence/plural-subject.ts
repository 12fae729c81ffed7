import { isGerund, isNoun, isNumber, isPlural } from "./lexicon.ts";
import { PREPOSITIONS, QUANTIFIERS, SUBJECT_PRONOUNS, TIME_UNITS } from "./word-lists.ts";
import { hasWord, keyAt, lastKey, type Words } from "./words.ts";

const ENDS_THE_CORE = /^(?:who|which|that|i|we|you|they|out)$/;
const ONE_OF_A_KIND = /^(?:an?|one|this|that|every|each)$/;
const PART = /^(?:third|quarter|percent|lot|some|there)s?$/;

/** Whether a subject takes a plural verb; nothing where either would do. */
export function isPluralSubject(subject: Words): boolean | undefined {
  const first = keyAt(subject, 0);
  if (SUBJECT_PRONOUNS.has(first) && subject.length === 1) return !/^(?:he|she|it)$/.test(first);
  const cut = subject.findIndex(({ key }, at) => at > 0 && (PREPOSITIONS.has(key) || ENDS_THE_CORE.test(key)));
  const core = cut < 0 ? subject : subject.slice(0, cut);
  const head = lastKey(core);
  // "Running shoes" are things, and "wearing shoes" is an act.
  if (isGerund(first) && subject.length > 1) return core.length === 2 && isPlural(head) ? undefined : false;
  if (hasWord(core, "and")) return undefined;
  if (head === "one" || (isNumber(head) && isNoun(first)) || /^\p{Lu}+$/u.test(core.at(-1)?.text ?? "")) return false;
  if (isNumber(head) || QUANTIFIERS.has(head) || PART.test(head)) {
    return cut > 0 && keyAt(subject, cut) === "of" ? isPluralSubject(subject.slice(cut + 1)) : undefined;
  }
  // "A wiper scratches" cannot be plural, whatever its last word looks like.
  if (
    ONE_OF_A_KIND.test(first) &&
    !core.slice(1).some(({ key }) => (isNumber(key) && !/[$€£%-]/.test(key)) || /^(?:few|couple|dozen)$/.test(key))
  )
    return false;
  const isSum = isNumber(first) && (TIME_UNITS.has(keyAt(subject, 1)) || keyAt(subject, 1) === "dollars");
  return isSum ? undefined : isPlural(head) || /^(?:these|those|both)$/.test(head);
}
