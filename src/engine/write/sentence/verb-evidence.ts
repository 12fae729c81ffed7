import {
  auxiliaryOf,
  isAdjective,
  isAdverb,
  isBaseVerb,
  isFunctionWord,
  isGerund,
  isNoun,
  isNumber,
  isPast,
  isPlural,
  tagsOf,
  verbOf,
} from "./lexicon.ts";
import { isPluralSubject } from "./plural-subject.ts";
import { MOSTLY_VERBS, NEVER_NOUNS } from "./verb-kinds.ts";
import * as lists from "./word-lists.ts";
import { isAny, keyAt, nextKey, type Words } from "./words.ts";

/** Evidence enough to stop looking, and enough to accept when nothing better turns up. */
export const SURE = 4;
export const LIKELY = 2;

/** A `main` verb agrees with the words before it, an `inner` one only with the last, and a `bare` one follows "does". */
type VerbRole = "main" | "inner" | "bare";

const STANDS_FOR_A_NOUN = /^(?:this|that|these|those|who|which|most|some|both|none|half|many|all)$/;

/** How strongly the words around it say that this one is a clause's verb; 0 where it cannot be. */
export function verbEvidence(words: Words, at: number, role: VerbRole): number {
  let end = at;
  while (end > 1 && isAdverb(keyAt(words, end - 1))) end--;
  const [previous, key, next] = [keyAt(words, end - 1), keyAt(words, at), nextKey(words, at)];
  const afterPronoun =
    lists.SUBJECT_PRONOUNS.has(previous) && (end === 1 || role === "inner" || !/^(?:it|you)$/.test(previous));
  const endsSubject =
    !isFunctionWord(previous) ||
    afterPronoun ||
    STANDS_FOR_A_NOUN.test(previous) ||
    isAny(previous, lists.OBJECT_PRONOUNS, lists.PARTICLES);
  if (!endsSubject || /[^t]'s$|s'$/.test(previous)) return 0;

  if (auxiliaryOf(key) && role !== "bare") {
    const isThing =
      /^(?:can|will|may)$/.test(key) && (!next || lists.PREPOSITIONS.has(next) || auxiliaryOf(next) === "is");
    return isThing ? 0 : SURE;
  }
  if (isAdverb(key) || (isFunctionWord(key) && !auxiliaryOf(key) && !(afterPronoun && key === "like"))) return 0;
  if (afterPronoun && /^(?:i|we|they)$/.test(previous) && !isGerund(key)) return SURE;
  const form = agreeingForm(words, at, end, afterPronoun && role !== "bare" ? "pronoun" : role);
  if (!form) return 0;
  if (afterPronoun || (role === "inner" && /^(?:who|which|that)$/.test(previous))) return SURE;
  if (next === "of" || (auxiliaryOf(next) && role !== "inner")) return 0;
  // After "does", the last of "shower curtain stick" is the verb.
  const endsRun = role === "bare" && !isNoun(next) ? 1 : 0;
  return (
    endsRun + ownEvidence(key, form) + (end < at ? 2 : evidenceBefore(words, at, form)) + evidenceAfter(next, form)
  );
}

type Form = "base" | "present" | "past";

/** The form of verb that the word is, if it suits the subject that ends at `end`. */
function agreeingForm(words: Words, at: number, end: number, role: VerbRole | "pronoun"): Form | undefined {
  const [previous, key] = [keyAt(words, end - 1), keyAt(words, at)];
  const verb = verbOf(key);
  if (words[at]?.text !== key || (lists.LATE_ADVERBS.has(key) && key !== "last")) return undefined;
  if (role === "bare") return verb?.base === key ? "base" : undefined;
  const plural = role === "main" ? isPluralSubject(words.slice(0, end)) : undefined;
  const takesBase = role === "inner" ? isPlural(previous) || STANDS_FOR_A_NOUN.test(previous) : plural !== false;
  if (verb?.base === key && takesBase) return "base";
  if (verb?.present === key && plural !== true) return "present";
  return isPast(key) ? "past" : undefined;
}

function ownEvidence(key: string, form: Form): number {
  const verb = verbOf(key);
  // "Ate" and "wore", unlike "cooked", cannot describe a noun.
  if (form === "past" && verb?.base !== key) return verb && verb.participle !== key ? SURE : 2;
  if (NEVER_NOUNS.has(verb?.base ?? "")) return SURE;
  if (form === "present" && MOSTLY_VERBS.has(verb?.base ?? "")) return SURE + 1;
  return /^(?:Infinitive|PresentTense)$/.test(tagsOf(key)) ? 2 : 1;
}

function evidenceBefore(words: Words, at: number, form: Form): number {
  const [first, previous, key, next] = [keyAt(words, 0), keyAt(words, at - 1), keyAt(words, at), nextKey(words, at)];
  if (lists.INDEFINITES.has(previous)) return 2;
  if (form === "base" && isPlural(previous) && !lists.PLURAL_MODIFIERS.has(previous)) return 2;
  // After a number or an adjective a noun is due: "one reused password", "cheap paint".
  const nounIsDue =
    (isNumber(previous) && at <= 2) ||
    STANDS_FOR_A_NOUN.test(previous) ||
    /^(?:Adjective|Comparative|Superlative)/.test(tagsOf(previous));
  if (nounIsDue && !opensObject(next) && !(form === "past" && !isAdjective(key) && isFunctionWord(next))) return -2;
  return form === "present" && next && (lists.DETERMINERS.has(first) || isGerund(first)) ? 1 : 0;
}

function evidenceAfter(next: string, form: Form): number {
  if (opensObject(next)) return /^(?:that|you|every|each)$/.test(next) ? 1 : 3;
  if (isAny(next, lists.PARTICLES, lists.LATE_ADVERBS) || /Comparative/.test(tagsOf(next))) return 1;
  // "Gel nails peel": the later of two candidates is the verb when the earlier can be its plural subject.
  const verbFollows = isPast(next) || (isBaseVerb(next) && isNoun(next) && !isAdjective(next));
  return form === "present" && verbFollows ? -1 : 0;
}

function opensObject(key: string): boolean {
  return isNumber(key) || isAny(key, lists.DETERMINERS, lists.OBJECT_PRONOUNS, lists.INDEFINITES, lists.QUANTIFIERS);
}
