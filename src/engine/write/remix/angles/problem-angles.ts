import { wordList } from "../../../check/word-list.ts";
import { isAdjective, isFunctionWord, isGerund, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { readClause } from "../../sentence/read-clause.ts";
import { readQuestion } from "../../sentence/read-question.ts";
import type { Statement } from "../../sentence/read-statement.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, lastKey, type Words, withMark, word } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";
import { causeAngles } from "./cause-angles.ts";

/** Questions that leave out their "do you" or "are you". */
const AFTER_YOU = /^(?:want|need|hate|love|have(?! you)|keep|think|feel) /;
const AFTER_YOU_ARE =
  /^(?:still |always )?(?:out of|tired|sick of|new to|stuck|bored|struggling|feeling|afraid|scared|worried|nervous|late|hungry)(?:$| (?:of|to|on|at|in|with|about|after|by|for|all|every)\b)|^(?:still )?(?:out of|feeling) /;
/** "New job?" does not mean that the job is too new. */
const NO_FAULT = wordList("new first big small good best free little long short last next bad no old single busy");

/** "Sour espresso? Grind finer." */
export function* problemAngles(problem: Words, reply: Statement): Angles {
  const { words: fix, main, second } = reply;
  const advises = main.tense === "command";
  const isAboutViewer = hasAny(main.subject, lists.SECOND_PERSON);
  const condition =
    advises || isAboutViewer || /^(?:it|that|here|there)$/.test(keyAt(fix, 0)) ? conditionOf(problem) : undefined;
  if (!condition) return;
  yield angle("callout", 2, compose`If ${condition}, ${fix}.`);

  if (advises) {
    const onlyPoints = /^(?:start|watch|read|try|do) (?:here|this)/.test(keys(fix));
    yield angle("how_to", onlyPoints ? 1 : 3, compose`What do you do when ${condition}? ${fix}.`);
    if (!onlyPoints && !second && !hasAny(fix, lists.BACK_REFERENCES))
      yield angle("bold_claim", 2, compose`${fix} if ${condition}.`);
    if (readComplaint(problem))
      yield angle(
        "curiosity_gap",
        3,
        compose`One thing to try if ${condition}: ${fix.slice(keyAt(fix, 0) === "try" ? 1 : 0)}.`,
      );
  }
  const blames = isAboutViewer && (main.auxiliary === "are" ? isGerund(keyAt(fix, 2)) : keyAt(fix, 0) === "your");
  const effect = blames && !second && readClause(condition);
  if (effect) yield* causeAngles({ ...reply, main: effect, link: "because", second: main });
}

/** A clipped question as the viewer's situation: "you can't sleep" from "Can't sleep?". */
function conditionOf(asked: Words): Words | undefined {
  const problem = withMark(asked, "");
  const question = readQuestion(problem);
  const isDirect =
    question?.asks.length === 0 &&
    hasAny(question.subject, lists.SECOND_PERSON) &&
    !lists.NEGATED_AUXILIARIES.has(question.auxiliary);
  if (isDirect) return question.told;

  const said = keys(problem);
  const fails = /^(?:can't|don't) /.test(said) && verbOf(keyAt(problem, 1))?.base === keyAt(problem, 1);
  if (fails || AFTER_YOU.test(said)) return [word("you"), ...problem];
  // "Waking up tired?" is something that one does, and "Running shoes?" is not.
  const at = /^(?:still|always) /.test(said) ? 1 : 0;
  const next = keyAt(problem, at + 1);
  const isDoing = isGerund(keyAt(problem, at)) && (at > 0 || isFunctionWord(next) || lists.PARTICLES.has(next));
  if (isDoing || AFTER_YOU_ARE.test(said)) return [word("you"), { ...word("are"), short: "'re" }, ...problem];

  const complaint = readComplaint(problem);
  if (!complaint) return undefined;
  return [
    word("your"),
    ...complaint,
    word(isPlural(lastKey(complaint)) ? "are" : "is"),
    ...problem.toSpliced(1, complaint.length),
  ];
}

/** The thing at fault in "sour espresso" or "tight hips after a run". */
function readComplaint(problem: Words): Words | undefined {
  const fault = keyAt(problem, 0);
  const end = problem.findIndex(({ key }) => isFunctionWord(key));
  const thing = problem.slice(1, end < 0 ? undefined : end);
  const isFault = isAdjective(fault) && !isGerund(fault) && !NO_FAULT.has(fault);
  return isFault && thing.length > 0 && thing.length < 3 && (end < 0 || lists.PREPOSITIONS.has(keyAt(problem, end)))
    ? thing
    : undefined;
}
