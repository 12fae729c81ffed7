import {
  auxiliaryOf,
  isAdverb,
  isFunctionWord,
  isNoun,
  isNumber,
  isPast,
  isPerson,
  isPlural,
  verbOf,
} from "../sentence/lexicon.ts";
import { BACK_REFERENCES, DETERMINERS, INDEFINITES, PREPOSITIONS, TIME_UNITS, TIMES } from "../sentence/word-lists.ts";
import { keyAt, keys, type Words } from "../sentence/words.ts";

/** An "it" that stands for nothing: "it took 3 years to learn", "it costs $9 to park". */
const EMPTY_IT =
  /^it (?:only |can |will )?(?:(?:take|took|cost)s? .*\b(?:to [a-z]|before \w)|(?:is|was|isn't|wasn't) (?:\S+ ){1,3}(?:to|that) [a-z]|(?:has|had) been .*\bsince|(?:rain|snow)\w* )/;
const POINTS_BACK =
  /^(?:(?:the )?others?|the (?:rest|same|second|third|latter|result|reason|difference|answer|problem|fix|trick)|both|neither|each|another|which|now|same|either)\b|\b(?:the other(?! day)|the rest(?! of)|that (?:way|one|time|much|many|point|night|day|year|week|month)|(?:this|that|the|last|\w+er|other|new|old) ones?(?= |,|$)(?! (?:of|that|who|thing|in))|instead(?! of)|like (?:that|this)|the next (?:day|morning|one)$|(?:do|did|doing|does) (?:that|this|so|the same)|since then|after that|before that|(?:of|about|for|from|on|with|than) (?:that|this|those|these)(?=,|$| (?:is|was|were|are|went|came|had)))\b|\b(?:either|again|there)$/;

/** Where a pronoun stands that nothing before it in these words explains; -1 where there is none. */
export function danglingPronounAt(words: Words): number {
  return words.findIndex(
    ({ key }, at) =>
      BACK_REFERENCES.has(key) && !EMPTY_IT.test(keys(words.slice(at))) && !hasAntecedent(words.slice(0, at), key),
  );
}

/** True where the words make sense to someone who has heard nothing else. */
export function standsAlone(words: Words): boolean {
  const [first, next] = [keyAt(words, 0), keyAt(words, 1)];
  const points =
    /^(?:that|those)$/.test(first) ||
    (/^(?:this|these)$/.test(first) &&
      (auxiliaryOf(next) || isPast(next) || isAdverb(next) || verbOf(next)?.present === next));
  return !points && danglingPronounAt(words) < 0 && !pointsBack(words) && uncountedNumberAt(words) < 0;
}

function pointsBack(words: Words): boolean {
  const found = POINTS_BACK.exec(keys(words));
  // Late in a long sentence, "the other one" has most likely been introduced already.
  return found !== null && (found.index < 30 || /^(?:instead|either|again|there)/.test(found[0]));
}

/** Where a number stands without saying what it counts, as in "drove me to all 16"; -1 where there is none. */
export function uncountedNumberAt(words: Words): number {
  const at = words.findIndex(({ key }) => isNumber(key) && key !== "one");
  const [previous, key, next] = [
    at > 0 ? keyAt(words, at - 1) : "",
    keyAt(words, at),
    words[at]?.mark ? "" : keyAt(words, at + 1),
  ];
  if (at < 0 || !/^[\d,]+$/.test(key) || /^(?:19|20)\d\d$/.test(key)) return -1;
  const counted =
    next &&
    (!isFunctionWord(next) || /^(?:of|to|or|in|more|per)$/.test(next)) &&
    !(isPast(next) && !isNoun(keyAt(words, at + 2)));
  const isQuantity = at === 0 || /^(?:all|only|just|about|had|got|sold|made|lost|kept|bought)$/.test(previous);
  return isQuantity && !counted && !words.slice(0, at).some((word) => isPlural(word.key)) ? at : -1;
}

function hasAntecedent(before: Words, pronoun: string): boolean {
  return before.some(({ key, text }, at) => {
    if (/^(?:he|him|his|she|her|hers)$/.test(pronoun))
      return (
        isPerson(key.replace(/'s$/, "")) || /^(?:dog|cat|puppy|hire|horse)$/.test(key) || (text !== key && key !== "i")
      );
    if (/^(?:they|them|their|theirs)$/.test(pronoun) && (INDEFINITES.has(key) || isPerson(key))) return true;
    const previous = at ? keyAt(before, at - 1) : "";
    const isVerb =
      /^(?:i|we|you|to)$/.test(previous) ||
      isAdverb(previous) ||
      auxiliaryOf(previous) ||
      (at === 0 && at === before.length - 1);
    if (!isNoun(key) || TIME_UNITS.has(key) || TIMES.has(key) || (isVerb && verbOf(key))) return false;
    const named =
      at === 0 ||
      DETERMINERS.has(previous) ||
      PREPOSITIONS.has(previous) ||
      isNumber(previous) ||
      !isFunctionWord(previous);
    return named && isPlural(key) === pronoun.startsWith("th") && (pronoun.startsWith("th") || !isPerson(key));
  });
}
