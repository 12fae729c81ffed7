import { wordList } from "../../check/word-list.ts";
import { findAmount } from "../sentence/find-amount.ts";
import { hasInnerClause } from "../sentence/find-verb.ts";
import { isAdjective, isBaseVerb, isGerund, isNumber, isParticiple } from "../sentence/lexicon.ts";
import { isNounPhrase, nounPhraseEnd, splitDate } from "../sentence/noun-phrase.ts";
import type { Clause } from "../sentence/read-clause.ts";
import { isPersonSubject } from "../sentence/reference.ts";
import { isReport } from "../sentence/reshape.ts";
import { COMPLETED_BY, DECISIONS, IDIOM_PRONE, PLACES_A_THING, STATES, STAYS_AT } from "../sentence/verb-kinds.ts";
import * as lists from "../sentence/word-lists.ts";
import { hasAny, hasInnerMark, hasWord, isAny, keyAt, keys, lastKey, type Words } from "../sentence/words.ts";

/** A phrase after the verb that could be held back as the answer to a question. */
export interface Part {
  asks: "what" | "who" | "when" | "where" | "why" | "how" | "how often" | "how fast";
  answer: Words;
  /** What follows the verb once the answer is out. */
  left: Words;
}

const OCCASIONS = wordList("bedtime noon midnight dawn dusk sunrise sunset breakfast lunch dinner birth weekday");
const FREQUENCY =
  /^(?:(?:once|twice|\S+ times) (?:an?|per|every)|every(?: few| other| single| \S+(?= \w+s$))?) (?:hour|day|night|morning|week|month|year)s?$/;
/** What can stay in the question when the phrase before it leaves. */
const TRAILS =
  /^(?:$|(?:when|whenever|before|after|while|if|every|each|during|in|at|on|from|by|without) |right now$|first$)/;
const OPENS_RELATIVE = /^(?:who|that|i|we|you|they) \S/;
/** A phrase after one of these may belong to another verb than the clause's own. */
const EMBEDS = wordList("that than who i we they he she if as and or but");

/** "Before you go", "just" and "two hours" keep the phrase after them for themselves. */
const CLAIMS_WHAT_FOLLOWS =
  /\byou \w|\b(?:before|after|without|by)\b|\b(?:just|only|right|even|simply|long|minutes?|hours?|days?)$/;
/** The "to" of "hired her to paint" gives no reason for the choice. */
const OWNS_ITS_TO = /^(?:hire|give|turn|choose|move|switch)$/;
const NAMES_NO_OCCASION = /^(?:an?|one|the (?:wrong|right|same|worst)) /;
const CLOCK_TIME = /^\d\S{0,5}(?: ?[ap]\.?m\.?)?$/;

/** The phrases that can be lifted out of a clause, the most telling first. */
export function findParts(clause: Clause): Part[] {
  const { rest, negated } = clause;
  if (isReport(clause) || hasInnerMark(rest)) return [];
  // Under "not", a time or a means may be the very thing denied.
  const adjuncts = rest
    .map((_, at) => adjunctAt(clause, at))
    .filter((part) => !negated || /^wh(?:at|o)$/.test(part?.asks ?? ""));
  return [...adjuncts.toReversed(), objectOf(clause)].filter(
    (part): part is Part => !!part && !hasAny(part.answer, lists.NEEDS_NEGATION, lists.NEGATIONS),
  );
}

function adjunctAt(clause: Clause, at: number): Part | undefined {
  const [before, phrase] = [clause.rest.slice(0, at), clause.rest.slice(at)];
  const endsInVerb = at > 1 && (isGerund(lastKey(before)) || isParticiple(lastKey(before)));
  const isBound =
    hasAny(before, EMBEDS, lists.WH_WORDS, lists.SUBORDINATORS, lists.NEGATIONS) ||
    CLAIMS_WHAT_FOLLOWS.test(keys(before));
  if (isBound || endsInVerb || hasInnerClause(before)) return undefined;
  const whole = (asks?: Part["asks"]): Part | undefined => asks && { asks, answer: phrase, left: before };
  const asks = circumstanceOf(clause, before, phrase);
  if (asks || FREQUENCY.test(keys(phrase))) return whole(asks);

  const [key, object] = [keyAt(phrase, 0), phrase.slice(1)];
  const followsAnother = before.some((each) => lists.PREPOSITIONS.has(each.key) && each.key !== "of");
  if (!lists.PREPOSITIONS.has(key) || followsAnother) return undefined;
  const [base, time] = [clause.verb?.base ?? "", findAmount(object)];
  if (key === "in" && time?.kind === "time" && time.from === 0 && time.to === object.length)
    return base === "be" || clause.auxiliary === "have" ? undefined : whole("how fast");
  const isOccasion =
    isAny(lastKey(object).replace(/s$/, ""), lists.TIMES, OCCASIONS) && /^(?:in|at|on|by|during)$/.test(key) && !time;
  if (!isOccasion && key !== "before" && key !== "after") return placeOrComplementAt(clause, at);
  const isVague = isOccasion && (clause.tense === "past" || NAMES_NO_OCCASION.test(keys(object)));
  const isPhrase = isNounPhrase(object) || CLOCK_TIME.test(keys(object)) || isGerund(keyAt(object, 0));
  return isPhrase && !isVague && !STATES.has(base) ? whole("when") : undefined;
}

