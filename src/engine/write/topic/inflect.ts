import nlp from "compromise/two";
import { isWord } from "./dictionary.ts";
import { rewrites, rewritten } from "./notation.ts";

type Inflector<Result> = (word: string, model: object, tense?: string) => Result;
interface Transforms {
  noun: Record<"toPlural" | "toSingular", Inflector<string>>;
  verb: { toInfinitive: Inflector<string>; conjugate: Inflector<Record<"Gerund" | "PresentTense", string>> };
}

const { noun, verb } = (nlp.methods() as { two: { transform: Transforms } }).two.transform;
const model = nlp.model();
const SPELLED_OUT =
  /^[AEFHILMNORSX](?:[A-Z\d]{1,2}s?\b|[A-Z]*[^AEIOU\W\da-z]{3}|[- ])|^(?:[FHLMNR][B-DF-HKMNPSTV]|Xbox|8|11\b|18\b)/;

/** The library guesses from suffixes ("travele", "browny"), so a guess stands only if no rival is a better word. */
const firstWord = (guess: string, ...rivals: string[]): string => [guess, ...rivals].find(isWord) ?? guess;

export function toInfinitive(gerund: string): string {
  const stem = gerund.slice(0, -3);
  return firstWord(verb.toInfinitive(gerund, model, "Gerund"), stem, `${stem}e`, stem.slice(0, -1));
}

export function toGerund(infinitive: string): string {
  const guess = verb.conjugate(infinitive, model).Gerund.replace(/(?<=[aeiou]\w{1,12}e)lling$/, "ling");
  return firstWord(guess, `${infinitive}ing`, `${infinitive}${infinitive.at(-1)}ing`);
}

export function toThirdPerson(infinitive: string): string {
  const guess = verb.conjugate(infinitive, model).PresentTense;
  return guess.endsWith("s") ? guess : `${infinitive}s`;
}

export function toPlural(singular: string): string {
  if (singular.endsWith("'s")) return singular;
  if (/[A-Z\d)]$/.test(singular)) return `${singular}s`;
  const guess = noun.toPlural(singular, model);
  const regular = `${singular.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?<=[sx]|[cs]h)$/, "e")}s`;
  // The dictionary has "scarfs" and "leafs", but as verbs.
  const isIrregular = !isWord(regular) || /(?:ves|feet|mice)$/.test(guess);
  return isIrregular && isWord(guess) && guess !== singular ? guess : regular;
}

/** Every singular that the word could be the plural of, likeliest first. */
export function singularsOf(plural: string): string[] {
  if (!plural.endsWith("s")) return [];
  const withoutEs = /(?:[sxzo]|[cs]h)es$/.test(plural) ? [plural.slice(0, -2)] : [];
  return [plural.slice(0, -1), ...withoutEs, ...(/[iv]es$/.test(plural) ? [noun.toSingular(plural, model)] : [])];
}

export function withArticle(phrase: string): string {
  const vowelSound = /^(?:[aeio]|u(?!ni|s[aeu]|ti|ku|[bk]\b|ri)|hour|honest|heir)/i.test(phrase);
  const consonantSound = /^(?:[Ee]u|[Oo]ne\b|U[A-Z])/.test(phrase);
  return `${SPELLED_OUT.test(phrase) || (vowelSound && !consonantSound) ? "an" : "a"} ${phrase}`;
}

/** Leaves "iPhone" and "eBay" as their makers write them. */
export const capitalize = (text: string): string =>
  /^[a-z]+[A-Z]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

const SECOND_PERSON = rewrites`
  \bam I\b => "are you"
  \bwas I\b => "were you"
  \bI am\b => "you are"
  \bI was\b => "you were"
  \bI'm\b => "you're"
  \b(?:I(?![-/]| (?:bonds?|beams?)\b)|me(?! about yourself)|we)\b => "you"
  \b(?:my|our)(?=\b|sel(?:f|ves)\b) => "your"
  \bmine\b => "yours"`;

/** Turns the asker's "my knees" into the viewer's "your knees". */
export const toSecondPerson = (text: string): string => rewritten(text, SECOND_PERSON);

export const fromPast = (past: string): string =>
  firstWord(verb.toInfinitive(past, model, "PastTense"), past.slice(0, -2), past.slice(0, -1));
