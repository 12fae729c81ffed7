import { findAmount } from "../../sentence/find-amount.ts";
import { hasInnerClause } from "../../sentence/find-verb.ts";
import { isGerund, isPlural, verbOf } from "../../sentence/lexicon.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { predicate } from "../../sentence/reshape.ts";
import { BEFALLS, EMPTY_COMMANDS, STATES, TAKES_AN_INFINITIVE } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, lastKey, type Words, word } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

const QUITS = /^(?:stop|quit|avoid) \w+ing\b/;
/** "Try running" and "remember to stretch" advise their second verb, which no angle here can reach. */
const LEADS_TO_A_VERB = /^(?:try|start|keep|skip|forget|consider|remember) (?:\w+ing|to)\b/;
/** These ask for no restraint: "don't forget", "don't just". */
const NO_BAN = /^(?:don't|do not|never) (?:forget|worry|miss|underestimate|panic|give up|just|only|stop|quit)\b/;

/** Advice, turned to the viewer who does not follow it yet. */
export function* commandAngles(clause: Clause): Angles {
  const { words, rest, verb } = clause;
  const [action, doing] = [predicate(clause, "base"), predicate(clause, "gerund")];
  if (clause.tense !== "command" || !verb || !action || !doing || rest.length === 0 || NO_BAN.test(keys(words))) return;
  if (QUITS.test(keys(action))) return yield* habitAngles(rest);
  if (STATES.has(verb.base) || (EMPTY_COMMANDS.has(verb.base) && !/^(?:go|look) \S+ |^wait \d/.test(keys(action))))
    return;
  if (clause.negated) return yield* banAngles(clause, action, doing);

  yield* purposeAngles(action);
  yield* swapAngles(action, doing);
  const when = action.findIndex(({ key }) => key === "before" || key === "after");
  if (
    when > 1 &&
    !hasInnerClause(rest) &&
    !findAmount(action.slice(0, when)) &&
    !/^(?:right|just|day|night)$/.test(keyAt(action, when - 1))
  ) {
    yield angle("question", 2, compose`When should you ${action.slice(0, when)}? ${action.slice(when)}.`);
  }
  if (LEADS_TO_A_VERB.test(keys(action)) || action.length < 3) return;
  if (verb.base === "skip" && !hasAny(rest, lists.PREPOSITIONS)) {
    return yield angle(
      "contrarian",
      3,
      compose`Thinking about ${rest}? Skip ${isPlural(lastKey(rest)) ? "them" : "it"}.`,
    );
  }
  yield angle("curiosity_gap", 2, compose`Here's why you should ${words}.`);
  if (hasAny(rest, lists.NEGATIONS)) return yield angle("question", 2, compose`What if you ${words}?`);
  yield angle("challenge", 2, compose`Have you tried ${doing}?`);
  yield findAmount(rest)
    ? angle("question", 1, compose`Why ${words}?`)
    : angle("callout", 1, compose`Do you ${words}? You should.`);
  yield angle("question", 0, compose`Why should you ${words}?`);
  yield angle("mistake", 0, compose`If you don't ${action}, you're making a mistake.`);
}

function* banAngles({ words, rest, verb }: Clause, action: Words, doing: Words): Angles {
  const never = keyAt(words, 0) === "never";
  if (lastKey(words) !== "this")
    yield angle("curiosity_gap", 2, compose`Here's why you ${never ? "should never" : "shouldn't"} ${action}.`);
  yield angle("question", 0, compose`Why ${never ? "should you never" : "shouldn't you"} ${action}?`);
  if (hasAny(rest, lists.NEEDS_NEGATION) || /\b(?:unless|again)\b/.test(keys(rest))) return;
  if (!BEFALLS.has(verb?.base ?? "")) yield angle("warning", 3, compose`About to ${action}? Don't.`);
  // Nobody makes a habit of what they must never do, and "a mistake" is too mild for it.
  if (!never) yield* habitAngles(doing);
}

/** A habit that the line tells the viewer to drop. */
function* habitAngles(doing: Words): Angles {
  if (hasAny(doing, lists.NEEDS_NEGATION) || /\b(?:if|unless)\b/.test(keys(doing))) return;
  yield angle("callout", 3, compose`Still ${doing}? Stop.`);
  yield angle(
    "mistake",
    2,
    hasInnerClause(doing) ? compose`${doing}? That's a mistake.` : compose`${doing} is a mistake.`,
  );
  yield angle("question", 2, compose`Why are you still ${doing}?`);
  yield angle("contrarian", 0, compose`It's time to stop ${doing}.`);
}

/** "Use X to do Y": the goal goes first. */
function* purposeAngles(action: Words): Angles {
  const at = action.findIndex(
    ({ key }, index) =>
      index > 1 && key === "to" && verbOf(keyAt(action, index + 1))?.base === keyAt(action, index + 1),
  );
  const [step, goal] = [action.slice(0, at), action.slice(at + 1)];
  const ownsTheTo =
    TAKES_AN_INFINITIVE.has(keyAt(step, 0)) ||
    /\b(?:how|what|when|where|time|way|enough|too|something|need|have|want)$/.test(keys(step));
  if (at < 0 || ownsTheTo || goal.length < 2 || hasAny(goal, lists.BACK_REFERENCES)) return;
  yield angle("how_to", 3, compose`How to ${goal}: ${step}.`);
  yield angle("callout", 3, compose`Need to ${goal}? ${step}.`);
}

/** "Do X instead of Y": the old way goes first. */
function* swapAngles(action: Words, doing: Words): Angles {
  const at = action.findIndex(({ key }, index) =>
    /^(?:instead of|rather than)$/.test(`${key} ${keyAt(action, index + 1)}`),
  );
  const [better, rival] = [action.slice(0, at), action.slice(at + 2)];
  if (at < 2 || rival.length === 0 || hasAny(rival, lists.BACK_REFERENCES)) return;
  // The rival takes the place of the last thing named: "cook bacon in | the oven instead of the pan".
  const shared =
    Math.max(
      0,
      better.findLastIndex(({ key }) => lists.PREPOSITIONS.has(key)),
    ) + (lists.PREPOSITIONS.has(keyAt(rival, 0)) ? 0 : 1);
  const isAlike =
    shared === 1 ||
    (shared > 1 && lists.DETERMINERS.has(keyAt(better, shared)) === lists.DETERMINERS.has(keyAt(rival, 0)));
  const old = isGerund(keyAt(rival, 0)) ? rival : isAlike && [...doing.slice(0, shared), ...rival];
  if (!old) return;
  yield angle("callout", 3, compose`Still ${old}? ${[...better, word("instead")]}.`);
  yield angle("contrarian", 3, compose`Stop ${old}. ${better}.`);
}
