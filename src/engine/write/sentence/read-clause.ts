import { endOfVerbGroup, findVerb } from "./find-verb.ts";
import {
  assumedVerb,
  auxiliaryOf,
  isAdverb,
  isBaseVerb,
  isGerund,
  isNoun,
  isNumber,
  isPast,
  isPerson,
  isPlural,
  tagsOf,
  verbOf,
} from "./lexicon.ts";
import { isPluralSubject } from "./plural-subject.ts";
import * as lists from "./word-lists.ts";
import type { Conjugation } from "./word-tables.ts";
import { hasAny, hasWord, isAny, keyAt, keys, lastKey, nextKey, type Words } from "./words.ts";

/** `unclear` is for "I cut" and "we read" with no other sign of time. */
type Tense = "present" | "past" | "command" | "unclear";

export interface Clause {
  words: Words;
  /** Empty in a command, and in a clause that shares the subject of the one before. */
  subject: Words;
  /** Where the verb that carries the tense stands in `words`. */
  finiteAt: number;
  /** Where the last word of the verb group stands: "opened" in "had never been opened". */
  verbAt: number;
  verb?: Conjugation;
  /** What follows the verb group. */
  rest: Words;
  /** The helping verb or form of "be" that a question would put first, without any "n't". */
  auxiliary?: string;
  tense: Tense;
  negated: boolean;
  plural: boolean;
  /** Its verb could be a noun, and the whole a mere phrase. */
  doubtful?: boolean;
}

/** A trick does no baking in "the trick is baking soda". */
const DEFINED_BY_AN_ACTION =
  /^\S+ (?:\S+ ){0,2}(?:secret|trick|key|mistake|fix|way|thing|part|problem|regret|goal|habit|rule|skill|step|answer)\b/;
const PAST_TIME = /\b(?:ago|yesterday|last (?:night|week|month|year|spring|summer|fall|winter)|in 20\d\d)\b/;

/** Reads words as one statement or command; nothing where they are neither. */
export function readClause(words: Words, pastNearby = false): Clause | undefined {
  const first = keyAt(words, 0);
  if (words.length < 2 || isAny(first, lists.COORDINATORS, lists.SUBORDINATORS)) return undefined;
  const command = findCommand(words);
  const isAmount = /^(?:about|over|around)$/.test(first) && isNumber(keyAt(words, 1));
  const opensSubject = !command?.sure && !auxiliaryOf(first) && (!lists.PREPOSITIONS.has(first) || isAmount);
  const found = opensSubject ? findVerb(words) : undefined;
  if (command && (!found || found.doubtful)) return clauseAt(words, 0, command.at, "command");
  if (!found) return undefined;

  let subjectEnd = found.at;
  while (subjectEnd > 1 && isAdverb(keyAt(words, subjectEnd - 1))) subjectEnd--;
  const tense = tenseOf(words, subjectEnd, keyAt(words, found.at), pastNearby);
  return { ...clauseAt(words, subjectEnd, found.at, tense), doubtful: found.doubtful };
}

/** Reads "skipped every summary" after "I read 400 resumes and": a second verb for the same subject. */
export function readSharedClause(words: Words, first: Clause): Clause | undefined {
  const at = words.findIndex(({ key }) => !isAdverb(key));
  const [key, next] = [keyAt(words, at), keyAt(words, at + 1)];
  const verb = verbOf(key);
  const turnsPresent = keyAt(words, 0) === "now";
  const tense = turnsPresent
    ? "present"
    : first.tense === "unclear" && isPast(key) && verb?.base !== key
      ? "past"
      : first.tense;
  const agrees =
    tense === "past" ? isPast(key) : key === (tense === "command" || first.plural ? verb?.base : verb?.present);
  // "Bought eggs and dried beans" has one verb.
  const actsAsVerb =
    at > 0 ||
    (next !== "" && !isNoun(next)) ||
    lists.LATE_ADVERBS.has(next) ||
    !/Noun|Plural|Singular|Adj/.test(tagsOf(key));
  const isShared = auxiliaryOf(key) || (agrees && actsAsVerb && (!first.auxiliary || tense === "command"));
  return isShared ? { ...clauseAt(words, 0, at, tense), plural: first.plural } : undefined;
}

/** "Lifting weights" is more often one act than many things, unlike "running shoes". */
function isActivity(subject: Words): boolean {
  const isEquipment = /^(?:shoes|boots|apps|machines|pills|classes|tools|bags|desks|pans|habits|skills)$/.test(
    lastKey(subject),
  );
  return subject.length === 2 && isGerund(keyAt(subject, 0)) && !isEquipment;
}

