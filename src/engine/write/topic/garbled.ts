import { findTerm } from "../kinds/lexicon.ts";
import { auxiliaryOf, isAdjective, isFunctionWord, isGerund, isNoun, isPast, isPlural } from "../sentence/lexicon.ts";
import { PLURAL_MODIFIERS, PREPOSITIONS } from "../sentence/word-lists.ts";
import { isActivity } from "./read-activity.ts";
import * as classes from "./word-classes.ts";

/** The most nouns in one compound, counting a listed term as one. */
const LONGEST_COMPOUND = 4;
const isName = (word = ""): boolean => /^\p{Lu}|^\p{Ll}\p{Lu}/u.test(word);
export const isTerm = (span: string): boolean =>
  findTerm(span.split(" "))?.text.split(/[ -]/).length === span.split(/[ -]/).length;
export const describes = (unit: string): boolean =>
  classes.QUALITY.test(unit) || (!findTerm(unit.split(" ")) && (isAdjective(unit) || isPast(unit)) && !isNoun(unit));

/** The words in the largest units that are known to belong together: "air fryer", "Google Maps", "renter friendly". */
export function unitsOf(words: readonly string[]): string[] {
  const holds = (span: string[]): boolean =>
    isTerm(span.join(" ")) ||
    span.every(isName) ||
    (!isFunctionWord(span[0] ?? "") && classes.HOLDS_TOGETHER.test(span.join(" ")));
  const length = [3, 2].find((each) => each <= words.length && holds(words.slice(0, each))) ?? 1;
  return words.length > 0 ? [words.slice(0, length).join(" "), ...unitsOf(words.slice(length))] : [];
}

/** In a compound, adjectives and names come first and a plural comes last. Where that order breaks, so does the phrase. */
function breaks(nouns: readonly string[], unit: string, isLast: boolean, preposition?: string): boolean {
  const before = nouns.at(-1)?.split(" ").at(-1);
  if (!before) return false;
  if (classes.FOLLOWS_NO_NOUN.test(unit) || (unit.length > 3 && auxiliaryOf(unit) && unit !== "will")) return true;
  if (classes.LIVING.test(before) && isPast(unit) && !isNoun(unit) && unit !== "led") return true;
  if (preposition && classes.CLOSED_TAIL.test(`${preposition} ${nouns.join(" ")}`)) return true;
  const isLong = nouns.join(" ").includes(" ");
  if (describes(unit) || (isName(unit) && !isName(before)))
    return isLong || (isLast && (preposition !== undefined || isPlural(before)));
  if (!isLong && !preposition) return false;
  if (/^\d/.test(unit)) return !isName(before) && (!isLast || unit.includes(" "));
  const isWhole =
    (isPlural(before) && !PLURAL_MODIFIERS.has(before) && !isName(before)) || classes.CLOSES_A_COMPOUND.test(before);
  if (isWhole && (isLong || nouns.length > 1 || !isLast || !classes.VIEWERS.test(before))) return !isGerund(unit);
  if (isLong && (classes.OPENS_A_SETTING.test(unit) || (isLast && classes.FOR_WHOM.test(unit)))) return true;
  return (
    nouns.length >= LONGEST_COMPOUND ||
    (preposition !== undefined && isLong && (unit.includes(" ") || nouns.length > 1 || !isLast))
  );
}

/** The words that make a sure phrase, and those left over. What follows "that" or "when" is taken on trust. */
export function splitAtBreak(phrase: string): [sure: string, rest: string] {
  const units = unitsOf(phrase.split(" "));
  const joins = (unit?: string): boolean => unit === undefined || PREPOSITIONS.has(unit) || /^(?:and|or)$/.test(unit);
  // A verb takes objects and complements of many shapes, so only what follows them is judged.
  let [nouns, preposition, afterVerb] = [[] as string[], undefined as string | undefined, isActivity(phrase)];
  for (const [at, unit] of units.entries()) {
    if (at > 0 && classes.TAKES_A_CLAUSE.test(units.slice(at, at + 2).join(" "))) break;
    const isLast = joins(units[at + 1]);
    const mayBreak = !afterVerb || (at > 1 && /^(?:\d|DIY$|[A-Z])/.test(unit) && at === units.length - 1);
    if (joins(unit)) [nouns, preposition, afterVerb] = [[], unit, isGerund(units[at + 1] ?? "")];
    else if (mayBreak && breaks(nouns, unit, isLast, preposition))
      return [units.slice(0, at).join(" "), units.slice(at).join(" ")];
    else if (isFunctionWord(unit) || unit.endsWith("'s") || (afterVerb && at === 0)) nouns = [];
    else if (nouns.length > 0 || !(describes(unit) || (/^\d/.test(unit) && !preposition))) nouns.push(unit);
  }
  return [phrase, ""];
}

/** Whether words that are no sentence, question or list fail to be a phrase too: "dog scared fireworks". */
export function isGarbled(phrase: string): boolean {
  const words = phrase.split(" ");
  if (words.length < 3 || (isName(words[0]) && isName(words.at(-1)) && !/ [a-z]{4}/.test(phrase))) return false;
  return classes.LEAVES_IT_UNFINISHED.test(words.at(-1) ?? "") || splitAtBreak(phrase)[1] !== "";
}

/** What a garbled phrase is surely about. One word, such as "dog", is too little to go on. */
export function firstKnownSubject(text: string): string | undefined {
  const [sure, rest] = splitAtBreak(text);
  return rest && sure.includes(" ") ? sure : undefined;
}