/** The question that a reason, a means, a frequency or a lapse of time answers. */
function circumstanceOf({ verb, tense }: Clause, before: Words, phrase: Words): Part["asks"] | undefined {
  const [key, base, object] = [keyAt(phrase, 0), verb?.base ?? "", phrase.slice(1)];
  if (key === "because" && keyAt(object, 0) === "of") return "why";
  const isChoice = DECISIONS.has(base) && !OWNS_ITS_TO.test(base) && tense !== "present" && isNounPhrase(before);
  if (isChoice && key === "to" && isInfinitive(object) && object.length > 1) return "why";
  if (key === "by" && isGerund(keyAt(object, 0))) return "how";
  if (FREQUENCY.test(keys(phrase))) return findAmount(before) ? undefined : "how often";
  const lapse = findAmount(phrase);
  const isDated = lapse?.from === 0 && lapse.kind === "time" && /^(?:before|after)$/.test(keyAt(phrase, lapse.to));
  return isDated && isNounPhrase(before) && isNounPhrase(phrase.slice(lapse.to + 1)) ? "when" : undefined;
}

/** After the preposition at `at`: "start in | the attic", "come down to | one glance". */
function placeOrComplementAt({ rest, verb }: Clause, at: number): Part | undefined {
  const [before, key, object, base] = [rest.slice(0, at), keyAt(rest, at), rest.slice(at + 1), verb?.base ?? ""];
  const end = phraseEnd(rest, at + 1);
  if (end < 0) return undefined;
  const [noun, tail] = [rest.slice(at + 1, end), rest.slice(end)];
  const followsVerb = at === 0 && (base !== "be" || (key === "about" && !findAmount(object)));
  const followsObject = isNounPhrase(before) || (at === 1 && hasAny(before, lists.OBJECT_PRONOUNS));
  const isPlace =
    /^(?:in|inside|under|behind|near|on|at)$/.test(key) && !isNumber(keyAt(noun, 0)) && !isGerund(keyAt(noun, 0));
  const isNamed = lists.DETERMINERS.has(keyAt(noun, 0)) && !hasAny(noun, lists.TIME_UNITS, lists.TIMES);
  if (isPlace && isNamed && (followsVerb ? STAYS_AT.has(base) : followsObject && PLACES_A_THING.has(base)))
    return { asks: "where", answer: rest.slice(at, end), left: [...before, ...tail] };
  const completes =
    (followsVerb && /^(?:about|from|like|with|to|into|over)$/.test(key) && !(key === "to" && isInfinitive(noun))) ||
    ((followsVerb || followsObject || keys(before) === "down") && COMPLETED_BY.get(key)?.has(base));
  if (!completes || isKnown(noun) || /^(?:\S?\d|scratch|home|my own)/.test(keys(noun))) return undefined;
  // In "down to one glance in your mirror", the place belongs to the glance.
  if (lists.PREPOSITIONS.has(keyAt(tail, 0)))
    return nounPhraseEnd(tail, 1) === tail.length && !findAmount(tail)
      ? { asks: "what", answer: object, left: rest.slice(0, at + 1) }
      : undefined;
  return { asks: isPersonSubject(noun) ? "who" : "what", answer: noun, left: [...rest.slice(0, at + 1), ...tail] };
}

function objectOf({ verb, rest, words, verbAt, auxiliary = "" }: Clause): Part | undefined {
  const base = verb?.base ?? "be";
  const from =
    /^(?:give|teach|cost|save|show|sell)$/.test(base) && hasAny(rest.slice(0, 1), lists.OBJECT_PRONOUNS) ? 1 : 0;
  const isPassive = lists.BE.has(auxiliary) && !isGerund(keyAt(words, verbAt));
  const end = phraseEnd(rest, from);
  if ((IDIOM_PRONE.has(base) && from === 0) || isPassive || end < 0) return undefined;
  const answer = rest.slice(from, end);
  const isVague =
    isGerund(keyAt(answer, 0)) ||
    hasAny(answer, lists.TIME_UNITS, lists.TIMES, lists.INDEFINITES) ||
    findAmount(answer)?.from === 0;
  if (
    isVague ||
    isKnown(answer) ||
    (keyAt(answer, 0) === "the" && answer.length < 3) ||
    /^(?:more|less|fewer|most|many|much|enough)$/.test(keyAt(answer, 0)) ||
    hasWord(rest, "than")
  )
    return undefined;
  return { asks: isPersonSubject(answer) ? "who" : "what", answer, left: rest.toSpliced(from, end - from) };
}

/** The end of a noun phrase with its relative clause, where what follows can do without it. */
function phraseEnd(words: Words, from: number): number {
  const end = nounPhraseEnd(words, from);
  const tail = words.slice(end);
  if (end < 0) return -1;
  if (OPENS_RELATIVE.test(keys(tail)) && !hasAny(tail, lists.SUBORDINATORS)) return words.length;
  return TRAILS.test(keys(splitDate(tail)[0])) && !hasAny(tail, lists.BACK_REFERENCES) ? end : -1;
}

/** "My skin" or "your resume" is known already, and so no answer. */
function isKnown(phrase: Words): boolean {
  return (
    /^(?:my|our|your|their|his|her|its|every)$/.test(keyAt(phrase, 0)) &&
    phrase.length < 4 &&
    !phrase.some(({ key }) => /^(?:own|\w+est)$/.test(key))
  );
}

function isInfinitive(words: Words): boolean {
  const first = keyAt(words, 0);
  return isBaseVerb(first) && first !== "people" && !(isAdjective(first) && words.length > 1);
}
