import { isGerund } from "../../sentence/lexicon.ts";
import { isNounPhrase } from "../../sentence/noun-phrase.ts";
import { type Clause, readClause } from "../../sentence/read-clause.ts";
import { ask, predicate } from "../../sentence/reshape.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, hasWord, keyAt, keys, lengthOf, type Words } from "../../sentence/words.ts";
import { readAdvice } from "./advice-angles.ts";
import { anyOf, fair, light, type Offers, spare, strong } from "./angle.ts";

/** These send the viewer on to the post and advise nothing themselves. */
export const ONLY_POINTS =
  /^(?:(?:start|watch|read|try|do|save) (?:here|this)|this (?:one )?is for you|here (?:is|are)|listen up|let's talk|keep (?:reading|watching))\b/;
/** A wish, a state or a habit has no "next time". */
const NEVER_RECURS = /^you are \w+ing|^you (?:want|have|are new)|\b(?:every|keeps?|always)\b/;
const HAPPENS_ONCE = /^an? | only | (?:now|today)$/;
const LEANS_ON_THE_PROBLEM = /\b(?:that|ones?|instead|why)$/;
/** "If you haven't ..." cannot take a step that is ordered or compared. */
const RANKS_THE_STEP = /\b(?:before|after|first|instead|more|less)\b/;

/** The viewer's situation and what to do in it: "If your cookies are flat, chill the dough". */
export function* problemAngles(situation: Words, fix: Words): Offers {
  const clause = readClause(situation);
  const isViewers = isAboutViewer(situation);
  const check = clause && isViewers && !clause.negated && ask(clause);
  yield light.callout`If ${situation}, ${fix}.`;
  // "Don't be surprised" advises nothing.
  if (/^don't be /.test(keys(fix))) return yield fair.callout`${check}? Then ${fix}.`;
  if (ONLY_POINTS.test(keys(fix))) {
    yield fair.callout`${check}? ${fix}.`;
    yield fair.relatable`${isViewers && situation}. Sound familiar? ${fix}.`;
    return yield fair.curiosity_gap`${fix}, especially if ${situation}.`;
  }
  const wish = lengthOf(/^you (?:want|need|are trying) to /, situation);
  if (wish > 0) {
    const goal = situation.slice(wish);
    yield strong.how_to`How to ${goal}: ${fix}.`;
    return yield fair.question`Where do you begin if you want to ${goal}? ${fix}.`;
  }
  const prize = situation.slice(2);
  if (/^you (?:want|need) /.test(keys(situation)) && isNounPhrase(prize)) {
    yield strong.how_to`How to get ${prize}: ${fix}.`;
    yield fair.question`What's the first step to ${prize}? ${fix}.`;
    return yield fair.curiosity_gap`The road to ${prize} starts with one change: ${fix}.`;
  }
  const link = clause && recurs(clause) ? "when" : "if";
  if (isViewers) yield* badHabitAngles(situation, fix);
  yield* remedyAngles(situation, fix, link);
  yield light.question`What should you do ${link} ${situation}? ${fix}.`;
  yield light.callout`${check}? ${fix}.`;
  yield spare.how_to`What to do ${link} ${situation}: ${fix}.`;
  yield spare.warning`If ${situation}, don't just live with it. ${fix}.`;
}

/** "Your bread is dense" is a thing for the viewer to check, where "a recruiter asks you" is a case to suppose. */
export function isAboutViewer(situation: Words): boolean {
  return hasAny(situation, lists.SECOND_PERSON) && !/^(?:an?|some\w*|any\w*)$/.test(keyAt(situation, 0));
}

function recurs({ words, tense, auxiliary }: Clause): boolean {
  return (
    tense === "present" &&
    auxiliary !== "have" &&
    !hasAny(words, lists.SUBORDINATORS) &&
    !HAPPENS_ONCE.test(keys(words))
  );
}

/** The fix is to stop something, which is then the suspect. */
function* badHabitAngles(situation: Words, fix: Words): Offers {
  const command = readClause(fix);
  const habit = command && !hasAny(fix, lists.BACK_REFERENCES, lists.NEEDS_NEGATION) ? readAdvice(command) : undefined;
  if (!habit?.against) return;
  const stops = keyAt(fix, 0) === "stop";
  yield fair.callout`Still ${habit.doing}? If ${situation}, ${stops ? "stop" : "don't"}.`;
  yield fair.question`Could ${stops && habit.doing} be why ${situation}?`;
}

/** The fix goes first, or is asked about. */
function* remedyAngles(situation: Words, fix: Words, link: "when" | "if"): Offers {
  const [command, verb, isViewers] = [readClause(fix), keyAt(fix, 0), isAboutViewer(situation)];
  const isPlain = command?.tense === "command" && !command.negated && verb !== "try" && !isGerund(keyAt(fix, 1));
  const doing = isPlain && predicate(command, "gerund");
  const leads =
    !command?.negated && !hasAny(fix, lists.BACK_REFERENCES) && !LEANS_ON_THE_PROBLEM.test(keys(fix)) && fix;
  const isOneStep =
    verb !== "start" &&
    !hasWord(situation, verb) &&
    !hasAny(fix, lists.SUBORDINATORS, lists.WH_WORDS) &&
    !RANKS_THE_STEP.test(keys(fix));
  const done = isPlain && isViewers && isOneStep && predicate(command, "participle");

  const inspects = isPlain && isViewers ? lengthOf(/^(?:check|look at) (?=your |the )/, fix) : 0;
  if (inspects > 0 && readClause(situation) && isNounPhrase(fix.slice(inspects))) {
    yield fair.question`Could ${fix.slice(inspects)} be why ${situation}?`;
    yield fair.challenge`When did you last ${fix}? If ${situation}, start there.`;
  } else yield fair.question`Ever tried ${leads && doing}? If ${situation}, now's the time.`;
  yield strong.bold_claim`${!hasWord(fix, "this") && leads}. That's what to do ${link} ${situation}.`;
  yield* anyOf(
    fair.challenge`Say ${situation}. Have you tried ${!hasWord(fix, "this") && doing}?`,
    fair.callout`If ${situation} and you haven't ${done}, start there.`,
    fair.relatable`Next time ${link === "when" && !NEVER_RECURS.test(keys(situation)) && situation}, ${fix}.`,
  );
  yield spare.mistake`It's a mistake not to ${isPlain && leads} ${link} ${situation}.`;
}
