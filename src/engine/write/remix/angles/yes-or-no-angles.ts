import { isGerund, verbOf } from "../../sentence/lexicon.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import type { Question } from "../../sentence/read-question.ts";
import { toYou } from "../../sentence/reference.ts";
import { deny, infinitive } from "../../sentence/reshape.ts";
import { STATES } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, hasWord, keyAt, keys, type Words } from "../../sentence/words.ts";
import { fair, light, type Offers, spare, strong } from "./angle.ts";
import { goalAngles, puzzleAngles } from "./promise-angles.ts";

const DARES = /\b(?:without|name|guess|spot|tell|solve|pass|beat|survive|explain)\b/;
/** A viewer hopes to answer yes to these, so it is the "no" that has a point. */
const HOPES_FOR_YES = /\b(?:enough|right|correctly|properly|ready|safe|worth|really|actually|need)\b/;
const ONLY_IN_QUESTIONS = /^(?:really|actually|ever)$/;

/** A question with no question word. `told` is the same as a statement about the viewer. */
export function* yesOrNoAngles(question: Question, told: Words): Offers {
  const { auxiliary, subject, rest } = question;
  const [first, isYou] = [keyAt(rest, 0), /^(?:you|i)$/.test(keys(subject))];
  if (lists.NEGATED_AUXILIARIES.has(auxiliary)) return;
  if (isYou && /^want to /.test(keys(rest))) return yield* goalAngles(rest.slice(2));
  if (isYou && /^(?:know|think|remember|believe|agree|sure)$/.test(first))
    return yield* lists.WH_WORDS.has(keyAt(rest, 1)) ? puzzleAngles(rest.slice(1)) : [];
  const claim = told.filter(({ key }) => !ONLY_IN_QUESTIONS.test(key));
  const isEither = hasWord(rest, "or");
  // "Do they do anything" and "is it this or that" cannot be stated.
  const canBeStated = !isEither && !hasAny(claim, lists.NEEDS_NEGATION);
  const isViewers = lists.SECOND_PERSON.has(keyAt(told, 0));
  if (isYou && (auxiliary === "should" || (auxiliary === "do" && isEither && !STATES.has(first))))
    return yield* decisionAngles(toYou(rest), canBeStated);
  if (isViewers && /^(?:can|could|would)$/.test(auxiliary) && (isYou || DARES.test(keys(rest)))) {
    const action =
      isYou &&
      canBeStated &&
      !hasAny(rest, lists.SUBORDINATORS) &&
      rest.filter(({ key }) => !ONLY_IN_QUESTIONS.test(key));
    yield fair.challenge`Think ${canBeStated && told}? ${auxiliary === "would" ? "Be honest" : "Prove it"}.`;
    yield fair.curiosity_gap`Let's find out whether ${told}.`;
    return yield fair.question`What would it take for you to ${action}?`;
  }

  const clause = canBeStated ? readClause(claim) : undefined;
  if (clause)
    yield* isViewers && !HOPES_FOR_YES.test(keys(told)) ? worryAngles(question, clause, told) : doubtAngles(clause);
  if (isViewers) return yield (/^(?:ever|still)$/.test(first) ? spare : fair).how_to`How to tell whether ${told}.`;
  if (!clause) yield fair.challenge`Think you know whether ${told}? Let's see.`;
  else if (!hasAny(claim, lists.FIRST_PERSON)) yield strong.myth`"${compose`${claim}`}." True or false?`;
  yield fair.curiosity_gap`Let's settle whether ${told}.`;
  yield light.callout`If you're wondering whether ${told}, start here.`;
}

/** "Should you X?" */
function* decisionAngles(action: Words, isOneChoice: boolean): Offers {
  yield fair.how_to`How to decide whether to ${action}.`;
  if (!isOneChoice) {
    yield strong.callout`Can't decide whether to ${action}? Start here.`;
    return yield fair.warning`Don't assume you know whether to ${action}.`;
  }
  const doing = hasWord(action, "and") ? undefined : verbOf(keyAt(action, 0))?.gerund;
  yield strong.callout`Thinking of ${doing} ${action.slice(1)}? Here's how to decide.`;
  yield fair.warning`Before you ${action}, ask whether you should.`;
  yield fair.contrarian`Maybe you shouldn't ${action}.`;
}

/** The question doubts what is taken for granted. */
function* doubtAngles(claim: Clause): Offers {
  const denied = deny(claim)?.filter(({ key }) => key !== "still");
  yield fair.contrarian`What if ${denied} ${hasWord(claim.words, "still") ? "anymore" : ""}?`;
  yield fair.warning`Don't just assume ${claim.words}.`;
}

/** The question suspects that the answer is yes. */
function* worryAngles({ auxiliary, subject, rest }: Question, claim: Clause, told: Words): Offers {
  const first = keyAt(rest, 0);
  yield keys(claim.subject) === "you"
    ? fair.callout`If ${told}, this is for you.`
    : fair.curiosity_gap`What if ${claim.words}?`;
  if (first === "still" && isGerund(keyAt(rest, 1))) {
    yield fair.contrarian`Why ${auxiliary} ${subject} ${rest}?`;
    yield fair.challenge`What would happen if ${subject} stopped ${rest.slice(1)}?`;
  } else if (first === "ever") return;
  else if (auxiliary === "have" && first !== "been")
    yield strong.warning`If you haven't ${rest}, this is your reminder.`;
  else if (auxiliary !== "did") yield fair.warning`${claim.subject} might ${infinitive(claim)}. Time to check.`;
}
