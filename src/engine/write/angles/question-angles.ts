import { type Noun, type Slots, textOf } from "../patterns/fill-pattern.ts";
import { OWN_PROBLEM, PROBLEM_TYPES } from "../patterns/problems.ts";
import { QUESTION_FRAMES } from "../patterns/question-frames.ts";
import { ANY_QUESTION, YES_OR_NO } from "../patterns/questions.ts";
import { ANY_SUBJECT } from "../patterns/subjects.ts";
import { captionOf } from "../topic/caption-of.ts";
import { embedQuestion } from "../topic/embed-question.ts";
import { toSecondPerson } from "../topic/inflect.ts";
import { readActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { AUXILIARY, splitClause } from "../topic/split-clause.ts";
import { activityAngles, activitySlots } from "./activity-angles.ts";
import { type Angle, demote, MERIT, withSlots } from "./angle.ts";
import { claimAngles } from "./claim-angles.ts";
import { INVERTED } from "./shape-cues.ts";
import { subjectAngles } from "./subject-angles.ts";
import { fieldAngles } from "./thing-angles.ts";

const QUESTION_WORD = /^(?:why|how|what|when|where|who|which)(?:'s)?$/;
const OPENS_A_SETTING = / (?:in|after|before|during|when|while|without|if|as) (?=.{8})/;
/** "When you should start" is shorter as "when to start". */
const ASKS_FOR_ADVICE = /^(what|when|where|how \w+) you (?:should (?!be |have |not )|(?=start|begin))/;
const UNINVERTED = /^(?:why|how|what|when|where|who|which) (?:you|to|the|your|an?) /;
/** The question word is the subject, so nothing is inverted: "what causes rust", "who should be the first hire". */
const ASKS_FOR_SUBJECT = /^(?:what|who) (?:(?:\w+s|\w+ed) (?!are|is|do)|(?:should|will|can) (?:be|get|pay|go) )/;
/** Lines about the question's subject leave the question itself unasked, so they only fill out a long list. */
const OFF_THE_QUESTION = 34;

/** The "we" of "why do we yawn" is everyone, and no asker with a problem. */
function toViewer(question: string): string {
  if (!/^why (?:\S+ )?we /.test(question)) return toSecondPerson(question);
  return question
    .replace("we ", "people ")
    .replace(/\bwe\b/g, "they")
    .replace(/\bour\b/g, "their");
}

export function isQuestion(topic: string): boolean {
  const [first = "", second = ""] = topic.split(" ");
  const inverted =
    AUXILIARY.test(first) && !/^(?:don't|do)$/.test(first) && !/^(?:opener|have|haves|and|of|vs)$/.test(second);
  return QUESTION_WORD.test(first) || inverted || (/^do (?!not|it|this)/.test(topic) && topic.split(" ").length > 2);
}

/** `q` speaks to the viewer, `asked` is as typed, and `embedded` fits after "Here's" or "Not sure". */
export function questionSlots(topic: string): Slots {
  const asked = topic.replace(/\?$/, "");
  const q = toViewer(asked);
  if (q.startsWith("what if ")) return { asked, q, embedded: `what happens ${q.slice("what ".length)}` };
  if (INVERTED.test(q) && !UNINVERTED.test(q) && !/^who \w+ (?:be|get|pay|go) /.test(q)) {
    const parts = embedQuestion(q);
    return { asked, q, ...parts, embedded: parts?.embedded?.replace(ASKS_FOR_ADVICE, "$1 to ") };
  }
  const statement = q.startsWith("why ") && !q.startsWith("why to ") ? q.slice(4) : undefined;
  return { embedded: q, statement, ...(ASKS_FOR_SUBJECT.test(q) && { asked, q }) };
}

/** True to any question. "The advice on what to wear ..." comes last, to fill out a long list. */
export function anyQuestionAngles(slots: Slots, merit: number): Angle[] {
  const topic: Noun | undefined = slots.embedded
    ? { text: textOf(slots.embedded), plural: false, long: "clause" }
    : undefined;
  return [
    { patterns: ANY_QUESTION, slots, merit },
    { patterns: ANY_SUBJECT, slots: { topic }, merit: -MERIT.shape },
  ];
}

/** "Why good salespeople make bad managers" is a claim with "why" before it. */
function statementAngles(statement: string): Angle[] {
  const clause = splitClause(statement);
  return clause ? claimAngles(statement, clause) : [];
}

/** "So" belongs to the complaint, and not to "if your dog eats too fast" or "if your bread is dense". */
const asSupposed = (problem: string): string =>
  problem.replace(/ so (?=(?:fast|much|often|early|quickly|long)$)/, " too ").replace(/ so (?=\w+$)/, " ");

/** For "your bread is dense": lines for that sort of sufferer, for its field, and for any problem. */
export function ownProblemAngles(known: Slots & { problem: string }): Angle[] {
  const { problem } = known;
  const type = PROBLEM_TYPES.find(({ match }) => match.test(problem));
  const brief = problem.replace(/^your |^you're /, "").replace(/ (?:is|are)(?= )/, "");
  const sufferer = /^your .+/.exec(splitClause(problem)?.subject ?? "")?.[0];
  const slots = {
    ...known,
    ...type?.match.exec(problem)?.groups,
    problem: asSupposed(problem),
    brief: asSupposed(brief),
    label: sufferer,
  };
  return [
    ...(type ? [{ patterns: type.patterns, slots, merit: MERIT.exact }] : []),
    ...fieldAngles(sufferer ?? problem, slots, type ? MERIT.close : MERIT.exact),
    { patterns: OWN_PROBLEM, slots, merit: MERIT.close },
  ];
}

export function questionAngles(topic: string): Angle[] {
  const own = questionSlots(topic);
  const question = toViewer(topic.replace(/\?$/, ""));
  const frame = QUESTION_FRAMES.find(({ match }) => match.test(question));
  const { thing, action, ...groups } = frame?.match.exec(question)?.groups ?? {};
  const slots: Slots = {
    ...groups,
    ...(thing && readNoun(thing).slots),
    ...(action && activitySlots(readActivity(action))),
    ...own,
  };
  const problem =
    frame?.topic === "problem" ? textOf(own.statement).replace(/(?<= do| does) not /, "n't ") || undefined : undefined;
  const decide = frame?.topic === "decision" ? slots.do : undefined;
  const isYesOrNo = !frame && /^(?:is|are|do|does|can) (?!your? |it )/.test(question);
  const inner = action ? activityAngles(action, true) : thing ? subjectAngles(thing) : [];
  const angles = [
    ...(problem ? ownProblemAngles({ ...slots, problem }) : []),
    ...(frame && !problem ? [{ patterns: frame.patterns, slots, merit: MERIT.tailored }] : []),
    ...fieldAngles(question, { decide, label: slots.label }, MERIT.exact),
    ...(frame?.topic === "claim" && !own.q ? statementAngles(textOf(own.statement)) : []),
    ...(isYesOrNo ? [{ patterns: YES_OR_NO, slots, merit: MERIT.close }] : []),
    ...anyQuestionAngles(slots, problem ? MERIT.general : MERIT.shape),
    ...demote(inner, OFF_THE_QUESTION),
  ];
  const asTitle = textOf(own.embedded).replace(/^what to do (?=when|if)|^whether .*/, "");
  return withSlots(angles, {
    caption: captionOf(own.q && `${own.q}?`, asTitle) ?? captionOf(asTitle.split(OPENS_A_SETTING, 1)[0]),
  });
}
