import { wordList } from "../../../check/word-list.ts";
import { isAdjective, isFunctionWord, isGerund, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase } from "../../sentence/noun-phrase.ts";
import { readClause } from "../../sentence/read-clause.ts";
import { readQuestion } from "../../sentence/read-question.ts";
import { asAnyone, ask, predicate } from "../../sentence/reshape.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, keyAt, keys, lastKey, lengthOf, type Words, withMark, word } from "../../sentence/words.ts";
import { readAdvice } from "./advice-angles.ts";
import { angle, anyOf, fair, light, type Offers, spare, strong } from "./angle.ts";

/** Questions that leave out their "do you" or "are you". */
const AFTER_YOU = /^(?:want|need|hate|love|have(?! you)|keep|feel) /;
const AFTER_YOU_ARE =
  /^(?:still |always )?(?:out of|tired|sick of|new to|left-handed|self-employed|broke|behind|short on|overwhelmed|burn(?:ed|t) out|stressed|anxious|stuck|bored|struggling|feeling|afraid|scared|worried|nervous|late|hungry|not sure|ready)(?:$| )/;
/** "New job?" does not mean that the job is too new. */
const NO_FAULT = wordList("new first big small good best free little long short last next bad no old single busy");
/** These send the viewer on to the post and advise nothing themselves. */
export const ONLY_POINTS =
  /^(?:(?:start|watch|read|try|do|save) (?:here|this)|this (?:one )?is for you|here (?:is|are)|listen up|let's talk|keep (?:reading|watching))\b/;

/** The viewer's situation and what to do in it: "If your cookies are flat, chill the dough". */
export function* problemAngles(situation: Words, fix: Words): Offers {
  const clause = readClause(situation);
  const isViewers = hasAny(situation, lists.SECOND_PERSON) && !/^(?:an?|some\w*|any\w*)$/.test(keyAt(situation, 0));
  const check = clause && isViewers && !clause.negated && ask(clause);
  yield light.callout`If ${situation}, ${fix}.`;
  // "Don't be surprised" advises nothing.
  if (/^don't be /.test(keys(fix))) return yield fair.callout`${check}? Then ${fix}.`;
  if (ONLY_POINTS.test(keys(fix))) {
    yield fair.callout`${check}? ${fix}.`;
    yield fair.relatable`${isViewers && situation}. Sound familiar? ${fix}.`;
    yield fair.question`Who is this for? ${clause && asAnyone(clause)}.`;
    return yield fair.curiosity_gap`${fix}, especially if ${situation}.`;
  }
  const command = readClause(fix);
  const isPlain =
    command?.tense === "command" && !command.negated && keyAt(fix, 0) !== "try" && !isGerund(keyAt(fix, 1));
  const doing = isPlain && predicate(command, "gerund");
  const leads =
    !command?.negated && !hasAny(fix, lists.BACK_REFERENCES) && !/\b(?:that|ones?|instead|why)$/.test(keys(fix)) && fix;
  const wish = /^you (?:want|need|are trying) to /.exec(keys(situation))?.[0];
  if (wish) {
    const goal = situation.slice(wish.trim().split(" ").length);
    yield strong.how_to`How to ${goal}: ${fix}.`;
    yield fair.question`Where do you begin if you want to ${goal}? ${fix}.`;
    return yield strong.bold_claim`${leads && lastKey(fix) !== "first" && keyAt(fix, 0) !== "start" && doing} is the place to start if you want to ${goal}.`;
  }
  if (/^you (?:want|need) /.test(keys(situation)) && isNounPhrase(situation.slice(2))) {
    const prize = situation.slice(2);
    yield strong.how_to`How to get ${prize}: ${fix}.`;
    yield fair.question`What's the first step to ${prize}? ${fix}.`;
    return yield fair.curiosity_gap`The road to ${prize} starts with one change: ${fix}.`;
  }
  const link =
    clause?.tense === "present" &&
    clause.auxiliary !== "have" &&
    !hasAny(situation, lists.SUBORDINATORS) &&
    !/^an? | only | (?:now|today)$/.test(keys(situation))
      ? "when"
      : "if";
  const done =
    isPlain &&
    keyAt(fix, 0) !== "start" &&
    !situation.some(({ key }) => key === keyAt(fix, 0)) &&
    isViewers &&
    !hasAny(fix, lists.SUBORDINATORS, lists.WH_WORDS) &&
    !/\b(?:before|after|first|instead|more|less)\b/.test(keys(fix)) &&
    predicate(command, "participle");
  const habit =
    command && isViewers && !hasAny(fix, lists.BACK_REFERENCES, lists.NEEDS_NEGATION) ? readAdvice(command) : undefined;
  if (habit?.against) {
    yield fair.callout`Still ${habit.doing}? If ${situation}, ${keyAt(fix, 0) === "stop" ? "stop" : "don't"}.`;
    yield fair.question`Could ${keyAt(fix, 0) === "stop" && habit.doing} be why ${situation}?`;
  }
  const suspect =
    isPlain && isViewers && clause ? fix.slice(lengthOf(/^(?:check|look at) (?=your |the )/, fix) || fix.length) : [];
  if (isNounPhrase(suspect)) {
    yield fair.question`Could ${suspect} be why ${situation}?`;
    yield fair.challenge`When did you last ${fix}? If ${situation}, start there.`;
  } else yield fair.question`Ever tried ${leads && doing}? If ${situation}, now's the time.`;
  yield* anyOf(
    strong.bold_claim`${leads}. That's what to do ${link} ${situation}.`,
    strong.how_to`${leads && doing} is the move ${link} ${situation}.`,
  );
  yield* anyOf(
    fair.challenge`Say ${situation}. Have you tried ${doing}?`,
    fair.callout`If ${situation} and you haven't ${done}, start there.`,
    fair.relatable`Next time ${link === "when" && !/^you are \w+ing|^you (?:want|have|are new)|\b(?:every|keeps?|always)\b/.test(keys(situation)) && situation}, ${fix}.`,
  );
  yield light.question`What should you do ${link} ${situation}? ${fix}.`;
  yield light.callout`${check}? ${fix}.`;
  yield spare.how_to`What to do ${link} ${situation}: ${fix}.`;
  yield spare.mistake`It's a mistake not to ${isPlain && leads} ${link} ${situation}.`;
  yield angle("warning", /^your /.test(keys(situation)) ? 2 : 0)`If ${situation}, don't just live with it. ${fix}.`;
}

/** A question as the viewer's situation: "you can't sleep" from "Can't sleep?". */
export function situationOf(asked: Words): Words | undefined {
  const problem = withMark(asked, "");
  const question = readQuestion(problem);
  const isDirect =
    question?.asks.length === 0 &&
    hasAny(question.subject, lists.SECOND_PERSON) &&
    /^(?:do|does|is|are)$/.test(question.auxiliary) &&
    !/^(?:know|remember|really)$/.test(keyAt(question.rest, 0)) &&
    !problem.some(({ key }) => key === "or" || key === "enough");
  if (isDirect) return question.told;

  const said = keys(problem);
  const fails = /^(?:can't|don't) /.test(said) && verbOf(keyAt(problem, 1))?.base === keyAt(problem, 1);
  if (/^too \w+ (?:to|for) /.test(said)) return [word("you"), word("feel"), ...problem];
  if (fails || AFTER_YOU.test(said)) return [word("you"), ...problem];
  // "Waking up tired?" is something that one does, and "Running shoes?" is not.
  const at = /^(?:still|always|not|just) /.test(said) ? 1 : 0;
  const isState =
    (isAdjective(keyAt(problem, at)) || /ed$/.test(keyAt(problem, at))) &&
    (problem.length === at + 1 || isFunctionWord(keyAt(problem, at + 1))) &&
    !/^(?:worth|true|fair|right|wrong|sure|good|bad|interested|curious)$/.test(keyAt(problem, at));
  const isThing = at === 0 && problem.length === 2 && isPlural(lastKey(problem));
  if ((isGerund(keyAt(problem, at)) && !isThing) || AFTER_YOU_ARE.test(said) || isState)
    return [
      word("you"),
      { ...word("are"), short: "'re" },
      ...problem.slice(keyAt(problem, 0) === "still" && isGerund(keyAt(problem, 1)) ? 1 : 0),
    ];
  return readComplaint(problem);
}

/** "Your espresso is sour" from "sour espresso", and "your knees are aching" from "knees aching". */
function readComplaint(problem: Words): Words | undefined {
  const said = (thing: Words, state: Words): Words => [
    word("your"),
    ...thing,
    word(isPlural(lastKey(thing)) ? "are" : "is"),
    ...state,
  ];
  const fault = keyAt(problem, 0);
  const end = problem.findIndex(
    ({ key }, at) => isFunctionWord(key) || (at > 0 && (isGerund(key) || lists.LATE_ADVERBS.has(key))),
  );
  const phrase = problem.slice(0, end < 0 ? undefined : end);
  const next = keyAt(problem, end);
  if (phrase.length === 0 || phrase.length > 3) return undefined;
  if (!isAdjective(fault)) {
    const state = problem.slice(end);
    if (/^(?:won't|keeps?)$/.test(next)) return [word("your"), ...problem];
    const ache = problem
      .slice(1, 3)
      .some(({ key }) => /^(?:hurts?|aches?|cracks?|smells?|squeaks?|leaks?|lags?|dies)$/.test(key));
    if (ache) return [word("your"), ...problem];
    return isGerund(next) || /^(?:not|always|still|too)$/.test(next) ? said(phrase, state) : undefined;
  }
  const isFault =
    !NO_FAULT.has(fault) &&
    phrase.length > 1 &&
    (end < 0 || lists.PREPOSITIONS.has(next) || /^(?:again|every)$/.test(next));
  return isFault ? said(phrase.slice(1), problem.toSpliced(1, phrase.length - 1)) : undefined;
}
