import { findField, findName, findTerm } from "../kinds/lexicon.ts";
import { isFunctionWord, isPlural } from "../sentence/lexicon.ts";
import { goesBare } from "./countability.ts";
import { isEverydayWord } from "./dictionary.ts";
import { capitalize } from "./inflect.ts";
import { tagWords } from "./tag-words.ts";
import { isOrdinary, undoCapitals } from "./undo-capitals.ts";

const LONGEST_NAME = 4;
const PROPER_TAGS = ["Place", "Demonym", "Month", "WeekDay", "FirstName", "Organization"];

const isBreak = (word?: string): boolean => word === undefined || word === "vs";

/** As a common noun, "blender" would have an article in "rigging in blender", and plainer company in "blender retopology". */
function standsAsAName(typed: readonly string[], at: number): boolean {
  const [before = "", word = "", next] = [typed[at - 1], typed[at], typed[at + 1]];
  if (/^(?:in|on|off|at|from|using)$/.test(before))
    return (next === undefined || isFunctionWord(next)) && !goesBare(word) && !isPlural(word);
  if (/^(?:sat|act)$/.test(word)) return /^(?:prep|scores?|tests?|math|reading|tutor\w*)$/.test(next ?? "");
  const hasParts =
    at === 0 && next !== undefined && findTerm([findName([word], true) ?? ""])?.kind?.parts !== undefined;
  return hasParts && !isOrdinary(next) && !findField(next);
}

/** "Trader joes" and "masters degree", as the lexicon lists them. */
function withApostrophe(span: string): string | undefined {
  const words = span
    .toLowerCase()
    .replace(/(?<=[a-z]{2})s\b/, "'s")
    .split(" ");
  if (!words.join(" ").includes("'s") || span.includes("'") || (words.length === 1 && isOrdinary(span)))
    return undefined;
  const listed = findName(words, true) ?? findTerm(words)?.text;
  return listed?.toLowerCase() === words.join(" ") ? listed : undefined;
}

/** The longest listed name that starts at this word, with the punctuation that followed it. */
function nameAt(typed: readonly string[], at: number, allCapitals: boolean): string | undefined {
  for (let length = Math.min(LONGEST_NAME, typed.length - at); length > 0; length--) {
    const span = typed.slice(at, at + length).join(" ");
    const bare = span.replace(/(?:'s)?[,.?:]?$/i, "");
    const standsAlone = length === 1 && isBreak(typed[at - 1]) && isBreak(typed[at + 1]);
    // The capital of "Apple cider" only opens the phrase.
    const onlyOpens = at === 0 && findTerm([`${bare.toLowerCase()}s`])?.form === "uncountable";
    const isCapitalized = !allCapitals && !onlyOpens && /^\p{Lu}/u.test(typed[at + length - 1] ?? "");
    // "Terraform" is a word too, but so rare a one that the name is meant.
    const isRare = length === 1 && !isEverydayWord(bare.toLowerCase());
    const isMeant = standsAlone || isCapitalized || isRare || (length === 1 && standsAsAName(typed, at));
    const name = findName(bare.split(" "), isMeant) ?? findName(span.split(" "), isCapitalized) ?? withApostrophe(span);
    if (name) return name.length < span.length ? name + span.slice(bare.length).toLowerCase() : name;
  }
  return undefined;
}

function isProperNoun(word: string): boolean {
  if (!/^[a-z]{4,}[,?]?$/.test(word) || isOrdinary(word)) return false;
  const tags = tagWords(word)[0]?.tags;
  return PROPER_TAGS.some((tag) => tags?.has(tag));
}

/** Gives each word the case that it has in the middle of a sentence: "olive oil", "HubSpot", "Lisbon". */
export function restoreCase(text: string): string {
  const typed = text.split(" ");
  const plain = undoCapitals(typed);
  const words: string[] = [];
  while (words.length < typed.length) {
    const word = plain[words.length] ?? "";
    const name = nameAt(typed, words.length, text === text.toUpperCase());
    words.push(...(name?.split(" ") ?? [isProperNoun(word) ? capitalize(word) : word]));
  }
  return words.join(" ");
}
