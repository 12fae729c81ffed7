import { isGerund } from "../../sentence/lexicon.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { readClause } from "../../sentence/read-clause.ts";
import { reversed } from "../../sentence/reference.ts";
import { ask, isSimple, isState, predicate } from "../../sentence/reshape.ts";
import { HEDGES, NEGATIONS, SECOND_PERSON } from "../../sentence/word-lists.ts";
import { hasAny, keyAt, keys } from "../../sentence/words.ts";
import { isOwn } from "../own-deed.ts";
import { angle, fair, type Offers, strong } from "./angle.ts";
import { eventAngles } from "./event-angles.ts";

/** "X because Y" and "Y, so X". */
export function* causeAngles(effect: Clause, cause: Clause, causeFirst: boolean): Offers {
  // "You don't fail because you're lazy" denies the cause, not the effect; a hedge, too, is about the cause.
  const deniesCause =
    (effect.negated || hasAny(effect.subject, NEGATIONS)) && !/^(?:will|can|could)$/.test(effect.auxiliary ?? "");
  if (cause.tense === "command" || hasAny(effect.words, HEDGES) || (!causeFirst && deniesCause)) return;
  const order = causeFirst ? reversed(cause, effect.words) : reversed(effect, cause.words);
  if (causeFirst && order?.[0] !== effect.words) return;

  // "X, so I read the lease" teases what came of it, which asking why would spend.
  if (causeFirst && isOwn(effect)) return yield* eventAngles(cause, effect.words);
  yield strong.question`Why ${ask(effect)}? ${cause.words}.`;
  yield fair.contrarian`It's no accident that ${effect.words}. ${cause.words}.`;
  const [first, then] = causeFirst ? [cause.words, effect.words] : (order ?? []);
  const reason = first && isSimple(cause) ? readClause(first) : undefined;
  if (!reason) return;
  const blames = keys(reason.subject) === "you";
  if (!causeFirst) yield angle(blames ? "mistake" : "bold_claim", 3)`${first}. That's why ${then}.`;
  if (reason.tense !== "present" || reason.negated || !hasAny([...effect.words, ...cause.words], SECOND_PERSON)) return;
  yield fair.callout`${ask(reason)}? That's why ${then}.`;
  const habit =
    blames &&
    effect.tense === "present" &&
    !isState(reason) &&
    (reason.auxiliary
      ? isGerund(keyAt(reason.words, reason.verbAt)) && reason.words.slice(reason.verbAt)
      : predicate(reason, "gerund"));
  yield fair.warning`If you keep ${habit}, don't be surprised that ${then}.`;
}
