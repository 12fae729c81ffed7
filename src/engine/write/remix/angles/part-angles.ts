import { findGap } from "../../sentence/find-gap.ts";
import { isNumber, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase } from "../../sentence/noun-phrase.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import type { Statement } from "../../sentence/read-statement.ts";
import { headAt, isPersonSubject } from "../../sentence/reference.ts";
import { ask, isSimple, singularVerb } from "../../sentence/reshape.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, hasWord, isAny, keyAt, keys, lastKey, say } from "../../sentence/words.ts";
import { findParts, type Part } from "../find-parts.ts";
import { isOwn } from "../own-deed.ts";
import { angle, fair, type Offers, spare, strong } from "./angle.ts";

/** Nobody is surprised to hear that the answer is one of these. */
const NO_ANSWER =
  /^(?:there|here|no|not|only|every|some|what|people|a (?:third|quarter|lot)|the (?:average|typical))\b|^(?:this|that|these|those)$/;
/** In "the move made my commute feel short", the verb that was found is not the sentence's own. */
const HOLDS_THE_VERB = / (?:made|makes|let|lets|helped|helps) (?!in |of |from |with |by |on |for )\S/;
const TOLD_WITH_EMPHASIS = /\b(?:only|just|even|also)\b|(?:n't|not) always/;

/** Holds back one part of a clause as the answer to a question, or leads with it. */
export function* partAngles(clause: Clause): Offers {
  const { words, subject, verbAt } = clause;
  if (!isSimple(clause) || hasAny(subject, lists.NEGATIONS) || HOLDS_THE_VERB.test(keys(subject))) return;
  yield* figureAngles(clause);
  if (
    !TOLD_WITH_EMPHASIS.test(keys(words.slice(subject.length, verbAt))) &&
    !/^(?:there|it|this|that|here)$/.test(keys(subject))
  )
    for (const part of findParts(clause)) yield* phraseAngles(clause, part);
  yield* subjectAngles(clause);
}

function* phraseAngles(clause: Clause, { asks, answer, left }: Part): Offers {
  const told = [...clause.words.slice(0, clause.verbAt + 1), ...left];
  // A bare object is seldom the surprise, and "what did I fail?" gives the viewer nothing to wonder about.
  const isObject = /^wh(?:at|o)$/.test(asks) && !lists.PREPOSITIONS.has(lastKey(left));
  const isBare = left.length < 2 && hasAny(clause.subject, lists.SUBJECT_PRONOUNS);
  if (isBare && /^wh(?:at|o)$/.test(asks)) return;
  const isWorthAsking = left.length > 0 || answer.length > 1 || isPersonSubject(clause.subject);
  const strength = !isObject ? 3 : isWorthAsking ? 2 : 1;
  const dated: Clause = clause.tense === "unclear" && asks === "why" ? { ...clause, tense: "past" } : clause;
  yield angle("question", strength)`${asks} ${ask(dated, left)}? ${answer}.`;
  yield spare.challenge`Guess ${asks} ${told}. ${answer}.`;
  const isSymptom = asks === "why" || (lastKey(left) === "from" && /^(?:die|suffer)$/.test(clause.verb?.base ?? ""));
  if (isSymptom && lists.SECOND_PERSON.has(keyAt(clause.subject, 0)))
    yield fair.callout`${ask(clause, asks === "why" ? left : left.slice(0, -1))}? Blame ${answer.slice(asks === "why" ? 2 : 0)}.`;
  if (keyAt(answer, 0) === "to" || asks === "how often" || hasAny(answer, lists.BACK_REFERENCES)) return;

  const named = answer.slice(
    asks === "why" ? 2 : /^(?:in|at|on|during)$/.test(keyAt(answer, 0)) || asks === "how" ? 1 : 0,
  );
  if (asks === "how fast") yield strong.statistic`${!isOwn(clause) && named}. That's how fast ${told}.`;
  else if (/^wh(?:en|ere|y)$/.test(asks) && isNounPhrase(named) && !isPlural(lastKey(named)))
    yield strong.bold_claim`${named} is ${asks} ${told}.`;
  else yield angle("bold_claim", isObject ? 1 : 3)`${/^whe/.test(asks) ? answer : named}. That's ${asks} ${told}.`;
}

/** `then` is a further clause that the figure's own carries along. */
export function* figureAngles(clause: Clause, then = ""): Offers {
  const gap = findGap(clause);
  if (!gap) return;
  const { figure, asks, noun, reply, told, asked } = gap;
  const isTimes = keys(noun) === "times";
  const lead = asks === "how much" && /[$€£]/.test(say(figure)) ? "what" : isTimes ? "how many times" : asks;
  // In "how much of my payment interest ate", nobody can tell where the subject starts.
  const isClear =
    !asks.includes(" of ") ||
    (asks.startsWith("how") && hasAny(clause.subject.slice(0, 1), lists.SUBJECT_PRONOUNS, lists.DETERMINERS));
  yield angle("statistic", then ? 2 : 3)`${isClear && (isTimes ? reply : figure)}. That's ${lead} ${told}${then}.`;
  if (then) return;
  // Nobody asks what they did themselves, but they may have others guess.
  yield angle("question", isOwn(clause) ? 0 : 3)`${asks} ${noun} ${asked}? ${reply}.`;
  yield angle("challenge", isOwn(clause) ? 2 : 0)`Guess ${asks} ${noun} ${isClear && told}. ${reply}.`;
}

/** "Investors skipped our deck and read the emails": one subject is the answer for both verbs. */
export function* sharedSubjectAngles({ words, main, second, opener }: Statement): Offers {
  const { subject, tense, plural } = main;
  if (second?.subject.length !== 0 || opener.length > 0 || (tense !== "past" && plural) || tense === "command") return;
  const said = words.slice(subject.length);
  const isNamed =
    !isAny(keyAt(subject, 0), lists.SUBJECT_PRONOUNS, lists.QUANTIFIERS, lists.INDEFINITES) &&
    !NO_ANSWER.test(keys(subject)) &&
    !isNumber(keyAt(subject, 0));
  if (!isNamed || hasAny(said, lists.BACK_REFERENCES) || /\bwere/.test(keys(said))) return;
  yield strong.question`${isPersonSubject(subject) ? "Who" : "What"} ${said}? ${subject}.`;
}

/** The subject as the answer to a riddle. */
function* subjectAngles(clause: Clause): Offers {
  const { words, subject, finiteAt, verb, rest, auxiliary = "" } = clause;
  const [first, said] = [keyAt(subject, 0), words.slice(subject.length)];
  const isMost = first === "most" && clause.plural && subject.length > 1 && !/^(?:of|people)$/.test(keyAt(subject, 1));
  if (isMost) return yield fair.question`How many ${words.slice(1)}? Most of them.`;
  const isVague =
    isAny(first, lists.SUBJECT_PRONOUNS, lists.QUANTIFIERS, lists.INDEFINITES) ||
    NO_ANSWER.test(keys(subject)) ||
    (isNumber(first) && first !== "one");
  const compares = hasWord(said, "than");
  const isDescribed =
    (verb?.base === "be" || (lists.BE.has(auxiliary) && !hasAny(rest, lists.SECOND_PERSON, lists.FIRST_PERSON))) &&
    !compares;
  if (isVague || isDescribed || rest.length < (isNounPhrase(rest) ? 1 : 2) || /^(?:should|must|would)$/.test(auxiliary))
    return;
  const person = isPersonSubject(subject);
  // A "listener" is a who and a "router" a what, and "cotton ones" needs its noun first.
  const leansOnSubject = /\b(?:they|them|their|themselves|its?|he|she|his|her|him|ones?$)\b/.test(keys(said));
  if (leansOnSubject || (!person && isDoer(keyAt(subject, headAt(subject))))) return;
  // The riddle needs a telling predicate: "what has a filter?" and "who leaves early?" have too many answers.
  const isTelling = compares || hasAny(said, lists.SECOND_PERSON, lists.FIRST_PERSON);
  if (
    (clause.negated && rest.length < 3) ||
    hasAny(rest, lists.NEGATIONS) ||
    rest.some(({ key }) => /^(?:if|when|until|unless)$/.test(key))
  )
    return;
  const finite = singularVerb(clause);
  const riddle =
    finite && `${say(words.slice(subject.length, finiteAt))} ${finite} ${say(words.slice(finiteAt + 1))}`.trim();
  const isSharp = isTelling && !clause.negated && rest.length > 2 && !/^(?:your|my|our)$/.test(first);
  const isFair = rest.length > 3 || isTelling || (isNounPhrase(rest) && !person);
  const strength = isSharp ? 3 : isFair ? 2 : 1;
  const who = person ? "who" : "what";
  yield angle("question", strength)`${who} ${riddle}? ${subject}.`;
  yield spare.challenge`Guess ${who} ${riddle}. ${subject}.`;
}

function isDoer(noun: string): boolean {
  return /ers?$/.test(noun) && verbOf(noun.replace(/ers?$/, "ing")) !== undefined;
}
