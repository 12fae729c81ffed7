import { findName, findTerm, isLexiconWord } from "../kinds/lexicon.ts";
import { isFunctionWord, isPlural, tagsOf } from "../sentence/lexicon.ts";
import { goesBare } from "./countability.ts";
import { isEverydayWord, isWord } from "./dictionary.ts";
import { capitalize } from "./inflect.ts";
import { isOrdinary, undoCapitals } from "./undo-capitals.ts";

const LONGEST_NAME = 4;
const SOFTWARE = /^(?:blender|unity|unreal|react|swift|sketch|spark|slack|zoom|rust|angular|flutter|premiere)$/;
/** The dictionary has these in lower case too, in senses that nobody makes a post about. */
const OF_AN_AGE = /^(?:roman|viking|victorian|gothic|spartan)s?$/;
const OF_SOFTWARE =
  /\b(?:compil\w+|borrow checker|coding|programming|developers?|async|shaders?|render\w*|plugins?|API)\b/i;
const PROPER_TAG = /Place|City|Country|Region|Demonym|Month|WeekDay|(?:First|Male|Female)Name|Organization|SportsTeam/;

const isProperNoun = (word: string): boolean =>
  OF_AN_AGE.test(word) ||
  (word.length > 3 && !isOrdinary(word) && (isLexiconWord(word) ? /Demonym|City/ : PROPER_TAG).test(tagsOf(word)));
/** The kitchen's blender keeps plainer company than in "blender retopology". */
function isSoftware(word: string, next = "a", topic = ""): boolean {
  if (OF_SOFTWARE.test(topic)) return SOFTWARE.test(word.replace(/,$/, ""));
  return SOFTWARE.test(word) && !isWord(next) && !isLexiconWord(next);
}

/** A common noun would have its article in "shopping at target". */
function standsAsAName(before = "", word = "", next = ""): boolean {
  if (/^(?:sat|act)$/.test(word)) return /^(?:prep|scores?|tests?|math|reading|tutor\w*)$/.test(next);
  const isBare = (!next || isFunctionWord(next)) && !goesBare(word) && !isPlural(word);
  return isBare && /^(?:in|on|off|at|from|using)$/.test(before) && `${before} ${word}` !== "on target";
}

/** The longest listed name that starts at this word, with the punctuation that followed it. */
function nameAt(typed: readonly string[], at: number, allCapitals: boolean): string | undefined {
  for (let length = Math.min(LONGEST_NAME, typed.length - at); length > 0; length--) {
    const span = typed.slice(at, at + length).join(" ");
    const bare = span.replace(/(?:'s)?[,.?:]?$/i, "");
    const standsAlone = length === 1 && [typed[at - 1], typed[at + 1]].every((word = "vs") => word === "vs");
    // The capital of "Apple cider" only opens the phrase.
    const onlyOpens = at === 0 && findTerm([`${bare.toLowerCase()}s`])?.form === "uncountable";
    const isCapitalized = !allCapitals && !onlyOpens && /^\p{Lu}/u.test(typed[at + length - 1] ?? "");
    // "Terraform" is a word too, but so rare a one that the name is meant.
    const isRare = length === 1 && !isEverydayWord(bare.toLowerCase());
    const isMeant = standsAlone || isCapitalized || isRare || standsAsAName(typed[at - 1], span, typed[at + length]);
    const name = findName(bare.split(" "), isMeant) ?? findName(span.split(" "), isCapitalized);
    // "The Jones Act" is no exam, "the office" no show, and "Google Ads" keeps the capital that was typed.
    const isPlainWord = at > 0 && name === name?.toUpperCase() && /^\p{Lu}\p{Ll}/u.test(bare) && !isRare;
    if (!name || isPlainWord || (isCapitalized ? / [a-z]+$/ : /^The /).test(name)) continue;
    return name.length < span.length ? name + span.slice(bare.length).toLowerCase() : name;
  }
  return undefined;
}

/** Gives each word the case that it has in the middle of a sentence: "olive oil", "HubSpot", "Lisbon". */
export function restoreCase(text: string): string {
  const typed = text.split(" ");
  const plain = undoCapitals(typed);
  const words: string[] = [];
  while (words.length < typed.length) {
    const word = plain[words.length] ?? "";
    const name = nameAt(typed, words.length, text === text.toUpperCase());
    const isProper = isProperNoun(word.replace(/[,?]$/, "")) || isSoftware(word, typed[words.length + 1], text);
    words.push(...(name?.split(" ") ?? [isProper ? capitalize(word) : word]));
  }
  return words.join(" ");
}
