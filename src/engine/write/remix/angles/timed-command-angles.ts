import { findAmount } from "../../sentence/find-amount.ts";
import { predicate } from "../../sentence/reshape.ts";
import { NEEDS_NEGATION } from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, lastKey } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";
import type { Conditional } from "./condition-angles.ts";

const TIMES_IT = /^(?:before|after|while|when|once|as soon as|the \w+)$/;

/** Advice with its moment: "Do X before Y", "Don't X until Y", "If Y, do X". */
export function* timedCommandAngles({ main, link, condition, conditionFirst, mainFirst }: Conditional): Angles {
  if (conditionFirst && /^(?:if|when)$/.test(link)) {
    yield angle("how_to", 2, compose`What should you do ${link} ${conditionFirst[0]}? ${conditionFirst[1]}.`);
  }
  const action = main.verb?.base !== "stop" && predicate(main, "base");
  if (!action) return;

  if (mainFirst?.[0] === main.words && link === "until") {
    const asks = main.negated ? "When" : "How long";
    yield angle(
      "question",
      3,
      compose`${asks} should you ${action}? ${main.negated ? "not" : ""} until ${condition.words}.`,
    );
    if (main.negated) yield angle("warning", 3, compose`About to ${action}? Wait until ${condition.words}.`);
  }
  if (main.negated) return;
  if (mainFirst?.[0] === main.words && TIMES_IT.test(link) && !findAmount(action)) {
    yield angle("question", link === "before" ? 2 : 3, compose`When should you ${action}? ${link} ${condition.words}.`);
    if (link !== "before") yield angle("how_to", 2, compose`The time to ${action} is ${link} ${condition.words}.`);
  }
  if (link !== "before" || !conditionFirst) return;
  const [event, command] = conditionFirst;
  const step = command.slice(keyAt(command, 0) === "always" ? 1 : 0);
  yield angle("warning", 3, compose`Do one thing before ${event}: ${step}.`);
  if (keyAt(event, 0) === "you" && !condition.auxiliary && condition.finiteAt === 1 && !hasAny(event, NEEDS_NEGATION)) {
    yield angle(
      "callout",
      3,
      compose`About to ${event.slice(1)}? ${step} ${lastKey(step) === "first" ? "" : "first"}.`,
    );
  }
}
