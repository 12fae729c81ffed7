import { distance } from "fastest-levenshtein";
import { isLexiconWord, lexiconWords } from "../kinds/lexicon.ts";
import { EVERYDAY_WORDS, isWord } from "./dictionary.ts";

const SHORTEST_CORRECTED = 4;
const SHORTEST_WITH_TWO_SLIPS = 7;

let wordsBySound: Map<string, string[]> | undefined;

/** The consonants as they sound, so that "bizness" and "business" meet while "detaling" and "dealing" do not. */
function soundOf(word: string): string {
  const sounds = word
    .replace(/ph/g, "f")
    .replace(/stl/g, "sl")
    .replace(/(?<=[aeo])w/g, "u")
    .replace(/x?c(?=[eiy])|z/g, "s")
    .replace(/[cq]/g, "k")
    .replace(/(.)\1/g, "$1");
  return sounds.charAt(0) + sounds.slice(1).replace(/[aeiouy]/g, "");
}

function soundsLike(word: string): string[] {
  wordsBySound ??= Map.groupBy([...lexiconWords(), ...EVERYDAY_WORDS.flat()], soundOf);
  return wordsBySound.get(soundOf(word)) ?? [];
}

function isKnown(word: string): boolean {
  return isWord(word) || isLexiconWord(word);
}

function withTwoLettersSwapped(word: string): string[] {
  return [...word.slice(2)].map((letter, at) => word.slice(0, at + 1) + letter + word[at + 1] + word.slice(at + 3));
}

/**
 * Mends a clear misspelling of an everyday word. A wrong guess would change the subject, so anything that could be a
 * brand, a coined word or a loanword is left as typed.
 */
export function correctSpelling(word: string): string {
  if (word.length < SHORTEST_CORRECTED || !/^[a-z]+$/.test(word) || isKnown(word)) return word;
  const doubled = [...word].map((letter, at) => word.slice(0, at) + letter + word.slice(at)).find(isLexiconWord);
  if (doubled || word.length === SHORTEST_CORRECTED) return doubled ?? word;
  if (word.endsWith("in") && isWord(`${word}g`)) return `${word}g`;
  const stem = word.replace(/(s|ing|ers?|ed)$/, "");
  const swapped = withTwoLettersSwapped(word).find((other) => soundsLike(other).includes(other));
  if (swapped) return swapped;
  const slips = word.length < SHORTEST_WITH_TWO_SLIPS ? 1 : 2;
  const nearest = soundsLike(word)
    .filter((other) => other.at(-1) === word.at(-1) || other === `${word}e`)
    .filter((other) => distance(word.replace("z", "s"), other) <= (isKnown(stem) ? 1 : slips))
    .filter((other) => word.length >= SHORTEST_WITH_TWO_SLIPS || other.length !== word.length || isLexiconWord(other))
    .sort((a, b) => distance(word, a) - distance(word, b));
  return nearest[0] ?? word;
}
