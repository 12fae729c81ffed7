import { stemmer } from "stemmer";
import { FRAME_WORDS } from "./data/claim-words.ts";
import { FUNCTION_WORDS, IRREGULAR_PASTS } from "./data/grammar-words.ts";
import { NUMBER_WORDS, SCALE_WORDS, UNITS } from "./data/number-words.ts";

/** Bounds the memory that remembered stems take. */
const REMEMBERED = { words: 5000, letters: 12 };

const stems = new Map<string, string>();
let frameStems: ReadonlySet<string> | undefined;

/** One form for "pay", "pays", "paying" and "paid". */
export function stem(word: string): string {
  const known = stems.get(word);
  if (known !== undefined) return known;
  if (FUNCTION_WORDS.has(word)) return word;
  const stemmed = stemmer(IRREGULAR_PASTS.get(word) ?? (word.endsWith("'s") ? word.slice(0, -2) : word));
  if (stems.size >= REMEMBERED.words) stems.clear();
  if (word.length <= REMEMBERED.letters) stems.set(word, stemmed);
  return stemmed;
}

export function isPast(word: string): boolean {
  return (
    IRREGULAR_PASTS.has(word) || (word.length > 3 && word.endsWith("ed") && !word.endsWith("eed") && word !== "hundred")
  );
}

/** The stem of a word that says what a claim is about; nothing for grammar, numbers, units and framing. */
export function subjectStem(word: string): string | undefined {
  if (FUNCTION_WORDS.has(word) || word.charCodeAt(0) <= 57) return undefined;
  if (NUMBER_WORDS.has(word) || SCALE_WORDS.has(word) || UNITS.has(word)) return undefined;
  frameStems ??= new Set([...FRAME_WORDS].map(stem));
  const stemmed = stem(word);
  return frameStems.has(stemmed) ? undefined : stemmed;
}
