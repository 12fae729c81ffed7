import { wordList } from "../../check/word-list.ts";
import { endOfVerbGroup, findVerb } from "../sentence/find-verb.ts";
import * as lexicon from "../sentence/lexicon.ts";
import * as lists from "../sentence/word-lists.ts";
import type { Words } from "../sentence/words.ts";
import { isMassNoun } from "../topic/countability.ts";
import { has, shape, type Tokens } from "./shape.ts";

const among =
  (...sets: ReadonlySet<string>[]) =>
  (key: string): boolean =>
    sets.some((set) => set.has(key));

/** The classes that a word may belong to. VERB and NOUN depend on its place, and are added afterwards. */
const CLASSES = Object.entries<(key: string) => boolean>({
  GRAMMAR: lexicon.isFunctionWord,
  DET: among(lists.DETERMINERS),
  SOME: among(lists.QUANTIFIERS),
  PREP: among(lists.PREPOSITIONS),
  PARTICLE: among(lists.PARTICLES),
  SUB: among(lists.SUBORDINATORS),
  WH: among(lists.WH_WORDS),
  SUBJECT: among(lists.SUBJECT_PRONOUNS),
  OBJECT: among(lists.OBJECT_PRONOUNS),
  HEDGE: among(lists.HEDGES, lists.MODALS),
  UNIT: among(lists.TIME_UNITS),
  TIME: among(lists.TIME_UNITS, lists.TIMES),
  LATE: among(lists.LATE_ADVERBS),
  COMMAND: among(lists.COMMAND_VERBS),
  NOT: (key) => lists.NEGATIONS.has(key) || key.endsWith("n't"),
  AUX: (key) => lexicon.auxiliaryOf(key) !== undefined,
  be: among(lists.BE),
  NUM: (key) => lexicon.isNumber(key) && key !== "one",
  SUM: (key) => /^[$€£¥]\d/.test(key),
  OWNER: (key) => /'s$|s'$/.test(key),
  PLURAL: lexicon.isPlural,
  MASS: isMassNoun,
  ADV: lexicon.isAdverb,
  ADJ: (key) => /^(?:Adjective|Comparative|Superlative)/.test(lexicon.tagsOf(key)),
  MORE: (key) => /^(?:more|less|fewer|better|worse|\w+ier)$/.test(key) || lexicon.tagsOf(key).includes("Comparative"),
  MOST: (key) => /^(?:most|best|worst)$/.test(key) || lexicon.tagsOf(key).includes("Superlative"),
  ACTION: (key) => lexicon.verbOf(key) !== undefined && !lexicon.isFunctionWord(key),
  BASE: (key) => lexicon.verbOf(key)?.base === key,
  ING: lexicon.isGerund,
  ED: (key) => (lexicon.isParticiple(key) || lexicon.isPast(key)) && lexicon.verbOf(key)?.base !== key,
  PAST: (key) => lexicon.isPast(key) && lexicon.verbOf(key)?.base !== key,
  /** Words that carry the surprise of a line. */
  TWIST: among(wordList("never only still wrong same without nothing nobody none zero anyway died")),
  DATE: (key) => (lists.TIMES.has(key) && !lists.TIME_UNITS.has(key)) || /^(?:last|year)$/.test(key),
  /** Nouns that name nothing until the words after them say which. */
  VAGUE: among(
    wordList(`something someone anything anyone thing things way ways reason reasons one ones part parts
      people person kind kinds type sort moment time
      those difference place side lot rest end top bottom front middle amount number point fact idea chance sign signs
      version step effect impact role key secret access attention stuff worth`),
  ),
});

/** "3 signs your dog is bored" names a thing, whatever verbs follow. */
export const LIST = shape(`(the|my|top|only){0,2} (?!SUM)NUM _{0,2}
  ((?!UNIT)PLURAL (to|that|i|you|your|every|nobody|most)|(things|mistakes|signs|reasons) _)`);

const OPENS_CLAUSE = shape("^|,|SUB|WH|and|but|or|so|that|before|after|time|moment|reason /");
const SURELY_VERB = [
  "(and|but|or) / ED",
  "SUBJECT|who|nobody|everyone|(?!only|all|each|both)ADV / ACTION",
  "(?!GRAMMAR)_ (that|which) / ED|(?=PLURAL)ACTION",
  "to / (?=ACTION)BASE",
  "(make|let|help|watch) DET _{1,2} / feel|look|seem|taste|last|work|go|grow|sound|walk|do|take",
  "^|,|and|but|or|so / COMMAND",
  "^|,|WH|SUB|(?!GRAMMAR|NUM)_ / (?!down)ACTION (?!that|you)(DET|OBJECT) (?!TIME)",
].map(shape);

/** The words, each with its classes. */
export function tagWords(plain: Words): Tokens {
  const words = plain.map((each) => {
    let tags = ":";
    for (const [name, test] of CLASSES) if (test(each.key)) tags += `${name}:`;
    return { ...each, tags: `${tags}${each.key.replace(/[\s:]/g, "-")}:${lexicon.verbOf(each.key)?.base ?? ""}:` };
  });
  const verbs = verbPlaces(words);
  return words.map((each, at) => {
    const role = verbs.has(at) ? ":VERB" : lexicon.isNoun(each.key) ? ":NOUN" : "";
    // A "card number" is no longer vague.
    const isDescribed =
      lexicon.isNoun(words[at - 1]?.key ?? "") &&
      !verbs.has(at - 1) &&
      !has(words[at - 1], "LATE") &&
      !lexicon.isAdjective(words[at - 1]?.key ?? "");
    return { ...each, tags: role + (isDescribed ? each.tags.replace("VAGUE:", "") : each.tags) };
  });
}

function verbPlaces(words: Tokens): Set<number> {
  const places = new Set<number>();
  for (const [at, each] of words.entries()) {
    if (has(each, "AUX")) for (let end = endOfVerbGroup(words, at); end >= at; end--) places.add(end);
    else if ((has(each, "ACTION") || has(each, "ED")) && SURELY_VERB.some((verb) => verb.test(words, at)))
      places.add(at);
    const helper = lexicon.auxiliaryOf(words[at - 1]?.key ?? "") ?? "";
    const asks = lists.DO.has(helper) || lists.MODALS.has(helper);
    const found = !places.has(at) && (asks || OPENS_CLAUSE.test(words, at)) && findVerb(words.slice(at), asks);
    if (
      found &&
      (!found.doubtful || (at === 0 && found.at < words.length - 1 && !LIST.test(words) && !has(each, "WH")))
    )
      places.add(at + found.at);
  }
  return places;
}
