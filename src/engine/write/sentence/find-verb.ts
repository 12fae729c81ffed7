import {
  auxiliaryOf,
  isAdjective,
  isAdverb,
  isFunctionWord,
  isGerund,
  isNumber,
  isParticiple,
  isPast,
  isPlural,
  tagsOf,
  verbOf,
} from "./lexicon.ts";
import * as lists from "./word-lists.ts";
import { keyAt, type Words } from "./words.ts";

/** Evidence enough to stop looking, and the least that is accepted when nothing better turns up. */
const SURE = 4;
const LIKELY = 2;
const LONGEST_SUBJECT = 14;

export interface FoundVerb {
  at: number;
  /** The only word that could be the verb, though it could as well be a noun: "hair frizzes", "travel tips". */
  doubtful: boolean;
}

/**
 * Where the main verb stands after a subject that opens `words`.
 * With `bare` it looks for an uninflected verb, as after the "does" of a question.
 */
export function findVerb(words: Words, bare = false): FoundVerb | undefined {
  let best = { at: -1, evidence: 0 };
  // Each relative clause inside the subject owns the next verb: "the engineer I hired | failed".
  let relatives = 0;
  for (let at = 1; at < Math.min(words.length, LONGEST_SUBJECT); at++) {
    const key = keyAt(words, at);
    if (words[at - 1]?.mark || lists.SUBORDINATORS.has(key) || key === "but" || key === "so") break;
    const evidence = verbEvidence(words, at, bare && !relatives, relatives > 0);
    if (relatives && evidence >= LIKELY) {
      relatives--;
      at = endOfVerbGroup(words, at);
    } else if (evidence >= SURE) return { at, doubtful: false };
    else if (evidence > best.evidence && !relatives) best = { at, evidence };
    else if (opensRelative(words, at)) relatives = 1;
  }
  return best.at < 0 ? undefined : { at: best.at, doubtful: best.evidence < LIKELY };
}

/** The last word of "had never been opened". */
export function endOfVerbGroup(words: Words, start: number): number {
  let end = start;
  for (let at = start + 1; at < words.length && !words[at - 1]?.mark; at++) {
    const [helper, key] = [auxiliaryOf(keyAt(words, end)) ?? keyAt(words, end), keyAt(words, at)];
    if (isAdverb(key)) continue;
    const takesBase =
      lists.MODALS.has(helper) || (lists.DO.has(helper) && (at > end + 1 || helper !== keyAt(words, end)));
    const continues = takesBase
      ? !isFunctionWord(key) || verbOf(key)?.base === key
      : lists.HAVE.has(helper)
        ? isParticiple(key)
        : (lists.BE.has(helper) || /^be(?:en)?$/.test(helper)) && (isGerund(key) || isParticiple(key));
    if (!continues) break;
    end = at;
  }
  return end;
}

/** True where a verb with a subject of its own stands among the words. */
export function hasInnerClause(words: Words): boolean {
  return words.some(
    ({ key }, at) =>
      at > 0 &&
      (auxiliaryOf(key) || isPast(key) || lists.SUBJECT_PRONOUNS.has(keyAt(words, at - 1))) &&
      verbEvidence(words, at, false, true) >= SURE,
  );
}

function opensRelative(words: Words, at: number): boolean {
  const [previous, key] = [keyAt(words, at - 1), keyAt(words, at)];
  if (lists.WH_WORDS.has(key) || (at === 1 && lists.WH_WORDS.has(previous))) return true;
  if (isFunctionWord(previous) || isGerund(previous) || lists.PARTICLES.has(previous)) return false;
  // In "the mistake runners make is", the relative clause has begun and ended already.
  if (verbOf(key) && auxiliaryOf(keyAt(words, at + 1))) return false;
  if (keyAt(words, at - 2) === "to" && verbOf(previous)?.base === previous) return false;
  if (key === "that" || lists.SUBJECT_PRONOUNS.has(key)) return key !== "it" || !verbOf(previous);
  if (lists.DETERMINERS.has(key))
    return (
      !lists.TIMES.has(keyAt(words, at + 1)) &&
      !lists.TIME_UNITS.has(keyAt(words, at + 1)) &&
      !isGerund(keyAt(words, 0))
    );
  const describes =
    isFunctionWord(key) || isAdverb(key) || isGerund(key) || isParticiple(key) || lists.LATE_ADVERBS.has(key);
  return (
    isPlural(previous) &&
    !lists.PLURAL_MODIFIERS.has(previous) &&
    (!describes || key === "most") &&
    !isGerund(keyAt(words, 0))
  );
}

