import { isGerund, verbOf } from "../../sentence/lexicon.ts";
import { readClause } from "../../sentence/read-clause.ts";
import { type Question, readQuestion } from "../../sentence/read-question.ts";
import { toYou } from "../../sentence/reference.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, type Words, word } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";
import { goalAngles, reasonAngles } from "./title-angles.ts";

/** A question, turned into a promise of its answer or a call to those who ask it. */
export function* questionAngles(words: Words): Angles {
  if (/^what if /.test(keys(words)) && readClause(words.slice(2)) && !/^what if i told/.test(keys(words))) {
    yield angle("relatable", 2, compose`Imagine ${words.slice(2)}.`);
    yield angle("question", 1, compose`Say ${words.slice(2)}. What then?`);
    return;
  }
  const question = readQuestion(words);
  if (!question || words.slice(0, -1).some(({ mark }) => /[:;—]/.test(mark))) return;
  const { asks, auxiliary, subject, rest, told } = question;
  const opening = `${keys(asks)} ${auxiliary} ${keys(subject)}`.trim();
  const asksForSelf = /^(?:i|my)$/.test(keyAt(subject, 0)) && !/^(?:did|was|were|had)/.test(auxiliary);
  const viewer = asksForSelf && !hasAny(words, lists.SECOND_PERSON) ? toYou(told) : told;

  if (/^how (?:do|can|should) (?:you|i|we)$/.test(opening)) return yield* goalAngles(toYou(rest), false);
  if (
    keys(asks) === "why" &&
    !lists.MODALS.has(auxiliary) &&
    !/^(?:don't you|not)/.test(`${auxiliary} ${keys(subject)}`)
  ) {
    if (!hasAny(told, lists.INDEFINITES) && !hasAny(told, lists.NEEDS_NEGATION)) yield* reasonAngles(viewer);
    return;
  }
  if (asks.length === 0) return yield* yesOrNoAngles(question, viewer);

  if (
    !/\b(?:you (?:think|do|say|rather|pick|choose)|your favou?rite)\b/.test(keys(told)) &&
    !/^(?:would|did|have) you$/.test(`${auxiliary} ${keys(subject)}`)
  ) {
    yield angle("curiosity_gap", 2, compose`Here's ${asks} ${viewer}.`);
    yield angle("challenge", 2, compose`Think you know ${asks} ${viewer}?`);
    if (!hasAny(told, lists.FIRST_PERSON) || asksForSelf)
      yield angle("callout", 1, compose`If you can't say ${asks} ${viewer}, start here.`);
  }
  yield* supposeAngles(words);
}

function* supposeAngles(words: Words): Angles {
  const at = words.findIndex(({ key }) => key === "if");
  const condition = at > 3 ? readClause(words.slice(at + 1)) : undefined;
  if (
    !condition ||
    hasAny(condition.words, lists.BACK_REFERENCES) ||
    /^(?:know|see|tell|ask|check|wonder)$/.test(keyAt(words, at - 1))
  )
    return;
  yield angle("relatable", 3, compose`Say ${condition.words}. ${words.slice(0, at)}?`);
}

function* yesOrNoAngles({ auxiliary, subject, rest, told }: Question, viewer: Words): Angles {
  if (lists.NEGATED_AUXILIARIES.has(auxiliary)) return;
  const you = keys(subject) === "you";
  const open = hasAny(told, lists.NEEDS_NEGATION) || told.some(({ key }) => key === "or");
  if (/^(?:should)$/.test(auxiliary) && /^(?:you|i)$/.test(keys(subject)) && !open) {
    const verb = verbOf(keyAt(rest, 0));
    if (verb && !rest.some(({ key }) => key === "and"))
      yield angle(
        "callout",
        3,
        compose`Thinking of ${toYou([word(verb.gerund), ...rest.slice(1)])}? Here's how to decide.`,
      );
    yield angle("warning", 2, compose`Before you ${toYou(rest)}, ask whether you should.`);
    yield angle("how_to", 2, compose`How to decide whether to ${toYou(rest)}.`);
    return;
  }
  if (
    you &&
    /^(?:do|are)$/.test(auxiliary) &&
    !open &&
    !/^(?:know|think|remember|believe|agree|sure|ready|really|actually|need)$/.test(keyAt(rest, 0))
  ) {
    yield angle("callout", 3, compose`If ${told}, this is for you.`);
    if (keyAt(rest, 0) === "still" && isGerund(keyAt(rest, 1)))
      yield angle("contrarian", 2, compose`Why ${auxiliary} you ${rest}?`);
    if (keyAt(rest, 0) !== "want") yield angle("relatable", 2, compose`POV: ${told}.`);
    else if (keyAt(rest, 1) === "to") yield* goalAngles(rest.slice(2), false);
    return;
  }
  if (you && !/^(?:can|could)$/.test(auxiliary) && !/^(?:really |actually )?(?:need|have to)\b/.test(keys(rest)))
    return;
  const plain = viewer.filter(({ key }) => key !== "really" && key !== "actually");
  const dare =
    /^(?:can|could)$/.test(auxiliary) &&
    hasAny(subject, lists.SECOND_PERSON) &&
    /\b(?:without|name|guess|spot|tell|solve|pass|beat|survive)\b/.test(keys(rest));
  if (dare) yield angle("contrarian", 2, compose`Think ${viewer}? Prove it.`.replace("anyone", "someone"));
  yield angle(
    dare ? "challenge" : "curiosity_gap",
    2,
    compose`${dare ? "Find out" : "Let's settle"} whether ${viewer}.`,
  );
  if (!dare && !/^(?:did|was|were)$/.test(auxiliary))
    yield angle("callout", 2, compose`If you're wondering whether ${viewer}, start here.`);
  if (!open && !dare && !hasAny(viewer, lists.FIRST_PERSON))
    yield angle("myth", 3, compose`"${compose`${plain}`}." True or false?`);
}
