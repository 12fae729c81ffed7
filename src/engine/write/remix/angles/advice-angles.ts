import { hasInnerClause } from "../../sentence/find-verb.ts";
import { isBaseVerb, isGerund, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase } from "../../sentence/noun-phrase.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import type { Statement } from "../../sentence/read-statement.ts";
import { isSimple, predicate } from "../../sentence/reshape.ts";
import { BEFALLS, EMPTY_COMMANDS, STATES, TAKES_AN_INFINITIVE } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, hasWord, keyAt, keys, lastKey, type Words, word } from "../../sentence/words.ts";
import { findParts } from "../find-parts.ts";
import { angle, anyOf, fair, light, type Offers, spare, strong } from "./angle.ts";
import { figureAngles } from "./part-angles.ts";

const QUITS = /^(?:stop|quit|avoid) \w+ing\b/;
/** "Try running" and "remember to stretch" advise their second verb. */
const LEADS_TO_A_VERB = /^(?:try|start|keep|skip|forget|consider|remember) (?:\w+ing|to)\b/;
/** These ask for no restraint: "don't forget", "don't just". */
const NO_BAN = /^(?:don't|do not|never) (?:forget|worry|miss|underestimate|panic|give up|just|only|stop|quit|be)\b/;
/** "Not eating less" and "not using X instead" leave it unclear what is denied. */
const BLURS_UNDER_NOT = /^(?:less|fewer)\b|\b(?:instead|to|this)\b/;
const AT_ONCE = /(?<= )(?:right now|now|today|tonight|immediately|asap)$/;

/** What a command tells the viewer to do or to drop, in the forms that frames need. */
export interface Advice {
  action: Words;
  doing: Words;
  against: boolean;
}

export function readAdvice(clause: Clause): Advice | undefined {
  const { words, rest, verb } = clause;
  const [action, doing] = [predicate(clause, "base"), predicate(clause, "gerund")];
  if (clause.tense !== "command" || !verb || !action || !doing || rest.length === 0) return undefined;
  // "Find out why" and "do this too" lean on what was said before.
  const leans = lists.WH_WORDS.has(lastKey(rest)) || lastKey(rest) === "too";
  if (leans || hasAny(rest, lists.FIRST_PERSON) || NO_BAN.test(keys(words))) return undefined;
  if (QUITS.test(keys(action))) {
    const habit = verbOf(keyAt(rest, 0));
    return habit && { action: [word(habit.base), ...rest.slice(1)], doing: rest, against: true };
  }
  const isEmpty = EMPTY_COMMANDS.has(verb.base) && !/^(?:go|look) \S+ |^wait \d/.test(keys(action));
  return STATES.has(verb.base) || isEmpty ? undefined : { action, doing, against: clause.negated };
}

/** Advice, turned to the viewer who does not follow it yet. */
export function* adviceAngles(clause: Clause): Offers {
  const advice = readAdvice(clause);
  if (!advice) return;
  if (advice.against) return yield* banAngles(clause, advice);
  const { action, doing } = advice;
  const { words, rest, verb } = clause;
  yield* purposeAngles(action);
  if (LEADS_TO_A_VERB.test(keys(action))) return;
  if (verb?.base === "skip" && isNounPhrase(rest))
    return yield strong.contrarian`Thinking about ${rest}? Skip ${isPlural(lastKey(rest)) ? "them" : "it"}.`;

  const advised = readClause([word("you"), word("should"), ...action]);
  if (advised) yield* figureAngles(advised);
  for (const { asks, answer, left } of advised ? findParts(advised) : []) {
    const isObject = /^wh(?:at|o)$/.test(asks);
    if (isObject && left.length === 0) continue;
    yield angle("question", isObject ? 2 : 3)`${asks} should you ${verb?.base} ${left}? ${answer}.`;
  }
  yield spare.curiosity_gap`Here's why you should ${words}.`;
  yield spare.challenge`Your challenge: ${words}.`;
  if (hasAny(rest, lists.NEGATIONS)) return yield fair.question`What if you decided to ${action}?`;
  const urgent = AT_ONCE.exec(keys(rest))?.[0] ?? "";
  const timeless = rest.slice(0, rest.length - (urgent ? urgent.split(" ").length : 0));
  const [done, omitted] = [predicate(clause, "participle", timeless), predicate(clause, "gerund", timeless)];
  const isRule = hasAny(rest, lists.SUBORDINATORS) || (!urgent && !/^(?:these|this|that)$/.test(keyAt(rest, 0)));
  yield isRule
    ? fair.callout`If you're not ${omitted}, it's time to start.`
    : fair.callout`Haven't ${done} yet? ${urgent ? `Do it ${urgent}` : "Now's the time"}.`;
  const canBeOmitted = !hasInnerClause(rest) && !urgent && !BLURS_UNDER_NOT.test(keys(rest));
  yield* anyOf(
    fair.mistake`Not ${canBeOmitted && omitted} is a mistake.`,
    fair.contrarian`Think you don't need to ${action}? You do.`,
  );
  yield light.question`What's stopping you from ${doing}?`;
  yield light.challenge`Have you tried ${!urgent && doing}?`;
  yield spare.warning`Don't forget to ${action}.`;
}

function* banAngles({ words, verb }: Clause, { action, doing }: Advice): Offers {
  const never = keyAt(words, 0) === "never";
  if (lastKey(words) !== "this")
    yield light.curiosity_gap`Here's why you ${never ? "should never" : "shouldn't"} ${action}.`;
  if (hasAny(action, lists.NEEDS_NEGATION) || /\b(?:if|unless|again)\b/.test(keys(action))) return;
  const step = action.findIndex(({ key }, at) => key === "without" && isGerund(keyAt(action, at + 1)));
  if (step > 1) {
    const [deed, first] = [action.slice(0, step), action.slice(step + 2, lastKey(action) === "first" ? -1 : undefined)];
    const check = verbOf(keyAt(action, step + 1))?.base;
    yield strong.callout`About to ${deed}? ${check} ${first} first.`;
    yield strong.question`What should you always do before you ${deed}? ${check} ${first}.`;
    return yield strong.how_to`${check} ${!hasAny(first, lists.BACK_REFERENCES) && first} before you ${deed}. Every time.`;
  }
  const deed = readClause([word("you"), word("should"), ...action]);
  for (const { asks, answer, left } of deed ? findParts(deed) : []) {
    if (left.length === 0 || asks.startsWith("how")) continue;
    yield strong.question`${asks} should you ${never ? "never" : "not"} ${action.slice(0, 1)} ${left}? ${answer}.`;
  }
  if (!BEFALLS.has(verb?.base ?? "") || verb?.base === "go")
    yield angle("warning", never ? 3 : 2)`About to ${action}? Don't.`;
  yield fair.myth`Think it's fine to ${action}? It ${never ? "never is" : "isn't"}.`;
  // Nobody makes a habit of what they must never do, and "a mistake" is too mild for it.
  if (never) return yield fair.question`When is it okay to ${action}? Never.`;
  yield fair.callout`If you're still ${doing}, it's time to stop.`;
  yield fair.mistake`${doing}${hasInnerClause(doing) ? "? That's" : " is"} a mistake.`;
  yield fair.question`Why are you still ${doing}?`;
  yield spare.challenge`Could you go a week without ${doing}?`;
  yield spare.contrarian`You can stop ${doing}.`;
}

/** "Record yourself and listen back": several steps, which only a frame that takes them as they are can hold. */
export function* compoundAdviceAngles({ words, main, link, second, opener, fronted }: Statement): Offers {
  const isSeries = second
    ? link === "and" && second.tense === "command" && !second.negated
    : !isSimple(main) && hasWord(words, "and");
  const saysMore =
    hasAny(words, lists.NEGATIONS) ||
    hasInnerClause(words) ||
    words.some(({ key, mark }) => /^(?:or|but|so|watch|see)$/.test(key) || /[;:—]/.test(mark));
  const opensWithAdvice =
    main.tense === "command" && main.finiteAt === 0 && !main.negated && opener.length === 0 && !fronted;
  if (!opensWithAdvice || !isSeries || saysMore) return;
  yield fair.challenge`Your challenge, if you're up for it: ${words}.`;
  yield fair.question`What would happen if you were to ${words}?`;
  yield fair.contrarian`Think there's no need to ${words}? Try it.`;
}

/** Advice and the reason that the line gives for it, in either order. */
export function* reasonedAngles(command: Clause, reason: Words, reasonLeads: boolean, adviceLeads: boolean): Offers {
  const advice = readAdvice(command);
  const [why, what] = [reasonLeads && reason, adviceLeads && advice];
  if (what && !LEADS_TO_A_VERB.test(keys(what.action))) {
    const done = predicate(command, "participle");
    yield strong.question`Why ${what.against ? "shouldn't you" : ""} ${what.action}? ${reason}.`;
    yield what.against
      ? fair.callout`Still ${what.doing}? Don't. ${reason}.`
      : fair.callout`Have you ${done} yet? ${reason}.`;
    yield angle(
      "mistake",
      what.against ? 2 : 1,
    )`It's a mistake ${what.against ? "" : "not"} to ${what.action}. ${reason}.`;
    yield fair.contrarian`Think ${what.against ? "it's fine to" : "there's no need to"} ${what.action}? Think again. ${reason}.`;
  }
  yield fair.bold_claim`${why}. That's your reason to ${advice && !advice.against && advice.action}.`;
  yield fair.warning`${why}, so ${(!advice || advice.against) && command.words}.`;
}

/** "Use X to do Y": the goal goes first. */
function* purposeAngles(action: Words): Offers {
  const at = action.findIndex(({ key }, index) => index > 1 && key === "to" && isBaseVerb(keyAt(action, index + 1)));
  const [step, goal] = [action.slice(0, at), action.slice(at + 1)];
  const ownsTheTo =
    TAKES_AN_INFINITIVE.has(keyAt(step, 0)) ||
    /\b(?:how|what|when|where|time|way|enough|too|something|need|have|want)$/.test(keys(step));
  if (at < 0 || ownsTheTo || goal.length < 2 || hasAny(goal, lists.BACK_REFERENCES)) return;
  yield strong.how_to`How to ${goal}: ${step}.`;
  yield strong.callout`Need to ${goal}? ${step}.`;
}
