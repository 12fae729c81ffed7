import {
  auxiliaryOf,
  isAdverb,
  isBaseVerb,
  isFunctionWord,
  isGerund,
  isNoun,
  isParticiple,
  isPast,
  isPlural,
  verbOf,
} from "./lexicon.ts";
import { LIKELY, SURE, verbEvidence } from "./verb-evidence.ts";
import * as lists from "./word-lists.ts";
import { isAny, keyAt, lastKey, type Words } from "./words.ts";

const LONGEST_SUBJECT = 14;

interface FoundVerb {
  at: number;
  /** The only word that could be the verb, though it could as well be a noun: "hair frizzes", "travel tips". */
  doubtful: boolean;
}

/** Where the main verb stands after a subject that opens `words`. With `bare`, it is uninflected, as after "does". */
export function findVerb(words: Words, bare = false): FoundVerb | undefined {
  let best = { at: -1, evidence: 0 };
  // A relative clause inside the subject owns the next verb: "the engineer I hired | failed".
  let inRelative = false;
  for (let at = 1; at < Math.min(words.length, LONGEST_SUBJECT); at++) {
    const key = keyAt(words, at);
    if (words[at - 1]?.mark || lists.SUBORDINATORS.has(key) || key === "but" || key === "so") break;
    const evidence = verbEvidence(words, at, inRelative ? "inner" : bare ? "bare" : "main");
    if (inRelative && evidence >= LIKELY) [inRelative, at] = [false, endOfVerbGroup(words, at)];
    else if (evidence >= SURE) return { at, doubtful: false };
    else if (evidence > best.evidence && !inRelative) best = { at, evidence };
    else inRelative ||= opensRelative(words, at);
  }
  // In "cold water sets blood stains", a plural inside the supposed subject shows that the verb came earlier.
  const skipsVerb = words
    .slice(0, Math.max(0, best.at - 1))
    .some(
      ({ key }, at) =>
        at > 0 &&
        verbOf(key)?.present === key &&
        !lists.PLURAL_MODIFIERS.has(key) &&
        isNoun(keyAt(words, at + 1)) &&
        !isGerund(keyAt(words, at + 1)),
    );
  // "Screen time delays sleep" has two readings, and grammar alone cannot choose.
  const previous = keyAt(words, best.at - 1);
  const readsBothWays =
    !bare &&
    best.at > 1 &&
    best.at === words.length - 1 &&
    verbOf(previous)?.present === previous &&
    isNoun(keyAt(words, best.at - 2)) &&
    isNoun(lastKey(words));
  return best.at < 0 || skipsVerb ? undefined : { at: best.at, doubtful: best.evidence < LIKELY || readsBothWays };
}

/** The last word of "had never been opened". */
export function endOfVerbGroup(words: Words, start: number): number {
  let end = start;
  for (let at = start + 1; at < words.length && !words[at - 1]?.mark; at++) {
    if (isAdverb(keyAt(words, at))) continue;
    if (!helps(keyAt(words, end), keyAt(words, at), at > end + 1)) break;
    end = at;
  }
  return end;
}

function helps(written: string, key: string, adverbBetween: boolean): boolean {
  const helper = auxiliaryOf(written) ?? written;
  // A plain "do" is a verb of its own in "does more", and a helper only in "doesn't" or "does not".
  const takesBase = lists.MODALS.has(helper) || (lists.DO.has(helper) && (adverbBetween || helper !== written));
  if (takesBase) return !isFunctionWord(key) || isBaseVerb(key);
  if (lists.HAVE.has(helper)) return isParticiple(key);
  return (lists.BE.has(helper) || helper === "be" || helper === "been") && (isGerund(key) || isParticiple(key));
}

/** True where a verb with a subject of its own stands among the words. */
export function hasInnerClause(words: Words): boolean {
  return words.some(({ key }, at) => {
    const isTensed = auxiliaryOf(key) || isPast(key) || lists.SUBJECT_PRONOUNS.has(keyAt(words, at - 1));
    return at > 0 && isTensed && verbEvidence(words, at, "inner") >= SURE;
  });
}

function opensRelative(words: Words, at: number): boolean {
  const [previous, key, next] = [keyAt(words, at - 1), keyAt(words, at), keyAt(words, at + 1)];
  if (lists.WH_WORDS.has(key) || (at === 1 && lists.WH_WORDS.has(previous))) return true;
  if (
    lists.SUBJECT_PRONOUNS.has(key) &&
    (words[at + 1]?.short || /^(?:before|after|since|like|as)$/.test(previous)) &&
    (key !== "it" || !isGerund(keyAt(words, 0)))
  )
    return true;
  const awaitsObject = isGerund(previous) || (keyAt(words, at - 2) === "to" && isBaseVerb(previous));
  if (awaitsObject || isFunctionWord(previous) || lists.PARTICLES.has(previous)) return false;
  // In "the mistake runners make is", the relative clause has begun and ended already.
  if (verbOf(key) && auxiliaryOf(next)) return false;
  if (key === "that" || lists.SUBJECT_PRONOUNS.has(key)) return key !== "it" || !verbOf(previous);

  // Otherwise one noun phrase straight after another starts one: "the move their opponent made".
  if (isGerund(keyAt(words, 0))) return false;
  if (lists.DETERMINERS.has(key)) return !isAny(next, lists.TIMES, lists.TIME_UNITS);
  const describes =
    isFunctionWord(key) || isAdverb(key) || isGerund(key) || isParticiple(key) || lists.LATE_ADVERBS.has(key);
  return isPlural(previous) && !lists.PLURAL_MODIFIERS.has(previous) && (!describes || key === "most");
}
