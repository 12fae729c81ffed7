import { findAmount } from "../sentence/find-amount.ts";
import { hasInnerClause } from "../sentence/find-verb.ts";
import {
  auxiliaryOf,
  isAdverb,
  isBaseVerb,
  isGerund,
  isNumber,
  isPast,
  isPlural,
  verbOf,
} from "../sentence/lexicon.ts";
import { isNounPhrase, nounPhraseEnd } from "../sentence/noun-phrase.ts";
import { readClause } from "../sentence/read-clause.ts";
import { readStatement, type Statement } from "../sentence/read-statement.ts";
import { EMPTY_COMMANDS } from "../sentence/verb-kinds.ts";
import * as lists from "../sentence/word-lists.ts";
import { hasAny, hasInnerMark, isAny, keyAt, keys, lastKey, type Words, withMark } from "../sentence/words.ts";

/** A second clause of equal rank, which a frame for one verb cannot hold. */
const SECOND_CLAUSE =
  /\b(?:but|because|so (?!much|many|hard|long)|(?:and|or|then) (?:i|we|you|it|they|he|she|here|this|that|now|nobody|none|only|still|never|then|\d\S* (?:of|were|was|had|\w+ed)|\w+n't))\b/;
/** "Only 3 passed", whose subject is a bare number. */
const TALLY = /^(?:only |just )?\d\S* (?:of them )?(?:were|was|had|\w+ed)\b/;
const LONGEST_THING = 8;
const LONGEST_LIST_NAME = 4;

/** Where the verb of a verb phrase stands: after any "finally" or "just". */
export function verbAt(words: Words): number {
  return words.findIndex(({ key }) => !isAdverb(key));
}

const statements = new WeakMap<Words, Statement | undefined>();

/** The words as a sentence. Many frames ask this of one slot, so it is read once. */
export function statementOf(words: Words): Statement | undefined {
  if (!statements.has(words)) statements.set(words, readStatement(withMark(words, ".")));
  return statements.get(words);
}

/** "And revenue rose", or an "and" with nothing after it. */
function joinsAClause(words: Words): boolean {
  return words.some(({ key }, at) => {
    const clause = lists.COORDINATORS.has(key) ? readClause(words.slice(at + 1)) : undefined;
    return (
      lists.COORDINATORS.has(lastKey(words)) ||
      (clause && clause.subject.length > 0 && (!clause.doubtful || lists.DETERMINERS.has(keyAt(words, at + 1))))
    );
  });
}

function verbPhrase(hasForm: (key: string) => boolean): (words: Words) => boolean {
  return (words) => {
    const verb = keyAt(words, verbAt(words));
    const isWhole = !hasInnerMark(words) && !SECOND_CLAUSE.test(keys(words)) && !joinsAClause(words);
    const isDenied = hasAny(words.slice(0, verbAt(words) + 2), lists.NEGATIONS) && keyAt(words, 1) !== "no";
    return verbOf(verb) !== undefined && hasForm(verb) && isWhole && !isDenied;
  };
}

function amount(...kinds: string[]): (words: Words) => boolean {
  return (words) => {
    const found = findAmount(words);
    return found?.from === 0 && found.to === words.length && kinds.includes(found.kind);
  };
}

/** A noun phrase with any phrases of place after it: "the red bolts above your door". */
function isThing(words: Words): boolean {
  const end = nounPhraseEnd(words);
  if (end < 0 || words.length > LONGEST_THING || hasInnerMark(words) || hasInnerClause(words)) return false;
  return end === words.length || (lists.PREPOSITIONS.has(keyAt(words, end)) && isThing(words.slice(end + 1)));
}

const isAct = verbPhrase(isBaseVerb);

function isOrder(words: Words): boolean {
  const statement = isAct(words) ? statementOf(words) : undefined;
  const isEmpty = EMPTY_COMMANDS.has(keyAt(words, 0)) && !/^(?:(?:go|look|let|wait) \S+ |watch this)/.test(keys(words));
  if (!statement) return isAct(words) && keyAt(words, 1) === "your" && !isEmpty;
  return statement.main.tense === "command" && statement.opener.length === 0 && !isEmpty;
}

/** What a slot of each kind takes. No slot runs past the end of a sentence. */
export const SLOT_KINDS: Record<string, (words: Words) => boolean> = {
  any: () => true,
  /** Any words that are not a sentence. */
  phrase: (words) => !hasInnerMark(words) && !hasInnerClause(words) && !auxiliaryOf(keyAt(words, 0)),
  thing: isThing,
  /** A thing or an activity. */
  topic: (words) => isThing(words) || (verbPhrase(isGerund)(words) && !hasInnerClause(words)),
  /** What a list counts: "cheap dinners". */
  items: (words) =>
    words.length <= LONGEST_LIST_NAME &&
    isNounPhrase(words) &&
    isPlural(words.at(-1)?.text ?? "") &&
    !hasAny(words, lists.DETERMINERS, lists.PREPOSITIONS) &&
    !lists.TIME_UNITS.has(lastKey(words)),
  count: (words) => words.length === 1 && isNumber(keyAt(words, 0)) && /^(?!one|1$)(?:\d\d?|[a-z]+)$/.test(keys(words)),
  price: (words) => words.length === 1 && /^[$€£]\d/.test(keyAt(words, 0)),
  time: (words) => amount("time")(words) || /^an? (?:whole |full )?(?:day|week|month|year|hour)$/.test(keys(words)),
  /** "Buy a used car". */
  act: isAct,
  /** An act that is surely a command, though nothing before it says so. */
  order: isOrder,
  /** "Buying a used car". */
  doing: verbPhrase(isGerund),
  /** "Bought a used car". "Read every day" may well be a habit. */
  did: (words) =>
    verbPhrase((key) => isPast(key) && !auxiliaryOf(key))(words) &&
    !/^(?:used|got|decided|wanted|tried) to\b/.test(keys(words)) &&
    !(isBaseVerb(keyAt(words, verbAt(words))) && /\b(?:every (?:day|night|morning|week)|a day$)/.test(keys(words))),
  /** A statement with a subject of its own. */
  fact: (words) =>
    ((statementOf(words)?.main.subject.length ?? 0) > 0 &&
      !lists.WH_WORDS.has(keyAt(words, 0)) &&
      !isAny(lastKey(words), lists.SUBORDINATORS, lists.COORDINATORS)) ||
    TALLY.test(keys(words)),
  /** A question in the order of a statement: "how interest works". */
  puzzle: (words) =>
    lists.WH_WORDS.has(keyAt(words, 0)) && words.length > 1 && !/^\S+ (?:do|does|did|should|can) /.test(keys(words)),
};
