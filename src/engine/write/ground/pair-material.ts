import { stem } from "../../check/stem.ts";
import { findAmount } from "../sentence/find-amount.ts";
import { isFunctionWord, isNumber, isPast, verbOf } from "../sentence/lexicon.ts";
import { COORDINATORS, FIRST_PERSON } from "../sentence/word-lists.ts";
import { hasAny, hasWord, keyAt, keys, say, type Words } from "../sentence/words.ts";
import { namesSubject } from "./name-subject.ts";
import type { Material } from "./read-material.ts";
import type { Subject } from "./read-subject.ts";
import type { Setting } from "./setting.ts";
import { PRICE_TAG } from "./signals.ts";
import { hasTension } from "./strikingness.ts";

const SPENT = /^(?:i|we) (?:spent|paid|sent|applied (?:to|for)|planted|posted|made) (?:about |over )?[$€£]?\d/;
const GOT = /^(?:(?:i|we) )?(?:only )?(?:got|made|sold|harvested|earned|booked) (?:only |just )?(?:[$€£]?\d|one )/;
const RESULT =
  /^(?:(?:\S+ ){1,3}(?:rose|fell|dropped|doubled|tripled|halved|jumped|went (?:up|down)|stayed|didn't (?:change|move|drop))|(?:nobody|no one|not one \w+) \w+ed|(?:i|we) [a-z]+ed \S+ (?:\w+ )?(?:faster|sooner|more|less)|only \d+ \w+ [a-z]+ed|(?:0|zero|no) complaints)\b/;
/** "14 days, $1,900 in all" sums up and tells nothing. */
const HEADING = /^\S?\d\S* \w+, /;
const GAINED = /\b(?:saved|earned|made|cleared|raised) (?:about |over )?[$€£]\d/;
const LOST = /\b(?:cost|paid|spent|lost|wasted|threw (?:away|out)) (?:about |over )?[$€£]\d/;
const SUM_AT_A_RATE = /[$€£]\d\S{0,12} (?:an?|per) (hour|day|week|month|year)\b/;
const OPPOSITES = [
  ["best", "worst"],
  ["first", "last"],
  ["cheapest", "expensive"],
  ["old", "new"],
  ["shortest", "longest"],
  ["biggest", "smallest"],
] as const;
/** The ways in which a sentence can answer the one before it. */
const SEQUELS = [
  isCostAndYield,
  isGainAndLoss,
  isRuleAndCase,
  isAside,
  isThenAndNow,
  isStepAndResult,
  areOpposites,
  areLikeForLike,
];
const LONGEST_PAIR = 125;
/** Two sums set each other off only if one is at least this many times the other. */
const LEAST_CONTRAST = 2.5;
/** A pair is as strong as its stronger half, and gains by the contrast, less so where its halves were said apart. */
const POINTS = { contrast: 2, setup: 1, apart: -1.5, ownPoint: -3 };

/** The two sentences that set each other off best, side by side in the order given, with no verdict added. */
export function pairMaterial(material: readonly Material[], { room, gentle, subject }: Setting): Material[] {
  const singles = material.filter(
    ({ beats, places }) => !gentle && beats.length === 1 && places.length === 1 && !HEADING.test(keys(beats.flat())),
  );
  const pairs = singles.flatMap((first) =>
    singles.flatMap((second): Material | [] => {
      const [[one = []], [other = []]] = [first.beats, second.beats];
      const gap = (second.places[0] ?? 0) - (first.places[0] ?? 0);
      if (gap < 1 || say([...one, ...other]).length > Math.min(room - 2, LONGEST_PAIR)) return [];
      if (repeatsName(one, other)) return [];
      const points = pairPoints(one, other, { isNext: gap === 1, isFact: !first.spoken }, subject);
      if (points === undefined) return [];
      return {
        beats: [one, other],
        places: [...first.places, ...second.places],
        strength: Math.max(first.strength, second.strength) + points,
      };
    }),
  );
  return pairs.sort((a, b) => b.strength - a.strength).slice(0, 1);
}

/** What two sentences gain by standing together; nothing where they do not belong together. */
function pairPoints(
  one: Words,
  other: Words,
  { isNext, isFact }: { isNext: boolean; isFact: boolean },
  subject: Subject,
): number | undefined {
  if ((isNext && SEQUELS.some((holds) => holds(one, other))) || (isFact && isNoGain(one, other)))
    return POINTS.contrast;
  if (isNext && isFact && (setsUp(one, other, subject) || areOneStory(one, other))) return POINTS.setup;
  if (!(isNext || isFact) || !sumsDiffer(one, other)) return undefined;
  // A sentence with a contrast of its own is weakened by another.
  const hasOwnPoint = /\b(?:than|only|but)\b/.test(keys([...one, ...other]));
  return POINTS.contrast + (isNext ? 0 : POINTS.apart) + (hasOwnPoint ? POINTS.ownPoint : 0);
}

/** "I bought a 2017 Leaf" says which battery "the battery" is, and "we weighed the bins" where "41%" comes from. */
function setsUp(one: Words, other: Words, subject: Subject): boolean {
  const isOwnDeed =
    /^(?:i|we)$/.test(keyAt(one, 0)) &&
    (isPast(keyAt(one, 1)) || keyAt(one, 1) === "have") &&
    !hasAny(one, COORDINATORS);
  const isShare = /^(?:only )?\d\S*%? (?:of|were|had|said)\b/.test(keys(other));
  const isPart = keyAt(other, 0) === "the" && !namesSubject(other, subject);
  const isTheException = /^one [a-z]+ .*\d%/.test(keys(other));
  return isOwnDeed && (isTheException || ((isShare || isPart) && !hasAny(other, FIRST_PERSON)));
}

/** A figure of the creator's own that says little until the next fact: the long streak, and how little it taught. */
function areOneStory(one: Words, other: Words): boolean {
  const hasFigure = (words: Words): boolean => /\d| (?:half|third|quarter|tenth) of /.test(keys(words));
  const isSetup =
    /^(?:i|we|my|our)$/.test(keyAt(one, 0)) && hasFigure(one) && !hasAny(one, COORDINATORS) && !hasTension(say(one));
  const isOwn = hasWord(other, "i", "we") && !hasAny(other, COORDINATORS);
  const isBareSum = /: [$€£]\d/.test(keys(other)) && !other.some(({ key }) => isPast(key));
  return isSetup && (isOwn || isBareSum) && (hasFigure(other) || hasTension(say(other)));
}

/** Each was spelled out to stand alone, and together they would say "my Notion dashboard" twice. */
function repeatsName(one: Words, other: Words): boolean {
  const said = `${keys(one)} `;
  return other.some(({ key }, at) => /^(?:my|our)$/.test(key) && said.includes(`${keys(other.slice(at, at + 3))} `));
}

function isGainAndLoss(one: Words, other: Words): boolean {
  return GAINED.test(keys(one)) && LOST.test(keys(other));
}

/** "A tube should last 6 weeks" and "mine lasted 7 months". */
function isRuleAndCase(one: Words, other: Words): boolean {
  const expected = /\b(?:should|supposed to|meant to) ([a-z]+)/.exec(keys(one))?.[1];
  return other.some(({ key }) => key === verbOf(expected ?? "")?.past);
}

/** A short fact that twists the one before: "I had been there 9 years". */
function isAside(one: Words, other: Words): boolean {
  return hasTension(say(one)) && /^(?:i|we) had been .{0,30}\d/.test(keys(other));
}

/** "The query took 9 seconds" and "we added an index, now 40ms". */
function isThenAndNow(one: Words, other: Words): boolean {
  return /\d/.test(keys(one)) && one.some(({ key }) => isPast(key)) && /\bnow\b.{0,40}\d/.test(keys(other));
}

/** "$210 a month" and "$125 a month" compare, however close they are. */
function areLikeForLike(one: Words, other: Words): boolean {
  const [rate, otherRate] = [one, other].map((words) => SUM_AT_A_RATE.exec(keys(words))?.[1]);
  return rate !== undefined && rate === otherRate;
}

function isCostAndYield(one: Words, other: Words): boolean {
  return SPENT.test(keys(one)) && GOT.test(keys(other));
}

/** "I deleted 9,000 subscribers" and "revenue stayed the same". */
function isStepAndResult(one: Words, other: Words): boolean {
  return (
    RESULT.test(keys(other)) &&
    /^(?:i|we)$/.test(keyAt(one, 0)) &&
    isPast(keyAt(one, 1)) &&
    !/^(?:had|was|were)$/.test(keyAt(one, 1))
  );
}

/** "60% more pull requests" and "the same number of features". */
function isNoGain(one: Words, other: Words): boolean {
  return /[\d%] (?:more|faster)\b/.test(keys(one)) && /\bthe same (?:number|amount)\b/.test(keys(other));
}

/** "My best seller made $2" and "my worst seller made $30". */
function areOpposites(one: Words, other: Words): boolean {
  const subjects = new Set(one.filter(({ key }) => !isFunctionWord(key)).map(({ key }) => stem(key)));
  return (
    OPPOSITES.some(([a, b]) => (hasWord(one, a) && hasWord(other, b)) || (hasWord(one, b) && hasWord(other, a))) &&
    other.some(({ key }) => subjects.has(stem(key))) &&
    [one, other].every((words) => words.some(({ key }) => isNumber(key)))
  );
}

function sumsDiffer(one: Words, other: Words): boolean {
  if (PRICE_TAG.test(keys(other))) return false;
  const [a, b] = [onlySum(one), onlySum(other)];
  return !!a && a.sign === b?.sign && Math.max(a.value / b.value, b.value / a.value) >= LEAST_CONTRAST;
}

function onlySum(words: Words): { sign: string; value: number } | undefined {
  const [at = -1, ...others] = words.flatMap(({ key }, index) => (/^[$€£]\d/.test(key) ? index : []));
  if (at < 0 || others.length > 0 || !findAmount(words, Math.max(0, at - 1))) return undefined;
  const sum = keyAt(words, at);
  return {
    sign: sum.charAt(0),
    value: Number.parseFloat(sum.slice(1).replaceAll(",", "")) * (sum.endsWith("k") ? 1000 : 1),
  };
}