function tenseOf(words: Words, subjectEnd: number, finite: string, pastNearby: boolean): Tense {
  const plain = auxiliaryOf(finite) ?? finite;
  if (!/^(?:was|were|did|could)$/.test(plain) && !isPast(plain)) return "present";
  const isEither = isBaseVerb(plain) && isPluralSubject(words.slice(0, subjectEnd)) !== false;
  if (!isEither || pastNearby || PAST_TIME.test(keys(words))) return "past";
  // "Good editors cut words" is about editors in general.
  const isGeneral =
    !lists.DETERMINERS.has(keyAt(words, 0)) &&
    (isPerson(keyAt(words, subjectEnd - 1)) ||
      (isPlural(keyAt(words, subjectEnd - 1)) && !hasAny(words, lists.FIRST_PERSON, lists.DETERMINERS))) &&
    !words.some(({ key }) => isNumber(key));
  return isGeneral || hasAny(words, lists.SECOND_PERSON) ? "present" : "unclear";
}

/** A verb that opens the words. Unless it is `sure`, it may be a noun, as in "rest alone won't fix it". */
function findCommand(words: Words): { at: number; sure: boolean } | undefined {
  const at = words.findIndex(({ key }) => !/^(?:please|just|always|never)$/.test(key));
  const [key, next] = [keyAt(words, at), nextKey(words, at)];
  if (key === "don't" || (key === "do" && next === "not")) return { at, sure: true };
  const isSubjectOrQuestion =
    auxiliaryOf(next) || next === "of" || (auxiliaryOf(key) && lists.SUBJECT_PRONOUNS.has(next));
  if (verbOf(key)?.base !== key || lists.PREPOSITIONS.has(key) || isSubjectOrQuestion) return undefined;

  const takesObject = next !== "that" && key !== "last" && isAny(next, lists.DETERMINERS, lists.OBJECT_PRONOUNS);
  const isUsual = lists.COMMAND_VERBS.has(key) || (tagsOf(key) === "Infinitive" && !lists.BRANDS.has(key));
  const sure =
    at > 0 ||
    key === "get" ||
    takesObject ||
    (isUsual && (isGerund(next) || isAny(next, lists.WH_WORDS, lists.PARTICLES)));
  return sure ||
    isUsual ||
    isNumber(next) ||
    /^(?:Comparative|Adjective)$/.test(tagsOf(next)) ||
    /^(?:more|less)$/.test(next)
    ? { at, sure }
    : undefined;
}

function clauseAt(words: Words, subjectEnd: number, finiteAt: number, tense: Tense): Clause {
  const [subject, finite] = [words.slice(0, subjectEnd), keyAt(words, finiteAt)];
  const helper = auxiliaryOf(finite) ?? "";
  const equates =
    lists.BE.has(helper) &&
    (isGerund(keyAt(words, finiteAt + 1))
      ? DEFINED_BY_AN_ACTION.test(keys(subject))
      : /^(?:mostly|basically)$/.test(keyAt(words, finiteAt + 1)) &&
        isGerund(keyAt(words, finiteAt + 2)) &&
        !hasAny(subject, lists.SUBJECT_PRONOUNS));
  const verbAt = equates ? finiteAt : endOfVerbGroup(words, finiteAt);
  const standsAlone = verbAt === finiteAt;
  const isMainVerb = helper === finite && standsAlone && isAny(finite, lists.HAVE, lists.DO);
  const showsNumber = helper ? /^(?:is|are|was|were|has|have|does|do)$/.test(helper) : tense === "present";
  const verbGroup = words.slice(subjectEnd, Math.max(verbAt + 1, finiteAt + 2));
  return {
    words,
    subject,
    finiteAt,
    verbAt,
    verb: (verbAt === finiteAt + 1 && isAny(helper, lists.DO, lists.MODALS) ? assumedVerb : verbOf)(
      lists.BE.has(helper) && standsAlone ? "be" : keyAt(words, verbAt),
    ),
    rest: words.slice(verbAt + 1),
    auxiliary: isMainVerb || !helper ? undefined : helper,
    tense,
    negated: lists.NEGATED_AUXILIARIES.has(finite) || hasWord(verbGroup, "not", "never"),
    plural: showsNumber
      ? helper
        ? !helper.endsWith("s")
        : verbOf(finite)?.present !== finite
      : (isPluralSubject(subject) ?? !isActivity(subject)),
  };
}
