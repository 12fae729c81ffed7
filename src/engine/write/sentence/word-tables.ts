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

interface WordTables {
  tags: Map<string, string>;
  verbs: Map<string, Conjugation>;
}

/** Where the library's rules give a wrong or old-fashioned form. */
const IRREGULARS = `be is was been being, have has had had having, do does did done doing, go goes went gone going,
  get gets got gotten getting, run runs ran run running, come comes came come coming, beat beats beat beaten beating,
  become becomes became become becoming, learn learns learned learned learning, burn burns burned burned burning,
  lie lies lied lied lying, lay lays laid laid laying, shrink shrinks shrank shrunk shrinking,
  cancel cancels canceled canceled canceling, prep preps prepped prepped prepping, dye dyes dyed dyed dyeing,
  wet wets wet wet wetting, travel travels traveled traveled traveling, label labels labeled labeled labeling,
  level levels leveled leveled leveling`;

/** One short syllable, with or without a prefix: "vlogging", "repotting". */
const DOUBLES_ITS_END = /^(?:re|un)?[^aeiou]{1,3}[aeiou][bdgmnpt]$/;

let built: WordTables | undefined;

/**
 * The tagger's word classes and inflections as plain tables. Its sentence tagging mistakes the verb in about one hook
 * in five ("the minimum keeps", "gel nails peel") and takes a millisecond, so clauses are read from these instead.
 */
export function wordTables(): WordTables {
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

/** The forms of a regular verb, where the dictionary has them or the word `isSure` to be a verb. */
export function regularVerb(base: string, isSure = false): Conjugation | undefined {
  const stems = base.endsWith("e") ? [base.slice(0, -1)] : [base + base.at(-1), base];
  const pastOf = (stem: string): string => `${stem.replace(/(?<=[^aeiou])y$/, "i")}ed`;
  // "Hoping" belongs to "hope" and "passing" to "pass", not to "hop" and "pas".
  const own = stems.filter((stem) => stem === base.slice(0, -1) || !isWord(stem === base ? `${base}e` : stem));
  const likeliest = stems.at(DOUBLES_ITS_END.test(base) ? 0 : -1);
  const stem = own.find((each) => isWord(pastOf(each)) && isWord(`${each}ing`)) ?? (isSure ? likeliest : undefined);
  if (!stem) return undefined;
  const present = /(?:s|sh|ch|x|z|o)$/.test(base) ? `${base}es` : `${base.replace(/(?<=[^aeiou])y$/, "ie")}s`;
  return { base, present, past: pastOf(stem), participle: pastOf(stem), gerund: `${stem}ing` };
}
