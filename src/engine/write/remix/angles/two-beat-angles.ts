import { isAdjective, isFunctionWord, isGerund, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { readClause } from "../../sentence/read-clause.ts";
import { readQuestion } from "../../sentence/read-question.ts";
import { readStatement, type Statement } from "../../sentence/read-statement.ts";
import { toYou } from "../../sentence/reference.ts";
import { isSimple, predicate } from "../../sentence/reshape.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, readWords, say, type Words } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";
import { causeAngles } from "./cause-angles.ts";
import { resultAngles } from "./result-angles.ts";
import { chosenAction } from "./story-angles.ts";

/** Two sentences that lean on each other: a problem and its fix, advice and its reason, a before and an after. */
export function* twoBeatAngles(first: Words, second: Words): Angles {
  const reply = readStatement(second);
  if (!reply || second.at(-1)?.mark.includes("?")) return;
  if (first.at(-1)?.mark.includes("?")) return yield* problemAngles(first, reply);
  const lead = readStatement(first, reply.main.tense === "past");
  if (!lead) return;
  const standsAlone =
    !hasAny(second, lists.BACK_REFERENCES) &&
    !reply.opener.length &&
    !/\b(?:there|that|this|instead|one)\b/.test(keys(second));

  if (lead.main.tense === "command" && reply.main.tense === "present" && !lead.second && !reply.opener.length) {
    const action = predicate(lead.main, "base");
    const gives = !/^(?:here|this|that|i)$/.test(keyAt(second, 0));
    if (action && gives && !/^(?:stop|quit)$/.test(keyAt(first, 0)))
      yield angle("question", 3, compose`Why ${lead.main.negated ? "shouldn't you" : ""} ${action}? ${second}.`);
    if (standsAlone && gives && keyAt(second, 0) !== "you")
      yield angle("bold_claim", 2, compose`${second}, so ${first}.`);
  }
  if (
    hasAny(first, lists.FIRST_PERSON) &&
    !hasAny([...first, ...second], lists.SECOND_PERSON) &&
    reply.main.tense !== "command" &&
    !/^(?:here|this|that)$/.test(keyAt(second, 0))
  ) {
    yield angle("relatable", 2, compose`POV: ${toYou(first)}. ${toYou(second)}.`);
  }
  // "We did X. Y happened." is a story of cause and effect as much as it would be with "and".
  const isStory =
    lead.main.tense === "past" &&
    reply.main.tense === "past" &&
    !lead.second &&
    !reply.second &&
    chosenAction(lead.main);
  if (isStory && (!reply.opener.length || keys(reply.opener) === "then")) {
    yield* resultAngles({ ...lead, link: reply.opener.length ? "then" : "and", second: reply.main });
  }
  const isThenAndNow =
    /\bago$|^(?:last|in) /.test(keys(lead.opener)) && /^(?:last|this|today|now|yesterday)\b/.test(keys(reply.opener));
  if (isThenAndNow && !hasAny(second, lists.BACK_REFERENCES) && !/\b(?:one|there)\b/.test(keys(second)))
    yield angle("before_after", 3, compose`${second}. ${first}.`);
  const turn = second.slice(1);
  if (
    keyAt(second, 0) === "then" &&
    lead.main.tense === "past" &&
    !lead.second &&
    !hasAny(turn, lists.BACK_REFERENCES) &&
    !hasAny(first, lists.NEGATIONS)
  ) {
    yield angle("before_after", 3, compose`Before ${turn}, ${first}.`);
  }
  const used = keys(first.slice(0, 3));
  if (
    /^(?:i|we) used to$/.test(used) &&
    /^(?:now|today)$/.test(keyAt(second, 0)) &&
    !hasAny(turn, lists.BACK_REFERENCES) &&
    isSimple(lead.main)
  ) {
    yield angle("before_after", 2, compose`${turn}, even though ${first}.`);
    yield angle("callout", 3, compose`Do you ${toYou(first.slice(3))}? ${first.slice(0, 1)} used to. ${second}.`);
  }
  const isParallel =
    lead.main.verb === reply.main.verb && lead.main.tense === reply.main.tense && lead.main.subject.length > 0;
  if (
    isParallel &&
    standsAlone &&
    !lead.second &&
    !reply.second &&
    keys(lead.main.subject) !== keys(reply.main.subject) &&
    !lead.opener.length
  ) {
    yield angle("comparison", 2, compose`${second} while ${first}.`);
  }
  const same = keys(lead.main.subject) === keys(reply.main.subject) && lead.main.verb === reply.main.verb;
  if (
    same &&
    lead.main.negated &&
    !reply.main.negated &&
    !lead.second &&
    !reply.second &&
    lead.main.tense !== "command"
  ) {
    const denied = lead.main.rest.filter(({ key }, at) => at > 0 || key !== "not");
    if (
      denied.length &&
      !hasAny(denied, lists.NEEDS_NEGATION) &&
      !/^(?:just|only)$/.test(keyAt(denied, 0)) &&
      !hasAny(reply.main.rest, lists.BACK_REFERENCES)
    )
      yield angle("bold_claim", 2, compose`${second}, not ${denied}.`);
  }
}

/** "Sour espresso? Grind finer." */
function* problemAngles(problem: Words, reply: Statement): Angles {
  const fix = reply.words;
  const advises = reply.main.tense === "command";
  if (!advises && !hasAny(reply.main.subject, lists.SECOND_PERSON) && !/^(?:it|that|here|there)$/.test(keyAt(fix, 0)))
    return;
  const condition = conditionOf(problem);
  if (condition) {
    yield angle("callout", 2, compose`If ${condition}, ${fix}.`);
    if (advises) yield angle("how_to", 3, compose`What do you do when ${condition}? ${fix}.`);
    if (
      advises &&
      !hasAny(fix, lists.BACK_REFERENCES) &&
      !reply.second &&
      !/^(?:start|watch|read|try|do) (?:here|this)/.test(keys(fix))
    )
      yield angle("bold_claim", 2, compose`${fix} if ${condition}.`);
    const effect =
      !advises && hasAny(reply.main.subject, lists.SECOND_PERSON) && !reply.second
        ? readClause(readWords(condition, "", true))
        : undefined;
    const blames = reply.main.auxiliary === "are" ? isGerund(keyAt(fix, 2)) : keyAt(fix, 0) === "your";
    if (effect && blames) yield* causeAngles({ ...reply, main: effect, link: "because", second: reply.main });
  }
  if (advises && isComplaint(problem)) {
    yield angle(
      "curiosity_gap",
      3,
      compose`The first thing to try for ${problem}: ${fix.slice(keyAt(fix, 0) === "try" ? 1 : 0)}.`,
    );
  }
}

/** A clipped question as the viewer's situation: "you can't sleep" from "Can't sleep?". */
function conditionOf(problem: Words): string | undefined {
  const [first, next] = [keyAt(problem, 0), keyAt(problem, 1)];
  const question = readQuestion(problem);
  if (
    question &&
    !question.asks.length &&
    hasAny(question.subject, lists.SECOND_PERSON) &&
    !lists.NEGATED_AUXILIARIES.has(question.auxiliary)
  )
    return say(question.told);
  if (/^(?:can't|don't)$/.test(first) && verbOf(next)?.base === next) return `you ${say(problem)}`;
  if (
    /^(?:want|need|hate|love|have|keep|think|feel)$/.test(first) &&
    !lists.SUBJECT_PRONOUNS.has(first === "think" ? "" : next)
  )
    return `you ${say(problem)}`;
  const state = first === "still" || first === "always" ? next : first;
  if (
    (isGerund(state) &&
      (problem.length > 2 || state !== first) &&
      isFunctionWord(keyAt(problem, state === first ? 1 : 2) || "a")) ||
    /^(?:still )?(?:out of|tired of|sick of|new to|stuck|bored|struggling|feeling|always (?:tired|late|hungry|cold)|afraid|scared|worried|nervous)\b/.test(
      keys(problem),
    ) ||
    (isGerund(state) && lists.PARTICLES.has(next))
  )
    return `you're ${say(problem)}`;
  if (!isComplaint(problem)) return undefined;
  const end = problem.findIndex(({ key }) => lists.PREPOSITIONS.has(key));
  const thing = problem.slice(1, end < 0 ? undefined : end);
  return `your ${say(thing)} ${isPlural(keyAt(thing, -1)) ? "are" : "is"} ${say([...problem.slice(0, 1), ...(end < 0 ? [] : problem.slice(end))])}`;
}

/** An adjective and a noun: "sour espresso", "tight hips after a run". */
function isComplaint(problem: Words): boolean {
  const first = keyAt(problem, 0);
  const end = problem.findIndex(({ key }) => isFunctionWord(key));
  const length = end < 0 ? problem.length : end;
  const isFault =
    isAdjective(first) &&
    !isGerund(first) &&
    !/^(?:new|first|big|small|good|best|free|little|long|short|last|next|bad|no|old|single|busy)$/.test(first);
  return isFault && length >= 2 && length <= 3 && (end < 0 || lists.PREPOSITIONS.has(keyAt(problem, end)));
}
