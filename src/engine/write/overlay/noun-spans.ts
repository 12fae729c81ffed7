import { endOfVerbGroup, findVerb } from "../sentence/find-verb.ts";
import {
  auxiliaryOf,
  isAdverb,
  isFunctionWord,
  isGerund,
  isNumber,
  isPast,
  isPlural,
  tagsOf,
  verbOf,
} from "../sentence/lexicon.ts";
import * as lists from "../sentence/word-lists.ts";
import { isAny, keyAt, nextKey, type Words } from "../sentence/words.ts";

/** What someone stopped doing must not be shown as what they do, and "how much" names nothing. */
const HIDES_WHAT_FOLLOWS = /^(?:how|stop|stopped|quit|avoid)$/;
const HEDGES_A_FIGURE = /^(?:only|about|nearly|almost|over|under)$/;

/** Where the simple noun phrases of any sentence stand, whether or not it can be parsed. */
export function nounSpans(words: Words): { from: number; to: number }[] {
  const verbs = verbPlaces(words);
  const spans: { from: number; to: number }[] = [];
  for (let from = 0; from < words.length; from++) {
    if (HIDES_WHAT_FOLLOWS.test(keyAt(words, from - 1))) continue;
    let start = HEDGES_A_FIGURE.test(keyAt(words, from)) && isNumber(keyAt(words, from + 1)) ? from + 1 : from;
    while (
      isAny(keyAt(words, start), lists.DETERMINERS, lists.QUANTIFIERS) &&
      keyAt(words, start) !== "that" &&
      !words[start]?.mark
    )
      start++;
    let end = start;
    while (!verbs.has(end) && isContent(keyAt(words, end)) && (end === start || !closesNoun(words, end - 1))) end++;
    let to = end;
    while (to > start && !canBeHead(words, to - 1, to - start)) to--;
    if (to > start) spans.push({ from, to });
    from = Math.max(from, end - 1);
  }
  return spans;
}

function isContent(key: string): boolean {
  return (
    !/^(?:|here|there|least|instead)$/.test(key) &&
    !isFunctionWord(key) &&
    !isAdverb(key) &&
    !isAny(key, lists.PARTICLES, lists.INDEFINITES)
  );
}

function closesNoun(words: Words, at: number): boolean {
  const startsAnother =
    isNumber(nextKey(words, at)) &&
    !isNumber(keyAt(words, at)) &&
    isPlural(nextKey(words, at + 1)) &&
    !/Adj|Superl|Ordinal/.test(tagsOf(keyAt(words, at)));
  return (
    startsAnother ||
    !nextKey(words, at) ||
    (isPlural(keyAt(words, at)) && !lists.PLURAL_MODIFIERS.has(keyAt(words, at)))
  );
}

function takesObject(words: Words, at: number): boolean {
  return isAny(nextKey(words, at), lists.DETERMINERS, lists.OBJECT_PRONOUNS);
}

function canBeHead(words: Words, at: number, length: number): boolean {
  const key = keyAt(words, at);
  const isVerb = (isPast(key) && verbOf(key)?.base !== key) || (isGerund(key) && takesObject(words, at));
  // A lone adjective after "the" is a noun: "the minimum".
  const describes =
    /^(?:Comparative|Superlative|Participle)/.test(tagsOf(key)) || (length > 1 && tagsOf(key).startsWith("Adjective"));
  return !isVerb && !describes && !lists.LATE_ADVERBS.has(key) && !key.endsWith("'s");
}

function verbPlaces(words: Words): Set<number> {
  const places = new Set<number>();
  for (const [at, { key }] of words.entries()) {
    const previous = keyAt(words, at - 1);
    const opens =
      !nextKey(words, at - 1) ||
      at === 0 ||
      isAny(previous, lists.SUBORDINATORS, lists.WH_WORDS, lists.COORDINATORS) ||
      /^(?:that|before|after)$/.test(previous);
    if (auxiliaryOf(key)) for (let end = endOfVerbGroup(words, at); end >= at; end--) places.add(end);
    else if (actsAsVerb(words, at, opens)) places.add(at);
    const asks = isAny(auxiliaryOf(previous) ?? "", lists.DO, lists.MODALS);
    const found = (opens || asks) && !places.has(at) ? findVerb(words.slice(at), asks) : undefined;
    if (found && !found.doubtful) places.add(at + found.at);
  }
  return places;
}

function actsAsVerb(words: Words, at: number, opensClause: boolean): boolean {
  const [previous, key] = [keyAt(words, at - 1), keyAt(words, at)];
  const verb = verbOf(key);
  if (lists.COORDINATORS.has(previous) && isPast(key)) return true;
  if (!verb || (isNumber(previous) && isPlural(key))) return false;
  if (lists.SUBJECT_PRONOUNS.has(previous) || previous === "who" || (isAdverb(previous) && previous !== "only"))
    return true;
  if (verb.base === key && (previous === "to" || (opensClause && lists.COMMAND_VERBS.has(key)))) return true;
  if (verb.present === key && /^(?:wrong|right)$/.test(nextKey(words, at))) return true;
  return (
    takesObject(words, at) &&
    (opensClause || (!isFunctionWord(previous) && !lists.TIME_UNITS.has(keyAt(words, at + 2))))
  );
}
