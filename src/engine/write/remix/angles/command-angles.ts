import { hasInnerClause } from "../../sentence/find-verb.ts";
import { isGerund, isPlural, verbOf } from "../../sentence/lexicon.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { isSimple, predicate } from "../../sentence/reshape.ts";
import { BEFALLS, EMPTY_COMMANDS, STATES } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, type Words, word } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

/** Advice, turned to the viewer who does not follow it yet. */
export function* commandAngles(clause: Clause): Angles {
  const { rest, verb } = clause;
  if (clause.tense !== "command" || !verb || !isSimple(clause) || rest.length === 0) return;
  const quits = /^(?:stop|quit|avoid)$/.test(verb.base) && isGerund(keyAt(rest, 0));
  if (quits && !clause.negated) return yield* habitAngles(rest);
  const [action, doing] = [predicate(clause, "base"), predicate(clause, "gerund")];
  if (
    !action ||
    !doing ||
    quits ||
    (EMPTY_COMMANDS.has(verb.base) && !(verb.base === "go" && rest.length > 1)) ||
    STATES.has(verb.base)
  )
    return;
  if (clause.negated) {
    if (
      /^(?:forget|worry|miss|underestimate|panic|give)$/.test(verb.base) ||
      /^(?:just|only)$/.test(keyAt(clause.words, clause.verbAt - 1))
    )
      return;
    const bound = rest.some(({ key }) => /^(?:until|unless|again|yet|ever|any\w*)$/.test(key));
    if (!bound && !BEFALLS.has(verb.base)) yield angle("warning", 3, compose`About to ${action}? Don't.`);
    // Nobody makes a habit of what they must never do.
    if (!bound)
      yield* [...habitAngles(doing)].filter(
        ({ text }) => keyAt(clause.words, 0) !== "never" || !/^(?:Still|Why)/.test(text),
      );
    yield angle(
      "curiosity_gap",
      2,
      compose`Here's why you ${keyAt(clause.words, 0) === "never" ? "should never" : "shouldn't"} ${action}.`,
    );
    return;
  }

  yield* purposeAngles(clause, action);
  const at = rest.findIndex(({ key }, index) =>
    /^(?:instead of|rather than)$/.test(`${key} ${keyAt(rest, index + 1)}`),
  );
  const rival = at > 0 ? rest.slice(at + 2) : [];
  if (
    rival.length &&
    !hasAny(rival, lists.BACK_REFERENCES) &&
    (isGerund(keyAt(rival, 0)) || !hasAny(rest.slice(0, at), lists.PREPOSITIONS))
  ) {
    const old = isGerund(keyAt(rival, 0)) ? rival : [word(verb.gerund), ...rival];
    yield angle("callout", 3, compose`Still ${old}? ${action.slice(0, at + 1)} instead.`);
    yield angle("contrarian", 3, compose`Stop ${old}. ${action.slice(0, at + 1)}.`);
  }
  const when = rest.findIndex(({ key }) => /^(?:before|after)$/.test(key));
  if (
    when > 0 &&
    !hasInnerClause(rest) &&
    !/^(?:right|just|minutes?|hours?|days?|weeks?|day|night)$/.test(keyAt(rest, when - 1))
  ) {
    yield angle("question", 2, compose`When should you ${action.slice(0, when + 1)}? ${rest.slice(when)}.`);
  }
  if (
    /^(?:try|start|keep|stop|skip|forget|quit|avoid|consider|remember)$/.test(verb.base) &&
    (isGerund(keyAt(rest, 0)) || keyAt(rest, 0) === "to")
  )
    return;
  if (verb.base === "skip" && !hasAny(rest, lists.PREPOSITIONS)) {
    return yield angle(
      "contrarian",
      3,
      compose`Thinking about ${rest}? Skip ${isPlural(keyAt(rest, -1)) ? "them" : "it"}.`,
    );
  }
  if (action.length < 3) return;
  yield angle("curiosity_gap", 2, compose`Here's why you should ${clause.words}.`);
  if (hasAny(rest, lists.NEGATIONS)) return yield angle("question", 2, compose`What if you ${clause.words}?`);
  yield angle("challenge", 2, compose`Have you tried ${doing}?`);
  yield angle("callout", 1, compose`Do you ${clause.words}? You should.`);
  yield angle("question", 0, compose`Why should you ${clause.words}?`);
  yield angle("mistake", 0, compose`If you don't ${action}, you're making a mistake.`);
}

/** A habit that the line tells the viewer to drop. */
function* habitAngles(doing: Words): Angles {
  if (hasAny(doing, lists.NEEDS_NEGATION) || doing.some(({ key }) => /^(?:if|unless|when)$/.test(key))) return;
  yield angle("callout", 3, compose`Still ${doing}? Stop.`);
  yield angle(
    "mistake",
    2,
    hasInnerClause(doing) ? compose`${doing}? That's a mistake.` : compose`${doing} is a mistake.`,
  );
  yield angle("contrarian", 0, compose`It's time to stop ${doing}.`);
  yield angle("question", 2, compose`Why are you still ${doing}?`);
}

/** "Use X to do Y": the goal goes first. */
function* purposeAngles({ rest }: Clause, action: Words): Angles {
  const at = rest.findIndex(
    ({ key }, index) => index > 0 && key === "to" && verbOf(keyAt(rest, index + 1))?.base === keyAt(rest, index + 1),
  );
  const goal = rest.slice(at + 1);
  const takesInfinitive =
    /^(?:ask|tell|teach|get|train|force|allow|learn|try|give|find|pay|hire|add|set|go|switch|talk|bring|send|cut|move|take|leave|expect|remind|invite|want|wait)$/;
  if (at < 0 || goal.length < 2 || hasAny(goal, lists.BACK_REFERENCES) || takesInfinitive.test(keyAt(action, 0)))
    return;
  if (/\b(?:how|what|when|where|time|way|enough|too|something|need|have|want)$/.test(keys(rest.slice(0, at)))) return;
  const step = action.slice(0, at + 1);
  yield angle("how_to", 3, compose`How to ${goal}: ${step}.`);
  yield angle("callout", 3, compose`Need to ${goal}? ${step}.`);
}
