import { endOfVerbGroup, findVerb, isPluralSubject } from "./find-verb.ts";
import { auxiliaryOf, type Conjugation, isAdverb, isGerund, isNoun, isPast, tagsOf, verbOf } from "./lexicon.ts";
import * as lists from "./word-lists.ts";
import { keyAt, keys, type Words } from "./words.ts";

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
  /** `unclear` for "I cut" and "we read" with no other sign of time. */
  tense: "present" | "past" | "command" | "unclear";
  negated: boolean;
  plural: boolean;
  /** Its verb could be a noun, and the whole a mere phrase. */
  doubtful?: boolean;
}

const DEFINED_BY_AN_ACTION =
  /^\S+ (?:\S+ ){0,2}(?:secret|trick|key|mistake|fix|way|thing|part|problem|regret|goal|habit|rule|skill|step|answer)\b/;
const PAST_TIME = /\b(?:ago|yesterday|last (?:night|week|month|year|spring|summer|fall|winter)|in 20\d\d)\b/;

/** Reads words as one statement or command; nothing where they are neither, or where that is in doubt. */
export function readClause(words: Words, pastNearby = false): Clause | undefined {
  const first = keyAt(words, 0);
  if (words.length < 2 || lists.COORDINATORS.has(first) || lists.SUBORDINATORS.has(first)) return undefined;
  const command = commandAt(words);
  if (command.sure) return clauseAt(words, 0, command.at, "command");
  const opensSubject =
    !auxiliaryOf(first) && (!lists.PREPOSITIONS.has(first) || /^(?:about|over|around) \S?\d/.test(keys(words)));
  const found = opensSubject ? findVerb(words) : undefined;
  if (command.at >= 0 && (!found || found.doubtful)) return clauseAt(words, 0, command.at, "command");
  if (!found) return undefined;

  const finiteAt = found.at;
  let subjectEnd = finiteAt;
  while (subjectEnd > 1 && isAdverb(keyAt(words, subjectEnd - 1))) subjectEnd--;
  const finite = keyAt(words, finiteAt);
  const plain = auxiliaryOf(finite) ?? finite;
  const eitherTense =
    verbOf(plain)?.base === plain && isPast(plain) && isPluralSubject(words.slice(0, subjectEnd)) !== false;
  const past = /^(?:was|were|did|could)$/.test(plain) || isPast(plain);
  const unclear = eitherTense && !pastNearby && !PAST_TIME.test(keys(words));
  const general = unclear && words.some(({ key }) => lists.SECOND_PERSON.has(key));
  const tense = general || !past ? "present" : unclear ? "unclear" : "past";
  return { ...clauseAt(words, subjectEnd, finiteAt, tense), doubtful: found.doubtful };
}

/** Reads "skipped every summary" after "I read 400 resumes and": a second verb for the same subject. */
export function readSharedClause(words: Words, first: Clause): Clause | undefined {
  const at = words.findIndex(({ key }) => !isAdverb(key));
  const key = keyAt(words, at);
  const verb = verbOf(key);
  const next = keyAt(words, at + 1);
  const actsAsVerb =
    at > 0 ||
    (next !== "" && !isNoun(next)) ||
    lists.LATE_ADVERBS.has(next) ||
    !/Noun|Plural|Singular|Adj/.test(tagsOf(key));
  const tense = first.tense === "unclear" && isPast(key) && verb?.base !== key ? "past" : first.tense;
  const agrees =
    tense === "past" ? isPast(key) : (tense === "command" || first.plural ? verb?.base : verb?.present) === key;
  if (!auxiliaryOf(key) && !(agrees && actsAsVerb && (!first.auxiliary || tense === "command"))) return undefined;
  return { ...clauseAt(words, 0, at, tense), plural: first.plural };
}

function commandAt(words: Words): { at: number; sure: boolean } {
  const opening = /^(?:(?:please|just|always|never) )*/.exec(keys(words.slice(0, 3)))?.[0] ?? "";
  const at = opening.split(" ").length - 1;
  const [key, next] = [keyAt(words, at), words[at]?.mark ? "" : keyAt(words, at + 1)];
  if (key === "don't" || (key === "do" && next === "not")) return { at, sure: true };
  if (verbOf(key)?.base !== key || lists.PREPOSITIONS.has(key) || auxiliaryOf(next) || next === "of")
    return { at: -1, sure: false };
  if (auxiliaryOf(key) && lists.SUBJECT_PRONOUNS.has(next)) return { at: -1, sure: false };
  const takesObject = (lists.DETERMINERS.has(next) && next !== "that") || lists.OBJECT_PRONOUNS.has(next);
  const onlyVerb = /^Infinitive/.test(tagsOf(key)) && !lists.BRANDS.has(key);
  const usual = lists.COMMAND_VERBS.has(key) || onlyVerb;
  const sure =
    at > 0 ||
    (takesObject && !/^(?:last|next)$/.test(key)) ||
    (usual && (next.endsWith("ing") || lists.WH_WORDS.has(next) || lists.PARTICLES.has(next)));
  return { at: sure || usual || /^\S?\d|Comparative|Adjective$/.test(next + tagsOf(next)) ? at : -1, sure };
}

function clauseAt(words: Words, subjectEnd: number, finiteAt: number, tense: Clause["tense"]): Clause {
  const finite = keyAt(words, finiteAt);
  const helper = auxiliaryOf(finite);
  // A trick does no baking in "the trick is baking soda".
  const equates =
    lists.BE.has(helper ?? "") &&
    isGerund(keyAt(words, finiteAt + 1)) &&
    DEFINED_BY_AN_ACTION.test(keys(words.slice(0, subjectEnd)));
  const verbAt = equates ? finiteAt : endOfVerbGroup(words, finiteAt);
  const isMainVerb = helper === finite && verbAt === finiteAt && (lists.HAVE.has(finite) || lists.DO.has(finite));
  const subject = words.slice(0, subjectEnd);
  const verbGroup = words.slice(subjectEnd, Math.max(verbAt + 1, finiteAt + 2));
  return {
    words,
    subject,
    finiteAt,
    verbAt,
    verb: verbOf(lists.BE.has(helper ?? "") && verbAt === finiteAt ? "be" : keyAt(words, verbAt)),
    rest: words.slice(verbAt + 1),
    auxiliary: isMainVerb ? undefined : helper,
    tense,
    negated: lists.NEGATED_AUXILIARIES.has(finite) || verbGroup.some(({ key }) => key === "not" || key === "never"),
    plural:
      /^(?:are|were|have|do)$/.test(helper ?? "") ||
      (tense === "present" && !helper
        ? verbOf(finite)?.base === finite
        : helper !== "is" &&
          helper !== "was" &&
          helper !== "has" &&
          helper !== "does" &&
          (isPluralSubject(subject) ?? true)),
  };
}
