import { isAdjective } from "../../sentence/lexicon.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import type { Statement } from "../../sentence/read-statement.ts";
import { reversed } from "../../sentence/reference.ts";
import { ask, isSimple } from "../../sentence/reshape.ts";
import { HEDGES, NEGATIONS, SECOND_PERSON } from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, say } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

/** "X because Y" and "Y, so X". */
export function* causeAngles({ opener, main, link, second, fronted }: Statement): Angles {
  if (!second || opener.length || !(link === "because" || link === "so")) return;
  const [effect, cause] = link === "so" ? [second, main] : [main, second];
  const causeFirst = link === "so" || fronted;
  if (effect.tense === "command") {
    const order = causeFirst ? reversed(cause, effect.words) : reversed(effect, cause.words);
    if (order)
      yield angle(
        "bold_claim",
        2,
        causeFirst ? compose`${order[0]}. ${order[1]}.` : compose`${order[0]}, so ${order[1]}.`,
      );
    if ((!causeFirst || order?.[0] === effect.words) && !effect.negated)
      yield angle("question", 2, compose`Why ${effect.words}? ${cause.words}.`);
    return;
  }
  // "You don't fail because you're lazy" denies the cause, not the effect; a hedge, too, is about the cause.
  const deniesCause =
    (effect.negated || hasAny(effect.subject, NEGATIONS)) && !/^(?:will|can|could)$/.test(effect.auxiliary ?? "");
  if (cause.tense === "command" || hasAny(effect.words, HEDGES) || (link === "because" && deniesCause)) return;
  if (link === "so" && (effect.tense !== cause.tense || /^(?:can|could|would|will)$/.test(effect.auxiliary ?? "")))
    return;

  const order = causeFirst ? reversed(cause, effect.words) : reversed(effect, cause.words);
  if (causeFirst && order?.[0] !== effect.words) return;
  const question = ask(effect);
  if (question) yield angle("question", 3, compose`Why ${question}? ${cause.words}.`);
  yield angle("curiosity_gap", 2, compose`There's a reason ${effect.words}: ${cause.words}.`);
  if (order && !causeFirst && isSimple(cause)) {
    const blames = keyAt(cause.subject, 0) === "you";
    yield angle(blames ? "mistake" : "bold_claim", 3, compose`${order[0]}. That's why ${order[1]}.`);
  }
  if (effect.tense !== "present" || !hasAny(effect.subject, SECOND_PERSON)) return;
  const symptom = symptomOf(effect);
  if (symptom) yield angle("callout", 3, compose`${symptom}? ${cause.words}.`);
  else yield angle("callout", 2, compose`If ${effect.words}, it's because ${cause.words}.`);
}

/** "Dense bread" from "your bread is dense". */
function symptomOf({ subject, verb, rest, negated }: Clause): string | undefined {
  const describes =
    verb?.base === "be" &&
    rest.length === 1 &&
    isAdjective(keys(rest)) &&
    !/^a[^c]|^(?:fine|ill|ready|wrong|late)$/.test(keys(rest));
  if (!describes || negated || keyAt(subject, 0) !== "your" || subject.length > 3) return undefined;
  return `${say(rest)} ${say(subject.slice(1))}`;
}
