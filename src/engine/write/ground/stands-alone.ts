import { findTerm } from "../kinds/lexicon.ts";
import { findAmount } from "../sentence/find-amount.ts";
import {
  auxiliaryOf,
  isAdverb,
  isFunctionWord,
  isGerund,
  isNoun,
  isNumber,
  isPast,
  isPerson,
  isPlural,
  verbOf,
} from "../sentence/lexicon.ts";
import * as lists from "../sentence/word-lists.ts";
import { isAny, keyAt, keys, lastKey, nextKey, type Word, type Words } from "../sentence/words.ts";
import { GROUPS, isName, isSomeone, PETS } from "./people.ts";

/** An "it" that stands for nothing: "it took 3 years to learn", "it costs $9 to park". */
const EMPTY_IT =
  /^it (?:only |can |will )?(?:(?:take|took|cost)s? .*\b(?:to [a-z]|before \w)|(?:is|was|isn't|wasn't) (?!for )(?:\S+ ){1,3}(?:to|that) [a-z]|(?:has|had) been (?!\w+ing ).{0,40}\bsince|(?:rain|snow)\w* )/;
/** Openings and phrases that continue something said before. */
const CONTINUES =
  /^(?:(?:the )?others?|the (?:rest|latter|result|reason|difference|answer)|(?:both|neither|each|either)(?= (?:one|of them|is|was|has|were|are|had)\b)|another|which|one(?= (?:[a-z]+ed|wrote|said|told|had|has|was|got|took|went|came)\b)|(?:the )?same(?!.*\d.*\d)|here is)\b/;
