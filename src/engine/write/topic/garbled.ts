import { findTerm } from "../kinds/lexicon.ts";
import { auxiliaryOf, isAdjective, isFunctionWord, isGerund, isNoun, isPast, isPlural } from "../sentence/lexicon.ts";
import { PARTICLES, PREPOSITIONS } from "../sentence/word-lists.ts";
import { isActivity } from "./read-activity.ts";
import { LIVING, MANNER, QUALITY } from "./word-classes.ts";

/** The most nouns in one compound, counting a listed term as one. */
const LONGEST_COMPOUND = 4;
const HOLDS_TOGETHER =
  /^(?:\w*[^s\W] (?:free|friendly|safe|proof|ready|resistant|based|only|led)|(?:high|low) \w+|small [a-z]+|first (?:timer?|day|night|week|year|session)|\d\S* (?:\w+ old|min(?:ute)?s?|(?:hour|day|week|month|year|grade)s?)|plus size|full (?:body|sun)|entry level)$/;
const FOLLOWS_NO_NOUN =
  /^(?:what|why|how|no|not|so|too|very|but|just|my|your|its?|it's|I'm|only|\w+ only|still|better|fail|all|longer)$/;
const PLURAL_MODIFIER =
  /^\p{Lu}|ics$|^(?:sale|sport|saving|art|benefit|reward|resource|relation|operation|system|kid|part|skill|ad)s$/u;
const CLOSED_TAIL = /^(?:at (?:home|work|night|\d+)|in (?:bed|\d0s)|on budget|from scratch)$/;
/** Like a plural, these end a compound. */
const CLOSES = /^(?:hack|haul|checklist|tutorial|challenge|advice|recipe|review|guide|aftercare|fix|setup|prep)$/;
/** Keywords that say where, when or for whom, and that a search adds with no word to join them. */
const OPENS_A_SETTING = /^(?:first \w+|small \w+s?|plus size|full \w+|entry level|family)$/;
const ADDED_LAST =
  /^(?:beginner|teen|adult|baby|toddler|boy|girl|wom[ae]n|men|female|male|introvert|winter|summer|fast|natural|organic|confusing|sour)s?$/;
const TAKES_A_CLAUSE =
  /^(?:(?:that|who|which|when|where|while|if|because|to|I|you|we|nobody|everyone|every|this|since|until) |(?:after|before) (?:my|your|the)$)/;
const COMPLETES_A_VERB = /^(?:\w{4,}ly|\w{3,}ed|early|late|higher|lower|longer|people)$/;
const LEAVES_IT_UNFINISHED = /^(?:an?|the|your|my|and|or|but|how|why|what|very|too|so|not)$/;
/** "Keep plants alive" and "give your dog a bath" are whole. */
const TAKES_A_COMPLEMENT =
  /^(?:mak|get|keep|let|help|giv|teach|turn|leav|find|feed|call|tell|show|send|pay|ask|hav|be|tak|put|feel|look|stay|go|stop|quit)(?:e|t?ing|ping)?$/;

const isSeveral = (unit = ""): boolean => unit.includes(" ");
const joins = (unit = "and"): boolean => PREPOSITIONS.has(unit) || /^(?:and|or)$/.test(unit);
const isName = (word = ""): boolean => /^\p{Lu}|^\p{Ll}\p{Lu}/u.test(word);
export const isTerm = (span: string): boolean =>
  findTerm(span.split(" "))?.text.split(/[ -]/).length === span.split(/[ -]/).length;
export const describes = (unit: string): boolean =>
  QUALITY.test(unit) || (!findTerm(unit.split(" ")) && (isAdjective(unit) || isPast(unit)) && !isNoun(unit));

/** The words in the largest units that are known to belong together: "air fryer", "Google Maps", "renter friendly". */
export function unitsOf(words: readonly string[]): string[] {
  const holds = (span: string[]): boolean =>
    isTerm(span.join(" ")) || span.every(isName) || (!span.some(joins) && HOLDS_TOGETHER.test(span.join(" ")));
  const length = [3, 2].find((each) => each <= words.length && holds(words.slice(0, each))) ?? 1;
  return words.length > 0 ? [words.slice(0, length).join(" "), ...unitsOf(words.slice(length))] : [];
}

