import { distance } from "fastest-levenshtein";
import { isLexiconWord, lexiconWords } from "../kinds/lexicon.ts";
import { EVERYDAY_WORDS, isEverydayWord, isWord } from "./dictionary.ts";
import { isTaggerWord } from "./tag-words.ts";

const SHORT_WORD = 4;
const LONG_WORD = 7;

let wordsBySound: Map<string, string[]> | undefined;

/** The consonants as they sound, so that "bizness" and "business" meet while "detaling" and "dealing" do not. */
function soundOf(word: string): string {
  const sounds = word
    .replace(/ph/g, "f")
    .replace(/dj/g, "dg")
    .replace(/stl/g, "sl")
    .replace(/sh(?=i?on)/g, "t")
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
  const coinedStem = word.replace(/(?:(.)\1|(.))(?:ing|ed|er)s?$/, "$1$2");
  return isLexiconWord(word) || isTaggerWord(word) || (isLexiconWord(coinedStem) && !isWord(coinedStem));
}

/** "pupy" and "studyin". */
function withLetterRestored(word: string): string | undefined {
  const doubled = [...word.matchAll(/(?<=[aeiou])[^aeiou]/g)]
    .map(({ 0: letter, index }) => word.slice(0, index) + letter + word.slice(index))
    .find((other) => isLexiconWord(other) || (word.length > SHORT_WORD && isEverydayWord(other)));
  return doubled ?? (/.{3}in$/.test(word) && isWord(`${word}g`) ? `${word}g` : undefined);
}

/** "evry" and "libary". A short word may be a clipping ("comms"), so only a vowel is put back. */
function withLetterInserted(word: string): string | undefined {
  if (word.length < LONG_WORD - 1 && word.endsWith("s")) return undefined;
  const letters = [...(word.length > SHORT_WORD ? "abcdefghiklmnoprstuvwy" : "aeiou")];
  const fuller = [...word.slice(1)].flatMap((_, at) =>
    letters.map((letter) => word.slice(0, at + 1) + letter + word.slice(at + 1)),
  );
  const found = new Set(fuller.filter(isEverydayWord));
  const [meant, rival] = found.size > 1 ? [...found].filter((other) => EVERYDAY_WORDS[0]?.includes(other)) : found;
  return rival ? undefined : meant;
}

/** "lunchs" and "shelfs". */
function withPluralMended(word: string): string | undefined {
  const plural = word.replace(/(?<=[cs]h|x|o)s$/, "es").replace(/fs$/, "ves");
  return isWord(plural) ? plural : undefined;
}

/** "eazy" and "cheeze". */
function withZAsS(word: string): string | undefined {
  return [word.replace("z", "s")].find(isEverydayWord);
}

/** "untill". */
function withLetterUndoubled(word: string): string | undefined {
  return [...word.matchAll(/([^aeiou])\1/g)]
    .map(({ index }) => word.slice(0, index) + word.slice(index + 1))
    .find(isEverydayWord);
}

/** "wieght". */
function withLettersSwapped(word: string): string | undefined {
  return [...word.slice(2)]
    .map((letter, at) => word.slice(0, at + 1) + letter + word[at + 1] + word.slice(at + 3))
    .find((other) => soundsLike(other).includes(other));
}

/** "morgage". A long word one slip from a subject that we know is that subject. */
function nearestSubject(word: string): string | undefined {
  if (word.length < LONG_WORD) return undefined;
  const isClose = (other: string): boolean =>
    other[0] === word[0] && other.at(-1) === word.at(-1) && distance(word, other) === 1;
  return [...lexiconWords()].find(isClose);
}

/** "resturant". The shorter the word, the likelier that it is a brand, so the surer the match must be. */
function nearestBySound(word: string): string | undefined {
  const slipsFrom = (other: string): number => distance(word.replace("z", "s"), other);
  const isSure = (other: string): boolean =>
    word.length >= LONG_WORD
      ? slipsFrom(other) <= (isLexiconWord(other) || word.length > LONG_WORD ? 2 : 1)
      : word.length === LONG_WORD - 1 && slipsFrom(other) <= 1 && isLexiconWord(other);
  return soundsLike(word)
    .filter((other) => (other.at(-1) === word.at(-1) || other === `${word}e`) && isSure(other))
    .sort((a, b) => slipsFrom(a) - slipsFrom(b))[0];
}

/**
 * Mends a clear misspelling. A wrong guess would change the subject, so anything that could be a brand, a coined word
 * or a loanword is left as typed.
 */
export function correctSpelling(word: string, inAPhrase: boolean): string {
  if (!/^[a-z]{4,}$/.test(word) || isWord(word)) return word;
  if (isKnown(word)) return withPluralMended(word) ?? word;
  // "Brining" is made from "brine" by rule, though no list has it.
  if (word.endsWith("ing") && isWord(`${word.slice(0, -3)}e`)) return withLetterRestored(word) ?? word;
  const mends = [
    withPluralMended,
    withLetterRestored,
    ...(inAPhrase ? [withZAsS] : []),
    ...(word.length > SHORT_WORD ? [withLettersSwapped, nearestSubject, nearestBySound] : []),
    // A word that is the whole topic is likelier a name than a slip.
    ...(inAPhrase ? [withLetterInserted, withLetterUndoubled] : []),
  ];
  return mends.reduce<string | undefined>((mended, mend) => mended ?? mend(word), undefined) ?? word;
}
