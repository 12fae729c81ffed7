import { findTerm } from "../kinds/lexicon.ts";
import {
  auxiliaryOf,
  isAdjective,
  isFunctionWord,
  isGerund,
  isNoun,
  isNumber,
  isPast,
  isPlural,
  verbOf,
} from "../sentence/lexicon.ts";
import { PLURAL_MODIFIERS, PREPOSITIONS, SUBJECT_PRONOUNS, WH_WORDS } from "../sentence/word-lists.ts";
import { isActivity } from "./read-activity.ts";
import { JOINS_THE_NOUN_BEFORE, LIVING, OPENS_A_TAIL } from "./word-classes.ts";

const LONGEST_TERM = 3;
/** The most words in one compound, counting a listed term as one. */
const LONGEST_COMPOUND = 4;
const LEAVES_IT_UNFINISHED = /^(?:an?|the|your|my|and|or|but|how|why|what|very|too|so|not|no)$/;
const OPENS_A_CLAUSE =
  /^(?:that|who|which|when|where|while|if|because|to|I|you|we|nobody|everyone|every|this|since|until)$/;
const FOLLOWS_NO_NOUN = /^(?:no|not|so|too|very|but|just|my|your|its?|it's|I'm)$/;

const isTerm = (words: readonly string[]): boolean =>
  findTerm(words)?.text.split(/[ -]/).length === words.join(" ").split(/[ -]/).length;

/** Whether the word at `at` cannot go on from the one before, in a compound that runs from `start` to `end`. */
function breaksCompound(words: readonly string[], start: number, at: number, end: number): boolean {
  const [before = "", word = ""] = [words[at - 1], words[at]];
  if (
    isFunctionWord(before) ||
    before.endsWith("'s") ||
    isNumber(before) ||
    isTerm([before, word]) ||
    isTerm(words.slice(at - 1, at + 2))
  )
    return false;
  if (WH_WORDS.has(word) || SUBJECT_PRONOUNS.has(word) || FOLLOWS_NO_NOUN.test(word)) return true;
  if (word.length > 3 && auxiliaryOf(word) && word !== "will") return true;
  if (LIVING.test(before) && isPast(word) && verbOf(word)?.base !== word && word !== "led") return true;
  if (!isNoun(before.toLowerCase()) || at - start < 2) return false;
  if (/^\d/.test(word)) return at < end - 1 && before === before.toLowerCase();
  if (at === end - 1 && isAdjective(word) && !isNoun(word) && !isGerund(word))
    return !findTerm([word]) && !JOINS_THE_NOUN_BEFORE.test(word);
  const followsAPlural = isPlural(before) && !PLURAL_MODIFIERS.has(before) && before === before.toLowerCase();
  if ((start > 0 || at < end - 1) && followsAPlural && isNoun(word.toLowerCase()) && !isGerund(word)) return true;
  // "Stretches for lower back pain desk job".
  return start > 0 && end - at > 1 && end - start > LONGEST_COMPOUND && isTerm(words.slice(at - 2, at));
}

/** How many of the words make a phrase. What follows "that" or "when" is a clause, and is taken on trust. */
function sureLength(words: readonly string[]): number {
  const joinsAt = (at: number): boolean =>
    (at > 0 && [OPENS_A_TAIL, OPENS_A_CLAUSE, /^(?:and|or|vs)$/].some((kind) => kind.test(words[at] ?? ""))) ||
    PREPOSITIONS.has(words[at] ?? "");
  // A verb takes objects and complements of many shapes, so only what follows them is judged.
  const isDeed = isActivity(words.join(" "));
  for (let start = 0, end = 0; start < words.length; start = end + 1) {
    for (end = start; end < words.length && !joinsAt(end); ) end++;
    const isJudged = !(isDeed && start === 0) && !isGerund(words[start] ?? "");
    for (let at = start + 1; isJudged && at < end; at++) if (breaksCompound(words, start, at, end)) return at;
    if (words.slice(start, end).filter((word) => !isFunctionWord(word)).length > LONGEST_COMPOUND + 2) return start;
    if (OPENS_A_CLAUSE.test(words[end] ?? "") || /^(?:after|before) (?:my|your|the) /.test(words.slice(end).join(" ")))
      break;
  }
  return words.length - (LEAVES_IT_UNFINISHED.test(words.at(-1) ?? "") ? 1 : 0);
}

/** Whether words that are no sentence, question or list fail to be a phrase too: "dog scared fireworks". */
export function isGarbled(phrase: string): boolean {
  const words = phrase.split(" ");
  const isName = [words[0], words.at(-1)].every((word) => /^\p{Lu}/u.test(word ?? ""));
  return words.length > 2 && !isName && findTerm(words)?.text !== phrase && sureLength(words) < words.length;
}

/** The words before the phrase breaks down, or else the first listed term. One word, such as "dog", is too little. */
export function firstKnownSubject(text: string): string | undefined {
  const words = text.split(" ");
  const core = words.slice(0, sureLength(words));
  if (
    core.length > 1 &&
    core.length < words.length &&
    isNoun(core.at(-1)?.toLowerCase() ?? "") &&
    !isGarbled(core.join(" "))
  )
    return core.join(" ");
  for (const at of words.keys()) {
    for (let length = LONGEST_TERM; length > 1; length--) {
      const span = words.slice(at, at + length);
      const term = findTerm(span);
      // In "dog grooming van" the term only describes another noun.
      const describesNext = findTerm(words.slice(at + length, at + length + 1))?.form === "countable";
      if (term?.kind && !describesNext && span.length > 1 && term.text.split(/[ -]/).length === span.length)
        return span.join(" ");
    }
  }
  return undefined;
}
