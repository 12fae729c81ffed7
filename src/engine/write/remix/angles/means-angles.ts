import { hasInnerClause } from "../../sentence/find-verb.ts";
import { isGerund, verbOf } from "../../sentence/lexicon.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { toYou } from "../../sentence/reference.ts";
import { ask, isAchievement, isSimple, predicate } from "../../sentence/reshape.ts";
import { BACK_REFERENCES, HEDGES, NEGATIONS } from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, lastKey, word } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

/** "X because of Y", "X by doing Y" and "X without doing Y". */
export function* meansAngles(clause: Clause): Angles {
  const { words, rest, verbAt } = clause;
  const cause = rest.findIndex(({ key }, index) => key === "because" && keyAt(rest, index + 1) === "of");
  const effect =
    cause < 0 ? undefined : { ...clause, words: words.slice(0, verbAt + 1 + cause), rest: rest.slice(0, cause) };
  const why = effect && !effect.negated && !hasAny(effect.words, HEDGES) && ask(effect);
  if (why) {
    yield angle("question", 3, compose`Why ${why}? ${rest.slice(cause)}.`);
    yield angle("curiosity_gap", 2, compose`There's a reason ${effect.words}: ${rest.slice(cause + 2)}.`);
  }
  const at = rest.findIndex(({ key }, index) => /^(?:by|without)$/.test(key) && isGerund(keyAt(rest, index + 1)));
  if (at < 0 || clause.negated || hasAny(clause.subject, NEGATIONS) || !isSimple(clause)) return;
  const [end, means] = [rest.slice(0, at), rest.slice(at + 1)];
  if (hasInnerClause(end) || /^(?:just|only|simply)$/.test(lastKey(end))) return;
  const canBeCopied = clause.tense === "command" || /^(?:i|we|you)$/.test(keys(clause.subject));
  const goal =
    canBeCopied &&
    (clause.auxiliary === "can" ? [...words.slice(verbAt, verbAt + 1), ...end] : predicate(clause, "base", end));
  const dated = /\b(?:ago|last|yesterday)\b/.test(keys(rest));

  if (keyAt(rest, at) === "without") {
    if (goal && (clause.tense !== "past" || (isAchievement(clause) && !dated)))
      yield angle("how_to", 3, compose`How to ${toYou(goal)} without ${toYou(means)}.`);
    return;
  }
  const question = ask(clause, end);
  if (question) yield angle("question", 3, compose`How ${question}? By ${means}.`);
  if (clause.tense !== "command" && !hasAny(means, BACK_REFERENCES)) {
    const loses = /^(?:lose|ruin|waste|fail|kill|miss|hurt|damage)$/.test(clause.verb?.base ?? "");
    yield angle(
      loses ? "mistake" : "bold_claim",
      3,
      compose`${means}. That's how ${words.slice(0, verbAt + 1)} ${end}.`,
    );
  }
  const step = verbOf(keyAt(means, 0))?.base;
  if (goal && step && !dated && !means.slice(1).some(({ key }) => isGerund(key))) {
    yield angle("how_to", 3, compose`How to ${toYou(goal)}: ${toYou([word(step), ...means.slice(1)])}.`);
  }
}
