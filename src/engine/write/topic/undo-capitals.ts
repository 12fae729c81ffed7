import { findField, findName, findTerm } from "../kinds/lexicon.ts";
import { isFunctionWord, isGerund, isPlural } from "../sentence/lexicon.ts";
import { isWord } from "./dictionary.ts";

const LONGEST_TITLED_NAME = 3;
const LONGEST_ACRONYM = 5;
/** "IRA" and "SAT" are words too, but nobody shouts a single word so short. */
const LONGEST_WORDLIKE_ACRONYM = 3;
const OPENS_A_PHRASE = /^(?:\d+|how|why|what|is|are|should|can|do|does|my|your|i|best|most|stop)$/i;

const lettersOf = (word: string): string => word.replace(/[^\p{L}\d'-]/gu, "").replace(/'\w*$/, "");

/** Whether the word, whatever its case, is a common word and so perhaps no name. */
export function isOrdinary(word: string): boolean {
  const isCommon = (part: string): boolean => isWord(part) || (findTerm([part])?.form ?? "names") !== "names";
  const letters = lettersOf(word.toLowerCase());
  return isCommon(letters) || letters.split("-").every((part) => /^\d*$/.test(part) || isCommon(part));
}

const isCapitalized = (word: string): boolean => /^\p{Lu}\p{Ll}/u.test(word);
const opensAPhrase = (word: string): boolean => OPENS_A_PHRASE.test(word) || isGerund(word.toLowerCase());

/** A short title that the lexicon cannot place, such as "Elden Ring", is taken for a name. */
function isTitledName(words: readonly string[]): boolean {
  const [first = "", ...rest] = words;
  if (words.length > LONGEST_TITLED_NAME || opensAPhrase(first) || rest.some((word) => isGerund(word.toLowerCase())))
    return false;
  const extendsAName = findName([first], true) !== undefined && !findTerm(rest);
  const isPlaced = findTerm(words) || findField(words.join(" ")) || rest.includes("vs") || isPlural(rest.at(-1) ?? "");
  return (!isOrdinary(first) && !findName([first], true)) || extendsAName || !isPlaced;
}

/** "Lake" of "Lake Tahoe in winter", but not "Visiting" of "Visiting Lisbon". */
const opensAName = (word: string, next = ""): boolean =>
  isCapitalized(next) && !opensAPhrase(word) && !/^(?:the|an?)$/i.test(word) && !findName([next], true);

function isShouted(word: string, allCapitals: boolean): boolean {
  const { length } = lettersOf(word);
  return isOrdinary(word) ? allCapitals || length > LONGEST_WORDLIKE_ACRONYM : allCapitals && length > LONGEST_ACRONYM;
}

/** Undoes shouting, Title Case and the capital that opens a sentence, but keeps acronyms and names. */
export function undoCapitals(words: readonly string[]): string[] {
  const lettered = words.filter((word) => /\p{L}{2}/u.test(word) && word !== "vs");
  const allCapitals = lettered.length > 1 && lettered.every((word) => word === word.toUpperCase());
  const titled =
    !/^\p{Ll}+$/u.test(words[0] ?? "") &&
    lettered.every((word) => isFunctionWord(word) || /^\p{Ll}?\p{Lu}/u.test(word) || word.length < 4) &&
    lettered.filter(isCapitalized).length > 1;
  if (titled && isTitledName(words)) return [...words];
  // "The Roman Empire" may be a name or a heading, and its capitals do no harm to either.
  if (titled && words[0] === "The" && words.length <= LONGEST_TITLED_NAME + 1 && words.every(isCapitalized))
    return words.with(0, "the");
  return words.map((word, at) => {
    const letters = lettersOf(word);
    const isLoneLetter = letters.length === 1 && letters !== "A" && at > 0 && !allCapitals;
    if (letters === "I" || isLoneLetter || /\d/.test(word)) return word;
    if ((letters.length > 1 || allCapitals) && letters === letters.toUpperCase())
      return isShouted(word, allCapitals) ? word.toLowerCase() : word;
    const opensASentence = (at === 0 || /[.?:,]$/.test(words[at - 1] ?? "")) && !opensAName(word, words[at + 1]);
    const hasInnerCapital = /[^-]\p{Lu}/u.test(word);
    return (titled || opensASentence) && !hasInnerCapital && isOrdinary(word) ? word.toLowerCase() : word;
  });
}
