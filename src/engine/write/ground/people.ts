import { wordList } from "../../check/word-list.ts";
import { isPerson, tagsOf } from "../sentence/lexicon.ts";
import { TIMES } from "../sentence/word-lists.ts";
import type { Word } from "../sentence/words.ts";

export const MEN =
  wordList(`dad father son husband brother boyfriend grandpa grandad granddad grandfather grandson uncle
  nephew man guy boy lad gentleman bloke chap fella groom widower stepdad stepson father-in-law brother-in-law`);
export const WOMEN = wordList(`mom mum mother daughter wife sister girlfriend grandma gran nan nana grandmother
  granddaughter aunt niece woman lady girl bride widow stepmom stepdaughter mother-in-law sister-in-law`);
export const PETS = wordList("dog cat puppy kitten horse pony rabbit parrot");
/** Singular, and still a "they". */
export const GROUPS = wordList("couple family team class company staff crew firm council bank school crowd");
const OTHERS = wordList(`patient child rival competitor boss friend cousin partner apprentice pupil prospect candidate
  applicant guest regular colleague eldest youngest`);

/** True for a singular noun that a "he" or "she" could stand for. */
export function isSomeone(key: string): boolean {
  return isPerson(key) || key.endsWith("-year-old") || MEN.has(key) || WOMEN.has(key) || OTHERS.has(key);
}

/** True for a word whose capital is not that of a place, a date or an everyday word. */
export function isName({ text, key }: Word): boolean {
  return /^\p{Lu}\p{Ll}/u.test(text) && !TIMES.has(key) && /^(?:$|Person|\w*Name)/.test(tagsOf(key));
}
