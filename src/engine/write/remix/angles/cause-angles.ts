import type { Clause } from "../../sentence/read-clause.ts";
import { reversed } from "../../sentence/reference.ts";
import { ask, isSimple } from "../../sentence/reshape.ts";
import { HEDGES, NEGATIONS, SECOND_PERSON } from "../../sentence/word-lists.ts";
import { hasAny, keyAt } from "../../sentence/words.ts";
import { angle, anyOf, fair, type Offers, strong } from "./angle.ts";

/** "X because Y" and "Y, so X". */
export function* causeAngles(effect: Clause, cause: Clause, causeFirst: boolean): Offers {
  // "You don't fail because you're lazy" denies the cause, not the effect; a hedge, too, is about the cause.
  const deniesCause =
    (effect.negated || hasAny(effect.subject, NEGATIONS)) && !/^(?:will|can|could)$/.test(effect.auxiliary ?? "");
  if (cause.tense === "command" || hasAny(effect.words, HEDGES) || (!causeFirst && deniesCause)) return;
  const order = causeFirst ? reversed(cause, effect.words) : reversed(effect, cause.words);
  if (causeFirst && order?.[0] !== effect.words) return;

  yield strong.question`Why ${ask(effect)}? ${cause.words}.`;
  if (causeFirst) yield fair.bold_claim`${effect.words}, all because ${cause.words}.`;
  if (!causeFirst && isSimple(cause))
    yield angle(
      keyAt(cause.subject, 0) === "you" ? "mistake" : "bold_claim",
      3,
    )`${order?.[0]}. That's why ${order?.[1]}.`;
  const isTheirs = effect.tense === "present" && hasAny(effect.subject, SECOND_PERSON);
  yield* anyOf(
    fair.curiosity_gap`There's a reason ${effect.words}: ${cause.words}.`,
    fair.contrarian`It's no accident that ${effect.words}. ${cause.words}.`,
  );
  yield fair.callout`If ${isTheirs && effect.words}, you can stop wondering why: ${cause.words}.`;
}
