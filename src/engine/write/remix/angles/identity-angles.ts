import { auxiliaryOf, isAdjective, isGerund, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase, nounPhraseEnd } from "../../sentence/noun-phrase.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { isPersonSubject } from "../../sentence/reference.ts";
import { ask, isSimple } from "../../sentence/reshape.ts";
import { HARMS, MISHAPS } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, isAny, keyAt, keys, lastKey, type Words } from "../../sentence/words.ts";
import { angle, fair, type Offers, strong } from "./angle.ts";

/** A phrase that only one thing can answer to. */
const SINGLED_OUT =
  /^(?:the|my|our|your) (?:\S+ ){0,2}?(?:best|worst|only|real|one|first|last|number|#1|most|least|\w{3,}est|secret|problem|trick|key|fix|reason|cure|enemy|difference|goal|point|answer|part|thing|mistake)\b/;
const NAMES_A_MEANS = /^the (?:\S+ )?(?:secret|trick|key|way) to /;
const EXPLAINS = /^(?:where|why|how|when|the reason(?: why| that)?) /;

/** "X is Y", where either side can be asked for or said first. */
export function* identityAngles(clause: Clause): Offers {
  const { words, subject, verbAt, rest, verb } = clause;
  if (
    verb?.base !== "be" ||
    verbAt > subject.length ||
    clause.negated ||
    (!isSimple(clause) && keyAt(rest, 0) !== "to") ||
    rest.length === 0
  )
    return;
  if (
    rest.slice(0, -1).some(({ mark }) => mark) ||
    (hasAny(subject, lists.NEGATIONS, lists.SUBJECT_PRONOUNS) && subject.length === 1)
  )
    return;
  const be = keyAt(words, verbAt);
  const thatIs = be === "is" ? "That's" : be === "was" ? "That was" : `Those ${be}`;
  const whatIs = (thing: Words): string => `${isPersonSubject(thing) ? "Who" : "What"}${be === "is" ? "'s" : ` ${be}`}`;
  const stands = !hasAny(rest, lists.BACK_REFERENCES) && rest;

  if (/^(?:this|that|here|there)$/.test(keys(subject))) {
    if (!SINGLED_OUT.test(keys(rest)) || keys(subject) === "there") return;
    yield fair.question`${whatIs(rest)} ${rest}? This.`;

    return yield fair.callout`Looking for ${rest}? Here it is.`;
  }
  if (EXPLAINS.test(keys(rest)) && !SINGLED_OUT.test(keys(subject)))
    return yield* explainingAngles(subject, stands || []);
  const isThing = nounPhraseEnd(rest) > 0 && (rest.length > 1 || !isAdjective(keyAt(rest, 0)));
  if (
    SINGLED_OUT.test(keys(subject)) &&
    (isThing ||
      isGerund(keyAt(rest, 0)) ||
      /^(?:before|after|to|the|how|what|when|where|right|in|at)$/.test(keyAt(rest, 0)))
  ) {
    yield strong.question`${whatIs(subject)} ${subject}? ${rest}.`;
    if (keyAt(rest, 0) !== "to") yield strong.bold_claim`${stands}. ${thatIs} ${subject}.`;
    yield fair.challenge`Think you know ${!hasAny(subject, lists.FIRST_PERSON) && subject}? It${be === "is" ? "'s" : ` ${be}`} ${be.endsWith("s") && rest}.`;
    return yield* roleAngles(subject, rest);
  }
  if (SINGLED_OUT.test(keys(rest))) {
    if (!be.endsWith("s") && !isPlural(lastKey(rest)))
      return yield strong.question`What's ${be === "are" && stands}? ${subject}.`;
    yield strong.question`${whatIs(subject)} ${stands}? ${subject}.`;
    yield fair.bold_claim`${!auxiliaryOf(lastKey(rest)) && stands} ${be} ${subject}.`;
    yield fair.challenge`Think you know ${!hasAny(rest, lists.FIRST_PERSON) && stands}? It's ${be === "is" && subject}.`;
    return yield* roleAngles(rest, subject);
  }
  const belittles = /^(?:just|basically|really|mostly)$/.test(keyAt(rest, 0));
  const kind = belittles ? rest.slice(1) : rest;
  const isDefined =
    (nounPhraseEnd(kind) > 0 || isGerund(keyAt(kind, 0))) &&
    (belittles || /^an?$/.test(keyAt(kind, 0))) &&
    !/\b(?:than|too|old|ago)\b/.test(keys(kind));
  if (!isDefined || !stands || isAny(keyAt(subject, 0), lists.QUANTIFIERS, lists.NEGATIONS)) return;
  const hedge = keyAt(rest, 0) === "mostly" ? "mostly" : "really";
  yield angle(
    "bold_claim",
    kind.length > 2 ? 3 : 1,
  )`${kind}. That's ${keyAt(rest, 0) === "just" ? "all" : "what"} ${subject} ${hedge} ${be}.`;
  yield fair.question`${whatIs([])} ${subject}, ${hedge}? ${rest.slice(hedge === "mostly" ? 1 : 0)}.`;
  yield fair.contrarian`Call ${subject} what ${be === "is" ? "it is" : be === "are" && "they are"}: ${rest}.`;
}

/** "The secret to X is Y" offers a goal, and "the biggest mistake is Y" a warning. */
function* roleAngles(role: Words, filler: Words): Offers {
  const at = role.findIndex(({ key }) => key === "to") + 1;
  const goal = NAMES_A_MEANS.test(keys(role)) && role.slice(at);
  const verb = goal ? verbOf(keyAt(goal, 0)) : undefined;
  const wish =
    goal &&
    (verb?.gerund === keyAt(goal, 0) || (verb?.base === keyAt(goal, 0) && keyAt(role, at - 2) === "way")
      ? `to ${verb.base}`
      : "");
  if (goal && !/\b(?:worst|slowest|wrong)\b/.test(keys(role)) && !hasAny(goal, HARMS, MISHAPS))
    yield strong.callout`Want ${wish} ${wish ? goal.slice(1) : isNounPhrase(goal) && goal}? ${role.slice(0, at - 1)} is ${filler}.`;
  if (
    role.some(({ key }) => key === "mistake") &&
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
  yield fair.challenge`Guess ${asks} ${effect.words}. ${cause}.`;
  if (asks !== "why") return yield fair.callout`If you've ever wondered ${asks} ${effect.words}, it's ${cause}.`;
  yield strong.bold_claim`${effect.words}, and it comes down to ${cause}.`;
  if (hasAny(effect.subject, lists.SECOND_PERSON)) yield strong.callout`If ${effect.words}, look at ${cause}.`;
  else yield fair.curiosity_gap`There's a reason ${effect.words}: ${cause}.`;
}
