import { isGerund, isNumber } from "../../sentence/lexicon.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { pronounOf, withPronoun } from "../../sentence/reference.ts";
import { ask, deny, isHedged, isReport, isSimple, shortAnswer } from "../../sentence/reshape.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, keyAt, keys } from "../../sentence/words.ts";
import { anyOf, fair, light, type Offers, spare, strong } from "./angle.ts";

/** With one of these, a claim has no clean opposite. */
const QUALIFIED = /\b(?:only|also|still|even|just|already|actually|really|too|some\w*|until)\b/;
const GIVES_ITS_REASON = /\b(?:because|by \w+ing|reason|why|from|when|if|once|until|secret|key|trick)\b/;
const NAMES_NO_ONE_THING = /^(?:only|here|there|it|this$|that$|these$|those$|he|she|they|you$|an? \w+ of )/;
const CONDEMNS =
  /^(?:\w+ly |so |way |just )?(?:over(?:rated|priced|hyped)|useless|pointless|dead|a (?:scam|lie|trap|waste|myth|ripoff))\b/;
const COMMENDS = /^(?:\w+ly |so |way )?(?:underrated|worth )/;
/** "Think you aren't doing it wrong?" takes two readings. */
const TANGLES_A_DENIAL = /\b(?:wrong|should|must|why|without|think)\b/;
const LONGEST_DENIAL = 7;
const LONGEST_TOPIC = 4;

/** A general claim, set against what the viewer believes. */
export function* beliefAngles(clause: Clause): Offers {
  const { words, subject, finiteAt, auxiliary = "", tense, negated } = clause;
  if (
    negated ||
    tense === "unclear" ||
    (keys(subject) === "you" && isReport(clause)) ||
    !isSimple(clause) ||
    hasAny(words, lists.NEGATIONS, lists.FIRST_PERSON)
  )
    return;
  if (isHedged(clause) || auxiliary === "could") return yield* hedgeAngles(clause);
  const isSome = hasAny(subject, lists.QUANTIFIERS, lists.INDEFINITES) || isNumber(keyAt(subject, 0));
  const isTopic = !isSome && !NAMES_NO_ONE_THING.test(keys(subject)) && !lists.SUBJECT_PRONOUNS.has(keyAt(subject, 0));
  const [answer, isPlain] = [shortAnswer(clause), !QUALIFIED.test(keys(words))];
  yield light.challenge`Would you have guessed that ${!/^(?:this|that|these|it|he|she|they|here|you|any\w+)$/.test(keyAt(subject, 0)) && words}?`;
  if (isTopic && tense === "present" && !/^(?:should|must)$/.test(auxiliary)) yield* topicAngles(clause);
  if (tense !== "present" || (/^(?:here|there|this|that|only|he|she)$/.test(keyAt(subject, 0)) && !isTopic)) return;

  if (auxiliary === "can" && isPlain)
    yield strong.myth`Think ${subject} can't ${words.slice(finiteAt + 1)}? ${answer}.`;
  else if (
    isPlain &&
    (isTopic || keys(subject) === "you") &&
    clause.rest.length < LONGEST_DENIAL &&
    !TANGLES_A_DENIAL.test(keys(words))
  )
    yield fair.myth`Think ${deny(clause)}? ${answer}.`;
  yield spare.myth`${ask(clause, clause.rest, "really")}? ${answer}.`;
  // A question that is left open keeps the line's tension, where a figure would only be doubted.
  const isCounted = words.some(({ key }) => isNumber(key));
  const isEvent = clause.verb?.base !== "be" && clause.verb?.base !== "have" && !auxiliary;
  const puzzles = isEvent && !isCounted && !GIVES_ITS_REASON.test(keys(words)) && keys(subject) !== "you";
  const isViewers = lists.SECOND_PERSON.has(keyAt(subject, 0));
  yield* anyOf(
    isViewers && !isCounted && isPlain && isGerund(keyAt(words, clause.verbAt))
      ? fair.question`${ask(clause)} without you realizing it?`
      : undefined,
    fair.question`What if ${!isCounted && !lists.MODALS.has(auxiliary) && !hasAny(words, lists.WH_WORDS) && words}?`,
    fair.curiosity_gap`Ever wondered why ${puzzles && words}?`,
  );
}

/** The subject is put to the viewer first, as something that they like or have given up on. */
function* topicAngles(clause: Clause): Offers {
  const { words, subject, finiteAt, auxiliary, tense } = clause;
  const pronoun = pronounOf(clause);
  if (!pronoun || subject.length > LONGEST_TOPIC) return;
  const comment = withPronoun(pronoun, words.slice(subject.length));
  const verdict = lists.BE.has(auxiliary ?? "") && tense === "present" ? keys(words.slice(finiteAt + 1)) : "";
  if (CONDEMNS.test(verdict)) {
    yield fair.callout`Still swear by ${subject}? ${comment}.`;
    return yield fair.warning`Don't buy into ${subject}. ${comment}.`;
  }
  if (COMMENDS.test(verdict)) {
    yield fair.callout`Written off ${subject}? ${comment}.`;
    yield fair.warning`Don't sleep on ${subject}. ${comment}.`;
  }
}

/** A hedged claim is half a question already, and its hedge is the answer. */
function* hedgeAngles(clause: Clause): Offers {
  const { words, subject, finiteAt, auxiliary = "", tense } = clause;
  const pronoun = pronounOf(clause);
  if (/^(?:might|may|could)$/.test(auxiliary) && finiteAt === subject.length && keyAt(words, finiteAt + 1) !== "have") {
    const said = words.slice(finiteAt + 1);
    yield fair.question`Could ${subject} ${said}?`;
    yield fair.myth`Think there's no way ${subject} could ${said}? ${pronoun} ${auxiliary}.`;
    return yield light.warning`Don't rule out that ${words}.`;
  }
  const at = words.findIndex(
    ({ key }, index) =>
      index >= subject.length && index <= finiteAt + 1 && /^(?:probably|usually|often|sometimes)$/.test(key),
  );
  const plain = at > 0 && tense === "present" ? readClause(words.toSpliced(at, 1)) : undefined;
  if (!plain) return;
  const [hedge, helper] = [keyAt(words, at), shortAnswer(plain)?.split(" ")[1]];
  const denied = deny(plain)?.filter(({ key }) => key !== "already" && key !== "still");
  yield fair.question`${ask(plain)}? ${hedge}.`;
  yield fair.myth`Think ${denied}? ${pronoun} ${hedge} ${helper}.`;
  yield fair.warning`Don't be surprised if ${plain.words}. ${pronoun} ${hedge} ${helper}.`;
}
