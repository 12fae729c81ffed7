import { auxiliaryOf, isAdjective, isGerund, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase, nounPhraseEnd } from "../../sentence/noun-phrase.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { isPersonSubject } from "../../sentence/reference.ts";
import { ask, isSimple } from "../../sentence/reshape.ts";
import { HARMS, MISHAPS } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import {
  hasAny,
  hasInnerMark,
  hasWord,
  indexOfWord,
  isAny,
  keyAt,
  keys,
  lastKey,
  type Words,
} from "../../sentence/words.ts";
import { angle, fair, type Offers, strong } from "./angle.ts";

/** A phrase that only one thing can answer to. */
const SINGLED_OUT =
  /^(?:the|my|our|your) (?:\S+ ){0,2}?(?:best|worst|only|real|one|first|last|number|#1|most|least|\w{3,}est|secret|problem|trick|key|fix|reason|cure|enemy|difference|goal|point|answer|part|thing|mistake)\b/;
const NAMES_A_MEANS = /^the (?:\S+ )?(?:secret|trick|key|way) to /;
const EXPLAINS = /^(?:where|why|how|when|the reason(?: why| that)?) /;

/** What can follow "the best time to post is", besides a thing or an action. */
const OPENS_AN_ANSWER = /^(?:before|after|to|the|how|what|when|where|right|in|at)$/;

/** "X is Y", where either side can be asked for or said first. */
export function* identityAngles(clause: Clause): Offers {
  const { words, subject, verbAt, rest, verb, negated } = clause;
  const equates = verb?.base === "be" && verbAt <= subject.length && !negated && rest.length > 0;
  const isOnePiece = (isSimple(clause) || keyAt(rest, 0) === "to") && !hasInnerMark(rest);
  const isNameless =
    (subject.length === 1 && hasAny(subject, lists.NEGATIONS, lists.SUBJECT_PRONOUNS)) ||
    /^(?:this|that|here|there)$/.test(keys(subject));
  if (!equates || !isOnePiece || isNameless) return;
  const [be, first] = [keyAt(words, verbAt), keyAt(rest, 0)];
  const stands = !hasAny(rest, lists.BACK_REFERENCES) && rest;
  const isSingledOut = SINGLED_OUT.test(keys(subject));
  if (EXPLAINS.test(keys(rest)) && !isSingledOut) return yield* explainingAngles(subject, stands || []);

  const is = be === "is" ? "'s" : ` ${be}`;
  const whatIs = `${isPersonSubject(subject) ? "Who" : "What"}${is}`;
  const isThing = nounPhraseEnd(rest) > 0 && (rest.length > 1 || !isAdjective(first));
  if (isSingledOut && (isThing || isGerund(first) || OPENS_AN_ANSWER.test(first))) {
    yield strong.question`${whatIs} ${subject}? ${rest}.`;
    yield strong.bold_claim`${first !== "to" && stands}. ${be.endsWith("s") ? "That" : "Those"}${is} ${subject}.`;
    yield fair.challenge`Think you know ${!hasAny(subject, lists.FIRST_PERSON) && subject}? It${is} ${be.endsWith("s") && rest}.`;
    return yield* roleAngles(subject, rest);
  }
  if (!SINGLED_OUT.test(keys(rest))) return yield* stands ? definingAngles(subject, be, rest) : [];
  if (!be.endsWith("s") && !isPlural(lastKey(rest))) return;
  yield strong.question`${whatIs} ${stands}? ${subject}.`;
  yield fair.bold_claim`${!auxiliaryOf(lastKey(rest)) && stands} ${be} ${subject}.`;
  yield fair.challenge`Think you know ${!hasAny(rest, lists.FIRST_PERSON) && stands}? It's ${be === "is" && subject}.`;
  yield* roleAngles(rest, subject);
}

/** "Protein bars are just candy". */
function* definingAngles(subject: Words, be: string, rest: Words): Offers {
  const first = keyAt(rest, 0);
  const belittles = /^(?:just|basically|really|mostly)$/.test(first);
  const kind = belittles ? rest.slice(1) : rest;
  const isDefined =
    (nounPhraseEnd(kind) > 0 || isGerund(keyAt(kind, 0))) &&
    (belittles || /^an?$/.test(first)) &&
    !/\b(?:than|too|old|ago)\b/.test(keys(kind));
  if (!isDefined || isAny(keyAt(subject, 0), lists.QUANTIFIERS, lists.NEGATIONS)) return;
  const frame = angle("bold_claim", kind.length > 2 ? 3 : 1);
  yield frame`${kind}. That's ${first === "just" ? "all" : "what"} ${subject} ${first === "mostly" ? first : "really"} ${be}.`;
  yield fair.contrarian`Call ${subject} what ${be === "is" ? "it is" : be === "are" && "they are"}: ${rest}.`;
}

/** "The secret to X is Y" offers a goal, and "the biggest mistake is Y" a warning. */
function* roleAngles(role: Words, filler: Words): Offers {
  const at = indexOfWord(role, "to") + 1;
  // "The key to the shed is in the lock" names no means.
  const goal = NAMES_A_MEANS.test(keys(role)) && !lists.PREPOSITIONS.has(keyAt(filler, 0)) && role.slice(at);
  const verb = goal ? verbOf(keyAt(goal, 0)) : undefined;
  const wish =
    goal &&
    (verb?.gerund === keyAt(goal, 0) || (verb?.base === keyAt(goal, 0) && keyAt(role, at - 2) === "way")
      ? `to ${verb.base}`
      : "");
  if (goal && !/\b(?:worst|slowest|wrong)\b/.test(keys(role)) && !hasAny(goal, HARMS, MISHAPS))
    yield strong.callout`Want ${wish} ${wish ? goal.slice(1) : isNounPhrase(goal) && goal}? ${role.slice(0, at - 1)} is ${filler}.`;
  if (
    hasWord(role, "mistake") &&
    isGerund(keyAt(filler, 0)) &&
    !hasAny(filler, lists.BACK_REFERENCES, lists.FIRST_PERSON)
  )
    yield strong.mistake`Are you ${filler}? That's ${role}.`;
}

/** "Comfort is why your shoes wear out". */
function* explainingAngles(cause: Words, explanation: Words): Offers {
  const opening = EXPLAINS.exec(keys(explanation))?.[0].trim() ?? "";
  const asks = opening.startsWith("the") ? "why" : opening;
  const effect = readClause(explanation.slice(opening.split(" ").length));
  if (!effect || effect.tense === "command") return;
  yield strong.question`${asks} ${ask(effect)}? ${cause}.`;
  if (asks !== "why") return;
  yield strong.bold_claim`${effect.words}, and it comes down to ${cause}.`;
  if (hasAny(effect.subject, lists.SECOND_PERSON)) yield strong.callout`If ${effect.words}, look at ${cause}.`;
}