function verbEvidence(words: Words, at: number, bare: boolean, anyNumber: boolean): number {
  const key = keyAt(words, at);
  let end = at;
  while (end > 1 && isAdverb(keyAt(words, end - 1))) end--;
  const previous = keyAt(words, end - 1);
  const next = words[at]?.mark ? "" : keyAt(words, at + 1);
  const pronoun = lists.SUBJECT_PRONOUNS.has(previous) && (end === 1 || anyNumber || !/^(?:it|you)$/.test(previous));
  const standsForNoun = /^(?:this|that|these|those|who|which|most|some|both|none|half|many|all)$/.test(previous);
  if (
    (isFunctionWord(previous) &&
      !pronoun &&
      !standsForNoun &&
      !lists.OBJECT_PRONOUNS.has(previous) &&
      !lists.PARTICLES.has(previous)) ||
    /[^t]'s$|s'$/.test(previous)
  )
    return 0;

  const auxiliary = auxiliaryOf(key);
  if (auxiliary && !bare)
    return /^(?:can|will|may)$/.test(key) && (!next || lists.PREPOSITIONS.has(next) || auxiliaryOf(next) === "is")
      ? 0
      : SURE + 1;
  const verb = verbOf(key);
  const past = !bare && isPast(key);
  if (pronoun && !isFunctionWord(key) && !isAdverb(key) && !isGerund(key) && /^(?:i|we|they)$/.test(previous))
    return SURE;
  if ((!verb && !past) || (isFunctionWord(key) && !auxiliary && !(pronoun && key === "like"))) return 0;
  if (words[at]?.text !== key || (lists.LATE_ADVERBS.has(key) && key !== "last")) return 0;
  const plural = isPluralSubject(words.slice(0, end));
  const base =
    verb?.base === key && (bare || pronoun || (anyNumber ? isPlural(previous) || standsForNoun : plural !== false));
  const present = !bare && verb?.present === key && (anyNumber || plural !== true);
  if (!base && !present && !past) return 0;
  if (pronoun || (anyNumber && /^(?:who|which|that)$/.test(previous))) return SURE + 1;

  const nextAuxiliary = auxiliaryOf(next);
  if (next === "of" || (nextAuxiliary && !anyNumber)) return 0;
  const takesObject =
    lists.DETERMINERS.has(next) ||
    lists.OBJECT_PRONOUNS.has(next) ||
    lists.INDEFINITES.has(next) ||
    lists.QUANTIFIERS.has(next) ||
    isNumber(next);
  const onlyVerb = !/Noun|Plural|Singular|Adj|Uncountable|Actor/.test(tagsOf(key)) && tagsOf(key) !== "";
  let evidence = onlyVerb || (past && !base && verb?.base !== key) ? 2 : 1;
  if (past && verb && verb.participle !== key) evidence += 2;
  if (takesObject) evidence += /^(?:that|you|every|each)$/.test(next) ? 1 : 3;
  else if (lists.PARTICLES.has(next) || lists.LATE_ADVERBS.has(next) || /Comparative/.test(tagsOf(next))) evidence += 1;
  if (end < at) evidence += 2;
  if (base && isPlural(previous) && !lists.PLURAL_MODIFIERS.has(previous)) evidence += 2;
  if (lists.INDEFINITES.has(previous)) evidence += 2;
  if (present && next && (lists.DETERMINERS.has(keyAt(words, 0)) || isGerund(keyAt(words, 0)))) evidence += 1;
  // After a number or an adjective a noun is due: "one reused password", "cheap paint".
  const nounIsDue =
    (isNumber(previous) && end - 1 <= 1) ||
    standsForNoun ||
    /^(?:Adjective|Comparative|Superlative)/.test(tagsOf(previous));
  if (nounIsDue && end === at && !takesObject && !(past && !isAdjective(key) && isFunctionWord(next))) evidence -= 2;
  // "Gel nails peel": the later of two candidates is the verb when the earlier can be its plural subject.
  if (
    present &&
    !takesObject &&
    (isPast(next) || (verbOf(next)?.base === next && !isAdjective(next) && !isFunctionWord(next)))
  )
    evidence -= 1;
  return evidence;
}

/** Whether a subject takes a plural verb; nothing where either would do. */
export function isPluralSubject(subject: Words): boolean | undefined {
  const first = keyAt(subject, 0);
  if (lists.SUBJECT_PRONOUNS.has(first) && subject.length === 1) return !/^(?:he|she|it)$/.test(first);
  const cut = subject.findIndex(
    ({ key }, at) => at > 0 && (lists.PREPOSITIONS.has(key) || /^(?:who|which|that|i|we|you|they|out)$/.test(key)),
  );
  const core = cut < 0 ? subject : subject.slice(0, cut);
  const head = keyAt(core, -1);
  if (isGerund(first) && subject.length > 1) return core.length === 2 && isPlural(head) ? undefined : false;
  if (core.some(({ key }) => key === "and")) return undefined;
  if (isNumber(head) || lists.QUANTIFIERS.has(head) || /^(?:third|quarter|percent|lot|some|there)s?$/.test(head)) {
    if (head === "one") return false;
    return cut > 0 && keyAt(subject, cut) === "of" ? isPluralSubject(subject.slice(cut + 1)) : undefined;
  }
  if (isNumber(first) && (lists.TIME_UNITS.has(keyAt(subject, 1)) || /^(?:dollars|\$)/.test(keyAt(subject, 1))))
    return undefined;
  return isPlural(head) || /^(?:these|those|both)$/.test(head);
}
