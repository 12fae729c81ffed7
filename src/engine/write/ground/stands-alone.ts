import { findAmount } from "../sentence/find-amount.ts";
import {
  auxiliaryOf,
  isAdverb,
  isFunctionWord,
  isNoun,
  isNumber,
  isPast,
  isPerson,
  isPlural,
  tagsOf,
  verbOf,
} from "../sentence/lexicon.ts";
import {
  BACK_REFERENCES,
  DETERMINERS,
  INDEFINITES,
  PARTICLES,
  PREPOSITIONS,
  REPORTING_VERBS,
  TIME_UNITS,
  TIMES,
} from "../sentence/word-lists.ts";
import { keyAt, keys, type Words } from "../sentence/words.ts";

/** An "it" that stands for nothing: "it took 3 years to learn", "it costs $9 to park". */
const EMPTY_IT =
  /^it (?:only |can |will )?(?:(?:take|took|cost)s? .*\b(?:to [a-z]|before \w)|(?:is|was|isn't|wasn't) (?:\S+ ){1,3}(?:to|that) [a-z]|(?:has|had) been .*\bsince|(?:rain|snow)\w* )/;
/** Openings and phrases that continue something said before. */
const CONTINUES =
  /^(?:(?:the )?others?|the (?:rest|same|latter|result|reason|difference|answer)|both|neither|each|another|which|now|same|either)\b/;
const POINTS_BACK =
  /\b(?:that (?:way|time|much|many|point|night|day|year|week|month)|instead(?! of)|like (?:that|this)|(?:do|did|doing|does) (?:that|this|so|the same)|since then|(?:after|before) that)\b|\b(?:either|again|there)$/;
/** "The last one" needs a noun before it. */
const STANDS_IN =
  /\b(?:the (?:other(?! day)|rest(?! of))|(?:this|that|the|last|second|\w+er|new|old|black|white|red|blue) ones?(?=[ ,.]|$)(?! (?:of|that|who|thing|in)\b))/;

/** An "it" after this many words, as in "a second one did it for less", troubles nobody. */
const LATE = 7;

/** Where a pronoun stands that nothing before it in these words explains; -1 where there is none. */
export function danglingPronounAt(words: Words): number {
  return words.findIndex(
    ({ key }, at) =>
      BACK_REFERENCES.has(key) &&
      !(key === "it" && at > LATE && !auxiliaryOf(keyAt(words, at + 1)) && !words[at - 1]?.mark) &&
      !EMPTY_IT.test(keys(words.slice(at))) &&
      !hasAntecedent(words.slice(0, at), key),
  );
}

/** True where the sentences make sense to someone who has heard nothing else. */
export function standsAlone(beats: readonly Words[]): boolean {
  const [first = [], ...rest] = beats;
  const words = beats.flat();
  const said = keys(first);
  const standIn = STANDS_IN.exec(said);
  const introduced = (index: number): boolean =>
    first
      .slice(0, said.slice(0, index).split(" ").length - 1)
      .some(({ key }) => isNoun(key) && !TIME_UNITS.has(key) && !verbOf(key)?.past.endsWith(key));
  const leans =
    CONTINUES.test(said) ||
    POINTS_BACK.test(said) ||
    (standIn !== null && !introduced(standIn.index)) ||
    first.some((_, at) => isBareDemonstrative(first, at));
  // A second sentence may lean on the first, but "the last one" there could stand for anything.
  const skips =
    (uncountedNumberAt(rest.flat()) >= 0 && findAmount(first)?.kind !== "count") ||
    rest.some((beat) => STANDS_IN.test(keys(beat)) && !hasAntecedent(first, "them"));
  return !leans && !skips && danglingPronounAt(words) < 0 && uncountedNumberAt(words) < 0;
}

/** "That was ...", "got that down": not "that dog", and not "said that ...". */
function isBareDemonstrative(words: Words, at: number): boolean {
  const [previous, key, next] = [
    at ? keyAt(words, at - 1) : "",
    keyAt(words, at),
    words[at]?.mark ? "" : keyAt(words, at + 1),
  ];
  if (!/^(?:that|this|those|these)$/.test(key)) return false;
  if (at === 0 && /^(?:that|those)$/.test(key)) return true;
  const beforeVerb =
    auxiliaryOf(next) !== undefined ||
    isPast(next) ||
    isAdverb(next) ||
    (verbOf(next)?.present === next && key !== "these");
  if (key === "that" && isNoun(previous) && beforeVerb) return false;
  return (
    !next ||
    PARTICLES.has(next) ||
    (PREPOSITIONS.has(next) && !isNumber(keyAt(words, at + 2)) && !REPORTING_VERBS.has(verbOf(previous)?.base ?? "")) ||
    (beforeVerb && (at === 0 || isFunctionWord(previous)))
  );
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
  const isQuantity = at === 0 || /^(?:all|only|just|about|had|got|sold|made|lost|kept|bought|me|us)$/.test(previous);
  return isQuantity && !counted && !words.slice(0, at).some((word) => isPlural(word.key) && word.key !== "times")
    ? at
    : -1;
}

function hasAntecedent(before: Words, pronoun: string): boolean {
  return before.some(({ key, text }, at) => {
    if (/^(?:he|him|his|she|her|hers)$/.test(pronoun))
      return (
        isPerson(key.replace(/'s$/, "")) ||
        /^(?:dog|cat|puppy|hire|horse)$/.test(key) ||
        (text !== key && key !== "i" && !tagsOf(key))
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
