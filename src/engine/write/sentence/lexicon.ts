import { isWord } from "../topic/dictionary.ts";
import * as lists from "./word-lists.ts";
import { type Conjugation, regularVerb, wordTables } from "./word-tables.ts";
import type { Words } from "./words.ts";

const VERB_PREFIX = /^(?:re|un|over|under|out|mis|pre)-?(?=.{3})/;
/** A word in -ize is a verb whether or not a dictionary has it. */
const COINED_VERB = /^([a-z]{3,30}[iy]z)(?:e|es|ed|ing)$/;

/** The word's classes in the tagger's terms, such as "Noun|Verb|Singular"; empty for an unknown word. */
export function tagsOf(key: string): string {
  return wordTables().tags.get(key) ?? "";
}

/** The verb that this word could be a form of. */
export function verbOf(key: string): Conjugation | undefined {
  const { verbs } = wordTables();
  const coined = key.includes("z") ? COINED_VERB.exec(key)?.[1] : undefined;
  const found = verbs.get(key) ?? (coined ? regularVerb(`${coined}e`, true) : undefined);
  const prefix = found ? undefined : VERB_PREFIX.exec(key)?.[0];
  const stem =
    prefix && !/Singular|Plural|Adjective|Uncountable/.test(tagsOf(key)) && verbs.get(key.slice(prefix.length));
  if (!stem) return found;
  const { base, present, past, participle, gerund } = stem;
  return {
    base: prefix + base,
    present: prefix + present,
    past: prefix + past,
    participle: prefix + participle,
    gerund: prefix + gerund,
  };
}

/** The forms of a word that its place shows to be a plain verb, known or not: "meow" after "don't". */
export function assumedVerb(key: string): Conjugation | undefined {
  return verbOf(key) ?? (/^[a-z]{3,20}$/.test(key) && !isFunctionWord(key) ? regularVerb(key, true) : undefined);
}

/** The plain auxiliary that this word is, or could be: "does" for "doesn't". */
export function auxiliaryOf(key: string): string | undefined {
  if (lists.BE.has(key) || lists.HAVE.has(key) || lists.DO.has(key) || lists.MODALS.has(key)) return key;
  return lists.NEGATED_AUXILIARIES.get(key);
}

export function isBaseVerb(key: string): boolean {
  return verbOf(key)?.base === key;
}

export function isPast(key: string): boolean {
  const verb = verbOf(key);
  return verb?.past === key || (key.length > 4 && /[^e]ed$/.test(key) && verb?.base !== key && key !== "hundred");
}

export function isParticiple(key: string): boolean {
  return verbOf(key)?.participle === key || (key.endsWith("ed") && isPast(key)) || key === "got";
}

export function isGerund(key: string): boolean {
  if (!/^[a-z-]+ing$/.test(key) || !/[aeiouy]/.test(key.slice(0, -3))) return false;
  if (lists.INDEFINITES.has(key) || lists.NOUNS_IN_ING.has(key)) return false;
  return verbOf(key)?.gerund === key || !/Singular|Uncountable|Preposition|Date/.test(tagsOf(key));
}

export function isAdverb(key: string): boolean {
  return lists.ADVERBS.has(key) || (key.length > 4 && /^[a-z]+ly$/.test(key) && !lists.NOT_ADVERBS.has(key));
}

export function isAdjective(key: string): boolean {
  return (
    /Adj|Comparative|Superlative/.test(tagsOf(key)) ||
    (!tagsOf(key) && /(?:ful|less|ous|able|(.)\1y|[kmpn]y|bbly)$/.test(key))
  );
}

/** True for any word that could be a noun. */
export function isNoun(key: string): boolean {
  if (
    !/^\p{L}/u.test(key) ||
    isFunctionWord(key) ||
    isAdverb(key) ||
    isNumber(key) ||
    lists.PARTICLES.has(key) ||
    key === "there" ||
    key === "here"
  )
    return false;
  return (
    !(isPast(key) && verbOf(key)?.base !== key) &&
    !/^(?:Adjective|Comparative|Superlative|Participle|Adverb)/.test(tagsOf(key))
  );
}

export function isNumber(key: string): boolean {
  return /^[$€£¥~]?\d/.test(key) || lists.NUMBER_WORDS.has(key.includes("-") ? key.slice(0, key.indexOf("-")) : key);
}

/** True where the words hold a number. "One" is too often no count: "one day", "the blue one". */
export function hasCount(words: Words): boolean {
  return words.some(({ key }) => isNumber(key) && key !== "one");
}

/** Takes a word in lower case, or as it is written: "LLCs" is a plural and "IRS" is none. */
export function isPlural(word: string): boolean {
  const key = word.toLowerCase();
  if (lists.IRREGULAR_PLURALS.has(key) || /(?:fore|wo|[sryl])men$/.test(key) || /\p{Lu}s$/u.test(word)) return true;
  if (!/[^s']s$/.test(word) || /(?:[st]is|ous)$/.test(key)) return false;
  if (lists.SINGULARS_IN_S.has(key) || isFunctionWord(key)) return false;
  // "Menus" has a singular, and "tennis" has none.
  return !/[aiou]s$/.test(key) || isWord(key.slice(0, -1)) || !isWord(key);
}

export function isPerson(key: string): boolean {
  const singular = key.replace(/s$/, "");
  return (
    /Actor|Name|Demonym,Plural/.test(tagsOf(key)) ||
    lists.PEOPLE.has(singular) ||
    (/(?:[^lw]ist|cian|neer|woman|person)$/.test(singular) && singular.length > 6)
  );
}

const FUNCTION_WORDS = new Set(
  [
    lists.DETERMINERS,
    lists.QUANTIFIERS,
    lists.SUBJECT_PRONOUNS,
    lists.OBJECT_PRONOUNS,
    lists.PREPOSITIONS,
    lists.COORDINATORS,
    lists.SUBORDINATORS,
    lists.WH_WORDS,
    lists.ADVERBS,
  ].flatMap((set) => [...set]),
);

export function isFunctionWord(key: string): boolean {
  return FUNCTION_WORDS.has(key) || auxiliaryOf(key) !== undefined;
}

export function isComparative(key: string): boolean {
  return (
    /Comparative/.test(tagsOf(key)) ||
    /^(?:more|less|fewer|better|worse)$/.test(key) ||
    (key.endsWith("ier") && !tagsOf(key) && isWord(key.replace(/ier$/, "iest")))
  );
}
