import { isGerund, verbOf } from "../../sentence/lexicon.ts";
import { readClause } from "../../sentence/read-clause.ts";
import { type Question, readQuestion } from "../../sentence/read-question.ts";
import { toYou } from "../../sentence/reference.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, type Words } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";
import { goalAngles, puzzleAngles, reasonAngles } from "./title-angles.ts";

/** Only the viewer can answer these, so the line cannot promise to. */
const ASKS_THE_VIEWER = /^(?:would|did|have) you\b|\byou (?:think|do|say|rather|pick|choose)\b|\byour favou?rite\b/;
const DARE = /\b(?:without|name|guess|spot|tell|solve|pass|beat|survive)\b/;

/** A question, turned into a promise of its answer or a call to those who ask it. */
export function* questionAngles(words: Words): Angles {
  if (/^what if /.test(keys(words)) && readClause(words.slice(2))) {
    yield angle("relatable", 2, compose`Imagine ${words.slice(2)}.`);
    return yield angle("question", 2, compose`Say ${words.slice(2)}. What then?`);
  }
  const question = readQuestion(words);
  if (!question || words.slice(0, -1).some(({ mark }) => /[:;—]/.test(mark))) return;
  const { asks, auxiliary, subject, rest, told } = question;
  const opening = `${auxiliary} ${keys(subject)}`;
  const asksForSelf = /^(?:i|my)$/.test(keyAt(subject, 0)) && !/^(?:did|was|were|had)/.test(auxiliary);
  const viewer = asksForSelf && !hasAny(words, lists.SECOND_PERSON) ? toYou(told) : told;

  if (asks.length === 0)
    return yield* keys(subject) === "you" ? aboutYouAngles(question) : yesOrNoAngles(question, viewer);
  if (keys(asks) === "how" && /^(?:do|can|should) (?:you|i|we)$/.test(opening))
    return yield* goalAngles(toYou(rest), false);
  const isRhetorical = lists.MODALS.has(auxiliary) || opening === "don't you" || hasAny(told, lists.NEEDS_NEGATION);
  if (keys(asks) === "why" && !isRhetorical) return yield* reasonAngles(viewer);

  if (ASKS_THE_VIEWER.test(`${opening} ${keys(rest)}`)) yield angle("challenge", 2, compose`Be honest: ${words}?`);
  else if (keys(asks) !== "why" || auxiliary === "should") yield* puzzleAngles([...asks, ...viewer]);
  const at = words.findIndex(({ key }) => key === "if");
  const condition =
    at > 3 && !/^(?:know|see|tell|ask|check|wonder)$/.test(keyAt(words, at - 1))
      ? readClause(words.slice(at + 1))
      : undefined;
  if (condition && !hasAny(condition.words, lists.BACK_REFERENCES))
    yield angle("relatable", 3, compose`Say ${condition.words}. ${words.slice(0, at)}?`);
  if (/^what would you do with an? /.test(keys(words)))
    yield angle("relatable", 3, compose`Say you had ${words.slice(5)}. What would you do?`);
}

function* aboutYouAngles(question: Question): Angles {
  const { auxiliary, rest, told } = question;
  const first = keyAt(rest, 0);
  if (/^(?:should|can|could)$/.test(auxiliary) || /^(?:really |actually )?(?:need|have to) /.test(keys(rest)))
    return yield* yesOrNoAngles(question, told);
  if (lists.NEGATED_AUXILIARIES.has(auxiliary) || /^(?:know|think|remember|believe|agree|sure|ready)$/.test(first))
    return;
  yield angle("challenge", 1, compose`Be honest: ${auxiliary} you ${rest}?`);
  if (rest.some(({ key }) => key === "or") || hasAny(rest.slice(first === "ever" ? 1 : 0), lists.NEEDS_NEGATION))
    return;
  if (auxiliary === "have" && first !== "ever" && first !== "been")
    yield angle("warning", 3, compose`If you haven't ${rest}, this is your reminder.`);
  else if (/^(?:do|are|have)$/.test(auxiliary)) yield angle("callout", 3, compose`If ${told}, this is for you.`);
  if (first === "still" && isGerund(keyAt(rest, 1)))
    yield angle("contrarian", 2, compose`Why ${auxiliary} you ${rest}?`);
  if (/^want to /.test(keys(rest))) yield* goalAngles(rest.slice(2), false);
  else if (/^(?:do|are)$/.test(auxiliary) && !/^(?:ever|want|really)$/.test(first))
    yield angle("relatable", 2, compose`POV: ${told}.`);
}

function* yesOrNoAngles({ auxiliary, subject, rest }: Question, viewer: Words): Angles {
  if (lists.NEGATED_AUXILIARIES.has(auxiliary)) return;
  const open = hasAny(viewer, lists.NEEDS_NEGATION) || viewer.some(({ key }) => key === "or");
  if (auxiliary === "should" && /^(?:you|i)$/.test(keys(subject)) && !open) {
    const [verb, action] = [verbOf(keyAt(rest, 0)), toYou(rest)];
    if (verb && !rest.some(({ key }) => key === "and"))
      yield angle("callout", 3, compose`Thinking of ${verb.gerund} ${action.slice(1)}? Here's how to decide.`);
    yield angle("warning", 2, compose`Before you ${action}, ask whether you should.`);
    return yield angle("how_to", 2, compose`How to decide whether to ${action}.`);
  }
  if (/^(?:can|could)$/.test(auxiliary) && hasAny(subject, lists.SECOND_PERSON) && DARE.test(keys(rest))) {
    yield angle("challenge", 2, compose`Find out whether ${viewer}.`);
    return yield angle("contrarian", 2, compose`Think ${viewer}? Prove it.`.replace("anyone", "someone"));
  }
  if (keyAt(viewer, 0) === "your") {
    yield angle("how_to", 2, compose`How to tell whether ${viewer}.`);
    if (!open) yield angle("callout", 3, compose`If ${viewer}, this is for you.`);
    return yield angle("challenge", 2, compose`Find out whether ${viewer}.`);
  }
  yield angle("curiosity_gap", 2, compose`Let's settle whether ${viewer}.`);
  if (!/^(?:did|was|were)$/.test(auxiliary))
    yield angle("callout", 2, compose`If you're wondering whether ${viewer}, start here.`);
  const claim = compose`${viewer.filter(({ key }) => key !== "really" && key !== "actually")}`;
  if (!open && !hasAny(viewer, lists.FIRST_PERSON)) yield angle("myth", 3, compose`"${claim}." True or false?`);
}
