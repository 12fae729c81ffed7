import nlp from "compromise/two";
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

/** Where the library's rules give a wrong or old-fashioned form: base, past, participle, gerund. */
const CORRECTIONS = `cancel canceled canceled canceling, get got gotten getting, do did done doing, go went gone going,
  run ran run running, come came come coming, become became become becoming, be was been being, prep prepped prepped prepping,
  have had had having, beat beat beaten beating, learn learned learned learning, burn burned burned burning,
  dye dyed dyed dyeing, lie lied lied lying, lay laid laid laying, shrink shrank shrunk shrinking`;
const VERB_PREFIX = /^(?:re|un|over|under|out|mis|pre)-?(?=.{3})/;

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

  const corrected = CORRECTIONS.split(/,\s+/).map((row) => row.split(" "));
  const bases = [...tags].filter(
    ([word, tag]) => /^[a-z]+$/.test(word) && /Infinitive|^\w+\|(?:Verb|Present)/.test(tag),
  );
  const verbs = new Map<string, Conjugation>();
  const known = bases.filter(([, tag]) => !tag.startsWith("Plural|")).map(([word]) => word);
  for (const base of new Set([...corrected.map(([word = ""]) => word), ...lists.MORE_VERBS, ...known])) {
    const forms = conjugate(base, model);
    const [, past = forms.PastTense ?? "", participle = forms.Participle ?? past, gerund = forms.Gerund ?? ""] =
      corrected.find(([word]) => word === base) ?? [];
    const verb = { base, present: forms.PresentTense ?? "", past, participle, gerund };
    for (const form of [...Object.values(verb), `${base}${base.endsWith("l") ? "l" : ""}ed`]) {
      if (!verbs.has(form)) verbs.set(form, verb);
    }
  }
  built = { tags, verbs };
  return built;
}

/** The word's classes in the tagger's terms, such as "Noun|Verb|Singular"; empty for an unknown word. */
export function tagsOf(key: string): string {
  return lexicon().tags.get(key) ?? "";
}

/** The verb that this word could be a form of. */
export function verbOf(key: string): Conjugation | undefined {
  const { verbs } = lexicon();
  const found = verbs.get(key);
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
  if (!/[aeiouy].*ing$/.test(key) || lists.INDEFINITES.has(key)) return false;
  return verbOf(key)?.gerund === key || !/Singular|Uncountable|Preposition|Date/.test(tagsOf(key));
}

export function isAdverb(key: string): boolean {
  return lists.ADVERBS.has(key) || (key.length > 4 && /^[a-z]+ly$/.test(key) && !lists.NOT_ADVERBS.has(key));
}

export function isAdjective(key: string): boolean {
  return /Adj|Comparative|Superlative/.test(tagsOf(key)) || (!tagsOf(key) && /(?:ful|less|ous|able|(.)\1y)$/.test(key));
}

export function isNumber(key: string): boolean {
  return /^[$€£¥~]?\d/.test(key) || lists.NUMBER_WORDS.has(key.split("-")[0] ?? "");
}

export function isPlural(key: string): boolean {
  if (lists.IRREGULAR_PLURALS.has(key)) return true;
  return /[^su']s$/.test(key) && !key.endsWith("sis") && !lists.SINGULARS_IN_S.has(key) && !isFunctionWord(key);
}

export function isPerson(key: string): boolean {
  return /Actor|Name/.test(tagsOf(key)) || /^(?:people|kids?|regulars|folks|(?:freelanc|mov|shopp|buy)ers?)$/.test(key);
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
