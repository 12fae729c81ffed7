import nlp from "compromise/two";
import { EVERYDAY_WORDS, isWord } from "../topic/dictionary.ts";
import * as lists from "./word-lists.ts";

export interface Conjugation {
  base: string;
  present: string;
  past: string;
  participle: string;
  gerund: string;
}

interface TaggerModel {
  one: { lexicon: Record<string, string | string[]> };
  two: { switches: Record<string, string> };
}
type Conjugate = (verb: string, model: TaggerModel) => Record<string, string | undefined>;

interface Lexicon {
  tags: Map<string, string>;
  verbs: Map<string, Conjugation>;
}

/** Where the library's rules give a wrong or old-fashioned form. */
const IRREGULARS = `be is was been being, have has had had having, do does did done doing, go goes went gone going,
  get gets got gotten getting, run runs ran run running, come comes came come coming, beat beats beat beaten beating,
  become becomes became become becoming, learn learns learned learned learning, burn burns burned burned burning,
  lie lies lied lied lying, lay lays laid laid laying, shrink shrinks shrank shrunk shrinking,
  cancel cancels canceled canceled canceling, prep preps prepped prepped prepping, dye dyes dyed dyed dyeing,
  wet wets wet wet wetting, travel travels traveled traveled traveling`;
const VERB_PREFIX = /^(?:re|un|over|under|out|mis|pre)-?(?=.{3})/;

const COINED_VERB = /^([a-z]{3,30}[iy]z)(?:e|es|ed|ing)$/;

let built: Lexicon | undefined;

/**
 * The tagger's word classes and inflections as plain tables. Its sentence tagging mistakes the verb in about one hook
 * in five ("the minimum keeps", "gel nails peel") and takes a millisecond, so clauses are read from these instead.
 */
function lexicon(): Lexicon {
  if (built) return built;
  const model = nlp.model() as TaggerModel;
  const { conjugate } = (nlp.methods() as { two: { transform: { verb: { conjugate: Conjugate } } } }).two.transform
    .verb;
  const tags = new Map(Object.entries(model.one.lexicon).map(([word, tag]) => [word, String(tag)]));
  for (const [word, tag] of Object.entries(model.two.switches)) tags.set(word, `${tag}|${tags.get(word)}`);

  const verbs = new Map<string, Conjugation>();
  const add = (verb: Conjugation): void => {
    for (const form of [...Object.values(verb), `${verb.base}${verb.base.endsWith("l") ? "l" : ""}ed`]) {
      if (!verbs.has(form)) verbs.set(form, verb);
    }
  };
  for (const row of IRREGULARS.split(/,\s+/)) {
    const [base = "", present = "", past = "", participle = "", gerund = ""] = row.split(" ");
    add({ base, present, past, participle, gerund });
  }
  for (const [base, tag] of tags) {
    if (!/^[a-z]+$/.test(base) || !/Infinitive|^(?!Plural)\w+\|(?:Verb|Present)/.test(tag)) continue;
    const {
      PresentTense: present = "",
      PastTense: past = "",
      Participle,
      Gerund: gerund = "",
    } = conjugate(base, model);
    const guessed = { base, present, past, participle: Participle ?? past, gerund };
    add((isWord(past) && isWord(gerund) ? undefined : regularVerb(base)) ?? guessed);
  }
  // The tagger knows about 2,000 verbs. The dictionary shows the others by their endings.
  const stems = EVERYDAY_WORDS.flat().flatMap((word) =>
    word.endsWith("ing") && !verbs.has(word) ? word.slice(0, -3) : [],
  );
  const bases = stems.flatMap((stem) => [`${stem}e`, stem, stem.slice(0, -1)]).filter(isWord);
  for (const base of [...lists.MORE_VERBS, ...bases]) {
    const verb = base.length > 2 && !verbs.has(base) ? regularVerb(base, lists.MORE_VERBS.has(base)) : undefined;
    if (verb) add(verb);
  }
  built = { tags, verbs };
  return built;
}

function regularVerb(base: string, isSure = false): Conjugation | undefined {
  const stems = base.endsWith("e") ? [base.slice(0, -1)] : [base + base.at(-1), base];
  const pastOf = (stem: string): string => `${stem.replace(/(?<=[^aeiou])y$/, "i")}ed`;
  // "Hoping" belongs to "hope" and "passing" to "pass", not to "hop" and "pas".
  const own = stems.filter((stem) => stem === base.slice(0, -1) || !isWord(stem === base ? `${base}e` : stem));
  const stem = own.find((each) => isWord(pastOf(each)) && isWord(`${each}ing`)) ?? (isSure ? stems.at(-1) : undefined);
  if (!stem) return undefined;
  const present = /(?:s|sh|ch|x|z|o)$/.test(base) ? `${base}es` : `${base.replace(/(?<=[^aeiou])y$/, "ie")}s`;
  return { base, present, past: pastOf(stem), participle: pastOf(stem), gerund: `${stem}ing` };
}

/** The word's classes in the tagger's terms, such as "Noun|Verb|Singular"; empty for an unknown word. */
export function tagsOf(key: string): string {
  return lexicon().tags.get(key) ?? "";
}

/** The verb that this word could be a form of. */
export function verbOf(key: string): Conjugation | undefined {
  const { verbs } = lexicon();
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

/** Takes a word in lower case, or as it is written: "LLCs" is a plural and "IRS" is none. */
export function isPlural(word: string): boolean {
  const key = word.toLowerCase();
  if (lists.IRREGULAR_PLURALS.has(key) || /\p{Lu}s$/u.test(word)) return true;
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