/** In a compound, adjectives and names come first and a plural comes last. Where that order breaks, so does the phrase. */
function breaks(nouns: readonly string[], unit: string, isLast: boolean, preposition = ""): boolean {
  const before = nouns.at(-1)?.split(" ").at(-1);
  if (!before) return false;
  if (FOLLOWS_NO_NOUN.test(unit) || (unit.length > 3 && auxiliaryOf(unit) && unit !== "will")) return true;
  if (CLOSED_TAIL.test(`${preposition} ${nouns.join(" ")}`)) return true;
  const isLong = isSeveral(nouns.join(" "));
  const isWhole = (isPlural(before) && !PLURAL_MODIFIER.test(before)) || CLOSES.test(before);
  if (describes(unit) && !QUALITY.test(unit) && (isGerund(before) || preposition === "as")) return false;
  if (describes(unit) || (isName(unit) && !isName(before)))
    return isLong || (isLast && (isWhole || preposition !== "")) || (LIVING.test(before) && isPast(unit));
  if (/^\d/.test(unit)) return !isName(before) && (isSeveral(unit) ? isLast || isLong : isLong && !isLast);
  if (CLOSES.test(before) && isLast && (isPlural(unit) || /prep|review/.test(before))) return ADDED_LAST.test(unit);
  if (isWhole) return isLong || (preposition !== "" && (!isLast || CLOSES.test(unit)));
  return (isLong && OPENS_A_SETTING.test(unit)) || (isLast && (isLong || isName(before)) && ADDED_LAST.test(unit));
}

/** The words that make a sure phrase, and those left over. What follows "that" or "when" is taken on trust. */
export function splitAtBreak(phrase: string, isDeed: boolean = isActivity(phrase)): [sure: string, rest: string] {
  const units = unitsOf(phrase.split(" "));
  const cutAt = (at: number): [string, string] => [units.slice(0, at).join(" "), units.slice(at).join(" ")];
  let [nouns, start, verbAt]: [string[], number, number] = [[], 0, isDeed ? 0 : -1];
  for (const [at, unit] of units.entries()) {
    const isManner = verbAt >= 0 && nouns.length > 0 && (MANNER.test(` ${unit}`) || COMPLETES_A_VERB.test(unit));
    if (isManner || (at > 0 && TAKES_A_CLAUSE.test(units.slice(at, at + 2).join(" ")))) break;
    if (joins(unit))
      [nouns, start, verbAt] = [[], at, isGerund(units[at + 1] ?? "") || (isDeed && unit === "and") ? at + 1 : -1];
    else if (at === verbAt || TAKES_A_COMPLEMENT.test(units[verbAt] ?? "")) continue;
    // "Phone addiction" is what "phone addiction ruining my life" is about.
    else if (breaks(nouns, unit, joins(units[at + 1]), start > 0 ? units[start] : ""))
      return cutAt(nouns.length > 1 && isGerund(units[at - 1] ?? "") && isFunctionWord(unit) ? at - 1 : at);
    else if (isFunctionWord(unit) || unit.endsWith("'s") || PARTICLES.has(unit)) nouns = [];
    else if (nouns.length > 0 || !(describes(unit) || (/^\d/.test(unit) && start === 0))) nouns.push(unit);
    // Nothing shows where a long pile should be cut, so a tail goes whole and a head keeps only a listed term.
    const size = nouns.length + (start > 0 || isDeed ? nouns.slice(1).filter(isSeveral).length + 1 : 0);
    if (size > LONGEST_COMPOUND) return cutAt(start || (isSeveral(nouns[0]) ? at - nouns.length + 2 : 0));
  }
  return [phrase, ""];
}

/** Whether words that are no sentence, question or list fail to be a phrase too: "dog scared fireworks". */
export function isGarbled(phrase: string): boolean {
  const words = phrase.split(" ");
  if (words.length < 3 || (isName(words[0]) && isName(words.at(-1)) && !/ [a-z]{4}/.test(phrase))) return false;
  return LEAVES_IT_UNFINISHED.test(words.at(-1) ?? "") || splitAtBreak(phrase)[1] !== "";
}

/** What a garbled phrase is surely about. One word, such as "dog", is too little to go on. */
export const firstKnownSubject = (text: string): string | undefined =>
  [splitAtBreak(text)[0]].find((sure) => sure !== text && isSeveral(sure));
