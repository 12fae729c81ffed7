import { isAdverb, isFunctionWord, isGerund, isNoun, isNumber, isPlural } from "./lexicon.ts";
import * as lists from "./word-lists.ts";
import { isAny, keyAt, keys, type Words } from "./words.ts";

const BEFORE_A_NOUN = /^(?:too|only|just|almost|nearly)$/;
const LOOSE_ADVERB = /^(?:today|tomorrow|tonight|yesterday|home|daily|weekly|monthly|instead|forever|online|outdoors)$/;
const DATE =
  /\b(?:(?:\S{1,20} \w{1,12} ago|yesterday|today|(?:last|this) (?:night|morning|week|month|year|\w{1,6}day|spring|summer|fall|autumn|winter)|on (?:mon|tues|wednes|thurs|fri|satur|sun)day|in (?:19|20)\d\d))\b/;

/** Where the noun phrase that starts at `from` ends, with any "of" or "and" that continues it; -1 where none starts. */
export function nounPhraseEnd(words: Words, from = 0): number {
  let at = from;
  while (isAny(keyAt(words, at), lists.DETERMINERS, lists.QUANTIFIERS) || BEFORE_A_NOUN.test(keyAt(words, at))) at++;
  const start = at;
  while (at < words.length && (at === start || !words[at - 1]?.mark) && continuesPhrase(words, at, at === start)) at++;
  const head = keyAt(words, at - 1);
  const isNamed = at > start && isNoun(head) && (at - start === 1 || !isGerund(head) || at === words.length);
  if (!isNamed) return -1;
  return /^(?:of|and|or)$/.test(keyAt(words, at)) ? nounPhraseEnd(words, at + 1) : at;
}

export function isNounPhrase(words: Words): boolean {
  return nounPhraseEnd(words) === words.length;
}

function continuesPhrase(words: Words, at: number, opens: boolean): boolean {
  const [previous, key, next] = [keyAt(words, at - 1), keyAt(words, at), keyAt(words, at + 1)];
  if (isFunctionWord(key) || isAdverb(key) || lists.PARTICLES.has(key)) return false;
  // "The wrong career" and "my first job", but "my skin last week".
  if (key === "home" && lists.DETERMINERS.has(previous)) return true;
  if (lists.LATE_ADVERBS.has(key) || LOOSE_ADVERB.test(key))
    return opens && (isNumber(next) || isNoun(next)) && (lists.DETERMINERS.has(previous) || !lists.TIMES.has(next));
  if (opens) return true;
  const followsHead = isPlural(previous) && !lists.PLURAL_MODIFIERS.has(previous);
  return !followsHead && !(isNumber(key) && isNoun(previous) && !lists.LATE_ADVERBS.has(previous));
}

/** The words without the phrase that ties them to one date, and that phrase. */
export function splitDate(words: Words): [timeless: Words, date: Words] {
  const match = DATE.exec(keys(words));
  if (!match) return [words, []];
  const from = keys(words).slice(0, match.index).split(" ").length - 1;
  const length = match[0].split(" ").length;
  return [words.toSpliced(from, length), words.slice(from, from + length)];
}
