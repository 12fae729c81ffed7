import { distance } from "fastest-levenshtein";
import { rowOf } from "../../score/lexicon.ts";
import { shippedWeights } from "../../score/weights.ts";
import { KINDS } from "../kinds/all-kinds.ts";
import { isLexiconWord, lexiconWords, listed } from "../kinds/lexicon.ts";
import { tagsOf } from "../sentence/lexicon.ts";
import { EVERYDAY_WORDS, isEverydayWord, isWord } from "./dictionary.ts";
import { toInfinitive } from "./inflect.ts";
import { mendEnding, slipCostsOf, soundOf } from "./slip-cost.ts";

/** What it costs to believe that a word is meant as typed. The shorter it is, the likelier a brand or a loanword. */
const AS_TYPED = { base: 7.7, perLetter: 0.75, inDictionary: -3, perStepOfUse: -0.4, ifDoubted: -1.5 };
/** The scorer's word list is older than "selfie", and takes no account of what people make videos about. */
const RARITY = { unknown: 24, ofASubject: 18, ofAnEverydayWord: 23, least: 16 };
const IN_A_LISTED_PAIR = -3.5;
/** Two slips in one word are believed only of a long one. */
const MOST_COST_PER_LETTER = 0.7;
const BRITISH = /our|is(?:e|ing|ation)|ell(?:ing|e[dr])|re$|ence$/;
const PREFIX = /^(?:re|un|pre|non|over|under)(?=.{5})/;
const LONGEST_WORD = 20;
const SAME_OPENING: Record<string, string> = { k: "c", q: "c", f: "p", e: "a", i: "a" };

let shelves: Map<string, string[]> | undefined;
let pairs: Map<string, string[]> | undefined;

/** Twice the logarithm of the word's rank in real text. */
const rarityOf = (word: string, { keys, rarity } = shippedWeights().lexicon): number =>
  rarity[rowOf(keys, word)] ?? RARITY.unknown;

/** The words that stand beside a word in the lexicon's terms. The key shows the gap: "_ pad" has "brake". */
function partnersOf(key: string): string[] {
  if (!pairs) {
    pairs = new Map();
    for (const term of KINDS.flatMap((kind) => [kind.countable, kind.uncountable, kind.names].flatMap(listed))) {
      const [second = "", first = ""] = term.toLowerCase().split(" ").reverse();
      if (first.length < 3 || first === "the") continue;
      pairs.getOrInsert(`${first} _`, []).push(second);
      pairs.getOrInsert(`_ ${second}`, []).push(first);
    }
  }
  return pairs.get(key) ?? [];
}

function expectedBetween(before: string, after: string): string[] {
  const seconds = partnersOf(`${before} _`).flatMap((word) => [word, ...[`${word}s`, `${word}es`].filter(isWord)]);
  return [...seconds, ...partnersOf(`_ ${after}`), ...partnersOf(`_ ${after.replace(/s$/, "")}`)];
}

/** Candidates are shelved by length and first letter. Letters that can stand for one sound share a shelf. */
const shelfOf = ([first = ""]: string, length: number): string => `${SAME_OPENING[first] ?? first}${length}`;

function neighborsOf(word: string): string[] {
  if (!shelves) {
    const subjects = [...lexiconWords()].flatMap((each) => (isWord(`${each}s`) ? [each, `${each}s`] : each));
    shelves = Map.groupBy(new Set([...EVERYDAY_WORDS.flat(), ...subjects]), (each) => shelfOf(each, each.length));
  }
  const near = [-1, 0, 1, 2].map((by) => shelfOf(word, word.length + by)).concat(shelfOf(word.slice(1), word.length));
  const reach = word.length > 5 || /^[kqs][kw]/.test(word) ? 3 : 2;
  const found = near.flatMap((key) => shelves?.get(key)?.filter((other) => distance(word, other) <= reach) ?? []);
  // Any word can be given a wrong ending, though no list has the right one: "descalin", "plushys".
  const stem = /.{4}in$/.test(word) ? toInfinitive(`${word}g`) : word.replace(/(?<=[^aeiou]y)s$/, "");
  return stem !== word && isWord(stem) ? [...found, mendEnding(word)] : found;
}

/** The lexicon takes any of its words with an "s", even "partys". */
function isSureWord(word: string): boolean {
  const isFalsePlural = /(?:[yfoxs]|[cs]h)s$/.test(word) && !isWord(word) && isWord(word.slice(0, -1));
  const isListed = isLexiconWord(word) ? !isFalsePlural : !word.endsWith("s") && isLexiconWord(`${word}s`);
  return isEverydayWord(word) || isListed || (isWord(word) && BRITISH.test(word));
}

function costAsTyped(word: string, doubt: number): number {
  const { base, perLetter, perStepOfUse, inDictionary } = AS_TYPED;
  const isListed = isWord(word) || tagsOf(word) !== "" || isEverydayWord(word.replace(PREFIX, ""));
  const listing = isListed && !isLexiconWord(`${word}g`) ? inDictionary : 0;
  return base + perLetter * word.length + perStepOfUse * (RARITY.unknown - rarityOf(word)) + listing + doubt;
}

/** The word as typed, or another whose frequency outweighs the slip. One `doubted` to be a name needs a surer one. */
export function correctSpelling(word: string, before: string, after: string, doubted: boolean): string {
  const expected = expectedBetween(before, after);
  if (word.length < 3 || word.length > LONGEST_WORD || expected.includes(word)) return word;
  // A real word gives way only to one that sounds the same and completes a term: "break pads".
  const isRival = (it: string): boolean => it[0] === word[0] && !it.startsWith(word) && !word.startsWith(it);
  if (isSureWord(word)) return expected.filter(isRival).find((other) => soundOf(other) === soundOf(word)) ?? word;
  // "Weightloss" is two words, since the lexicon lists them as a pair.
  const cut = [...word].findIndex((_, at) => partnersOf(`${word.slice(0, at)} _`).includes(word.slice(at)));
  if (cut > 0 && !isWord(word)) return `${word.slice(0, cut)} ${word.slice(cut)}`;
  const slipCost = slipCostsOf(word);
  let [best, least] = [word, costAsTyped(word, doubted ? AS_TYPED.ifDoubted : 0)];
  for (const other of neighborsOf(word)) {
    const rarity = Math.min(rarityOf(other), isLexiconWord(other) ? RARITY.ofASubject : RARITY.ofAnEverydayWord);
    const prior = Math.max(rarity, RARITY.least) / 2 + (expected.includes(other) ? IN_A_LISTED_PAIR : 0);
    const slip = prior < least && other !== word ? slipCost(other) : Infinity;
    if (prior + slip < least && slip <= MOST_COST_PER_LETTER * (word.length + 1)) [best, least] = [other, prior + slip];
  }
  return best;
}
