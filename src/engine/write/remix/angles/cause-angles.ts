import type { Clause } from "../../sentence/read-clause.ts";
import { reversed } from "../../sentence/reference.ts";
import { ask, isSimple } from "../../sentence/reshape.ts";
import { HEDGES, NEGATIONS, SECOND_PERSON } from "../../sentence/word-lists.ts";
import { hasAny, keyAt } from "../../sentence/words.ts";
import { angle, anyOf, type Offers } from "./angle.ts";

/** "X because Y" and "Y, so X". */
export function* causeAngles(effect: Clause, cause: Clause, causeFirst: boolean): Offers {
  // "You don't fail because you're lazy" denies the cause, not the effect; a hedge, too, is about the cause.
  const deniesCause =
    (effect.negated || hasAny(effect.subject, NEGATIONS)) && !/^(?:will|can|could)$/.test(effect.auxiliary ?? "");
  if (cause.tense === "command" || hasAny(effect.words, HEDGES) || (!causeFirst && deniesCause)) return;
  const order = causeFirst ? reversed(cause, effect.words) : reversed(effect, cause.words);
  if (causeFirst && order?.[0] !== effect.words) return;

  yield angle("question", 3)`Why ${ask(effect)}? ${cause.words}.`;
  if (causeFirst) yield angle("bold_claim", 2)`${effect.words}, all because ${cause.words}.`;
  if (!causeFirst && isSimple(cause))
    yield angle(
      keyAt(cause.subject, 0) === "you" ? "mistake" : "bold_claim",
      3,
    )`${order?.[0]}. That's why ${order?.[1]}.`;
  const isTheirs = effect.tense === "present" && hasAny(effect.subject, SECOND_PERSON);
  yield* anyOf(
    angle("curiosity_gap", 2)`There's a reason ${effect.words}: ${cause.words}.`,
    angle("contrarian", 2)`It's no accident that ${effect.words}. ${cause.words}.`,
  );
  yield angle("callout", 2)`If ${isTheirs && effect.words}, you can stop wondering why: ${cause.words}.`;
}