const POINTS_BACK =
  /\b(?:(?:at|in|on|from|with) (?:that|those) [a-z]+|the following \w+|the same (?:day|week|month|year)(?! (?:as|that|i|we)\b)|that (?:way|time|much|many|point|night|day|year|week|month)|instead(?! of)|like (?:that|this)|(?:do|did|doing|does) (?:that|this|so|the same)|(?:been doing|couldn't do) it|since then|(?:after|before) that)\b|\b(?:either|again|there|(?:on|for|in|to) each)$|^(?!.{0,120} (?:and|but) ).{0,160} since$|^(?:with|at|for|over) [^,]{1,25},? that (?:is|was|means|comes)\b|^when (?:i|we) (?:finally )?did,/;
/** "The last one" needs a noun before it. */
const STANDS_IN =
  /\b(?:the (?:other(?! day)|rest(?! of))|(?:this|that|the|last|second|worst|best|\w+e(?:r|st)|new|old|black|white|red|blue) ones?(?=[ ,.]|$)(?! (?:of|that|who|\w+ing|in)\b)|^the [a-z]+ ones\b|(?:was|had|got|bought|found|saw|wore|used|tried) one(?=$| (?:in|on|at|for)\b)|(?:exactly|only|just) one$|^\w+ing one \d)/;
const BEFORE_A_QUANTITY = /^(?:|all|only|just|about|had|got|sold|made|lost|kept|bought|me|us|with|paying|charging)$/;
const REACHES_A_FIGURE = /^(?:was|were|turned|hit|reached|scored|read|showed|passed|weighed|shot|averaged)$/;
/** After this many words, the "it" of "did it for less" or "worth it" troubles nobody. */
const LATE = { idiom: 4, any: 11 };

/** True where the sentences make sense to someone who has heard nothing else. */
export function standsAlone(beats: readonly Words[]): boolean {
  const [first = [], ...rest] = beats;
  const said = keys(first);
  if (CONTINUES.test(said) || POINTS_BACK.test(said) || first.some((_, at) => isBareDemonstrative(first, at)))
    return false;
  const standIn = STANDS_IN.exec(said);
  if (standIn && !said.slice(0, standIn.index).split(" ").some(namesAThing)) return false;

  // A second sentence may lean on the first, but only for what the first names.
  const later = rest.flat();
  if (uncountedNumberAt(later) >= 0 && !/^(?:count|time)$/.test(findAmount(first)?.kind ?? "")) return false;
  if (
    STANDS_IN.test(keys(later)) &&
    !hasAntecedent(first, /\bthe (?:last|other|rest|\w+ ones)\b/.test(keys(later)) ? "them" : "it")
  )
    return false;
  return danglingPronounAt(beats.flat()) < 0 && uncountedNumberAt(first) < 0;
}

function namesAThing(key: string): boolean {
  return isNoun(key) && !lists.TIME_UNITS.has(key) && verbOf(key)?.past !== key && !isGerund(key);
}

/** Where a pronoun stands that nothing before it in these words explains; -1 where there is none. */
export function danglingPronounAt(words: Words): number {
  return words.findIndex(({ key }, at) => {
    if (!lists.BACK_REFERENCES.has(key)) return false;
    const isLateObject = key === "it" && at > LATE.idiom && /^(?:do|does|did|worth|made)$/.test(keyAt(words, at - 1));
    // "Got paid nothing for it" and "there were 40 of them" speak of what this very sentence has told.
    const isLate = at > LATE.any && /^(?:for it|about it|of them)$/.test(`${keyAt(words, at - 1)} ${key}`);
    if (isLate && words.slice(0, at).every((each) => each.mark !== ".")) return false;
    const isOwnedUp = /^(?:admit\w*|said|says?) it (?:is|was) an? /.test(
      keys(words.slice(Math.max(0, at - 1), at + 4)),
    );
    return (
      !isLateObject && !isOwnedUp && !EMPTY_IT.test(keys(words.slice(at))) && !hasAntecedent(words.slice(0, at), key)
    );
  });
}

/** Where a number stands without saying what it counts, as in "drove me to all 16"; -1 where there is none. */
export function uncountedNumberAt(words: Words): number {
  const last = words.length - 1;
  // "A dinner for 12 closed 5" needs the "deals" of an earlier sentence, where "had 40 and used 5" has its own.
  const endsUncounted = /^(?!.* (?:and|but) ).* (?:[a-z]+ed|(?:took|takes)(?: \w+){0,2}) \d{1,3}$/.test(keys(words));
  if (endsUncounted && !REACHES_A_FIGURE.test(keyAt(words, last - 1))) return last;
  const at = words.findIndex(({ key }) => isNumber(key) && key !== "one");
  const [previous, next] = [keyAt(words, at - 1), nextKey(words, at)];
  // In "reps used 31" the plural is who did it, and not what was counted.
  const isObject = isPast(previous) && !REACHES_A_FIGURE.test(previous);
  const isQuantity =
    /^(?!(?:19|20)\d\d$)[\d,]+$/.test(keyAt(words, at)) && (BEFORE_A_QUANTITY.test(previous) || isObject);
  const isVerb = isPast(next) && !isNoun(keyAt(words, at + 2));
  const isRate = /^an? (?:hour|day|week|month|year)$/.test(keys(words.slice(at + 1, at + 3)));
  // "7 in 10" is a share, but "220 in 3 weeks" counts nothing.
  const isTimed = next === "in" && lists.TIME_UNITS.has(keyAt(words, at + 3));
  const countsNext =
    !/^(?:|back|last|yesterday)$/.test(next) &&
    !isVerb &&
    !isTimed &&
    (!isFunctionWord(next) || /^(?:of|to|or|in|more|per)$/.test(next));
  return isQuantity && !countsNext && !isRate && !words.slice(isObject ? 2 : 0, at).some(({ key }) => isPlural(key))
    ? at
    : -1;
}

/** "That was ...", "got that down": not "this dog", and not "said that ...". */
function isBareDemonstrative(words: Words, at: number): boolean {
  const [previous, key, next] = [keyAt(words, at - 1), keyAt(words, at), nextKey(words, at)];
  if (!/^(?:that|this|those|these)$/.test(key)) return false;
  if (next === "" || next === "to" || lists.PARTICLES.has(next) || (at === 0 && /^(?:that|those)$/.test(key)))
    return true;
  if (lists.PREPOSITIONS.has(next))
    return !isNumber(keyAt(words, at + 2)) && !lists.REPORTING_VERBS.has(verbOf(previous)?.base ?? "");
  const beforeVerb =
    auxiliaryOf(next) !== undefined ||
    isPast(next) ||
    isAdverb(next) ||
    (key !== "these" && verbOf(next)?.present === next);
  return beforeVerb && (at === 0 || isFunctionWord(previous) || (isPast(previous) && lists.BE.has(next)));
}

/** True where the word could be who a later "he" or "she" is: a person, a pet or a name. */
function isSomeoneAt(words: Words, each: Word, at: number): boolean {
  const { key } = each;
  const first = keyAt(words, 0);
  const isPet =
    PETS.has(key) || (at > 0 && /^(?:this|my)$/.test(first) && isNoun(key) && findTerm([key])?.kind?.field === "pets");
  const isTrade = /^(?:an?|one|my|our)$/.test(keyAt(words, at - 1)) && /(?:er|or|ant|ent)$/.test(key);
  return isSomeone(key.replace(/'s$/, "")) || isPet || isTrade || isName(each);
}

/** Tells the subject of a clause that ends in a verb. In "my sister ordered them", she is not who was ordered. */
function doerOfLastVerb(words: Words): ((at: number) => boolean) | undefined {
  const last = lastKey(words);
  if (!verbOf(last) || isFunctionWord(last) || lists.REPORTING_VERBS.has(verbOf(last)?.base ?? "")) return undefined;
  const start = words.findLastIndex(({ key, mark }) => mark || isAny(key, lists.COORDINATORS, lists.SUBORDINATORS)) + 1;
  const verbAt = words.findIndex(({ key }, at) => at > start && (isPast(key) || auxiliaryOf(key)));
  const end = verbAt < 0 ? words.length - 1 : verbAt;
  return (at) => at >= (verbAt < 0 ? end - 1 : start) && at < end;
}

function hasAntecedent(before: Words, pronoun: string): boolean {
  if (/^(?:he|him|his|she|her|hers)$/.test(pronoun)) return before.some((each, at) => isSomeoneAt(before, each, at));
  // In "by car it takes an hour", the car is not what takes an hour.
  if (before.length <= 3 && lists.PREPOSITIONS.has(keyAt(before, 0))) return false;
  const plural = pronoun.startsWith("th");
  const isDoer = /^(?:it|them)$/.test(pronoun) ? doerOfLastVerb(before) : undefined;
  return before.some(({ key }, at) => {
    if (isDoer?.(at)) return false;
    if (/^(?:thirds|quarters|fifths)$/.test(key)) return false;
    if (lists.INDEFINITES.has(key)) return plural && !key.endsWith("thing");
    if (isPerson(key)) return plural;
    if (plural && GROUPS.has(key)) return true;
    const previous = keyAt(before, at - 1);
    if (isGerund(key) && lists.TIME_UNITS.has(previous)) return false;
    const isVerb =
      verbOf(key) &&
      (/^(?:i|we|you|to)$/.test(previous) ||
        isAdverb(previous) ||
        auxiliaryOf(previous) ||
        before.length === 1 ||
        /^[$€£]/.test(nextKey(before, at)));
    return (
      isNoun(key) &&
      !isVerb &&
      !isAny(key, lists.TIME_UNITS, lists.TIMES) &&
      key !== "holidays" &&
      isPlural(key) === plural
    );
  });
}
