import { findField, findName, findTerm } from "../kinds/lexicon.ts";
import { isWord } from "./dictionary.ts";
import { capitalize, isGerund, isPlural } from "./inflect.ts";
import { tagWords } from "./tag-words.ts";

const LONGEST_NAME = 4;
const LONGEST_ACRONYM = 5;
const OPENS_A_PHRASE = /^(?:\d+|how|why|what|is|are|should|can|do|does|my|your|i|best|most|stop)$/i;

const letters = (word: string): string => word.replace(/[^\p{L}\d'-]/gu, "").replace(/'\w*$/, "");
const isOrdinary = (word: string): boolean =>
  letters(word.toLowerCase())
    .split("-")
    .every((part) => isWord(part) || /^\d*$/.test(part) || findTerm([part])?.form === "countable") ||
  findTerm([letters(word.toLowerCase())])?.form === "uncountable";

/** A short title that the lexicon cannot place, such as "Elden Ring", is taken for a name. */
function looksLikeAName(words: string[]): boolean {
  const first = words[0]?.toLowerCase() ?? "";
  if (
    words.length < 2 ||
    words.length > 3 ||
    OPENS_A_PHRASE.test(first) ||
    words.some((word) => isGerund(word.toLowerCase()))
  )
    return false;
  return (
    !isOrdinary(first) ||
    (findName([first], true) !== undefined && !findTerm(words.slice(1))) ||
    (!findTerm(words) && !words.includes("vs") && !findField(words.join(" ")) && !isPlural(words.at(-1) ?? ""))
  );
}

/** Undoes shouting, Title Case and the capital that opens a sentence, but keeps acronyms and names. */
function lowerOrdinaryWords(words: string[]): string[] {
  const lettered = words.filter((word) => /\p{L}{2}/u.test(word));
  const shouted = lettered.length > 1 && lettered.every((word) => word === word.toUpperCase() || word === "vs");
  const titled =
    lettered.every((word) => word.length < 5 || /^\p{Lu}/u.test(word)) &&
    lettered.filter((word) => /^\p{Lu}\p{Ll}/u.test(word)).length > 1;
  if (titled && looksLikeAName(words)) return words;
  return words.map((word, at) => {
    const bare = letters(word);
    if (bare === "I" || /\d/.test(word) || (bare.length === 1 && at > 0 && !shouted && bare !== "A")) return word;
    if (bare === bare.toUpperCase() && bare.length > 1) {
      const loud = isOrdinary(word) ? shouted || bare.length > 3 : shouted && bare.length > LONGEST_ACRONYM;
      return loud ? word.toLowerCase() : word;
    }
    const opens = at === 0 || /[.?!:,]$/.test(words[at - 1] ?? "");
    const startsAName =
      !titled &&
      /^\p{Lu}\p{Ll}/u.test(words[at + 1] ?? "") &&
      !OPENS_A_PHRASE.test(word) &&
      !isGerund(word.toLowerCase()) &&
      !/^(the|an?)$/i.test(word) &&
      !findName([words[at + 1] ?? ""], true);
    const plain = !/[^-]\p{Lu}/u.test(word) && isOrdinary(word);
    return (titled || (opens && !startsAName)) && plain ? word.toLowerCase() : word;
  });
}

/** Gives each word the case that it has in the middle of a sentence: "olive oil", "HubSpot", "Lisbon". */
export function restoreCase(text: string): string {
  const typed = text.split(" ");
  const words = lowerOrdinaryWords(typed);
  for (let at = 0; at < words.length; at++) {
    for (let length = Math.min(LONGEST_NAME, words.length - at); length > 0; length--) {
      const span = words.slice(at, at + length).join(" ");
      const [, core = "", ending = ""] = /^(.*?)((?:'s)?[,.?!:]?)$/.exec(span) ?? [];
      const standsAlone = [words[at - 1], words[at + length]].every((word) => word === undefined || word === "vs");
      const meant =
        (standsAlone && length === 1) || (text !== text.toUpperCase() && /^\p{Lu}/u.test(typed[at + length - 1] ?? ""));
      const isCommon = !standsAlone && at === 0 && findTerm([`${core.toLowerCase()}s`])?.form === "uncountable";
      const name = findName(core.split(" "), meant && !isCommon);
      if (!name) continue;
      words.splice(at, length, ...`${name}${ending}`.split(" "));
      at += length - 1;
      break;
    }
  }
  const unknown = (word: string): boolean => /^[a-z]{4,}[,?]?$/.test(word) && !isOrdinary(word);
  const isProper = (word: string): boolean =>
    ["Place", "Demonym", "Month", "WeekDay", "FirstName", "Organization"].some((tag) =>
      tagWords(word)[0]?.tags.has(tag),
    );
  return words.map((word) => (unknown(word) && isProper(word) ? capitalize(word) : word)).join(" ");
}
