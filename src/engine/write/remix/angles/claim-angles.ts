import { isGerund, isNumber, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase } from "../../sentence/noun-phrase.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { isPersonSubject, withPronoun } from "../../sentence/reference.ts";
import { ask, infinitive, isHedged, isSimple, isState, predicate } from "../../sentence/reshape.ts";
import { STATES } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import {
  hasAny,
  indexOfWord,
  isAny,
  isSpeaker,
  keyAt,
  keys,
  lastKey,
  say,
  type Words,
  word,
} from "../../sentence/words.ts";
import { isWord } from "../../topic/dictionary.ts";
import { singularsOf } from "../../topic/inflect.ts";
import { fair, type Offers, spare, strong } from "./angle.ts";

const CROWD =
  /^(?:(?:most|many|too many|so many|\S+% of) .+|the average .+|\S+ (?:in|out of) \S+ .+|every(?:one|body)|people)$/;
const AS_THE_VIEWER = new Map(Object.entries({ they: "you", their: "your", themselves: "yourself" }));
const ONCE_IN_A_LIFE = /^(?:retire|die|quit|graduate|marry|end|regret)$/;
const POINTS_ELSEWHERE = /^(?:here|there|it|this|that|these|those|he|she|they)$/;

/** A claim that is made outright, set against what the viewer does. */
export function* claimAngles(clause: Clause): Offers {
  const { words, subject, tense } = clause;
  if (!isSimple(clause) || POINTS_ELSEWHERE.test(keys(subject)) || isSpeaker(subject)) return;
  if (hasAny(subject, lists.NEGATIONS)) return;
  if (clause.negated) return yield* exceptionAngles(clause);

  if (tense !== "present" || hasAny(words, lists.FIRST_PERSON)) return;
  yield* groupAngles(clause);
  yield* habitAngles(clause);

  yield* wrongWayAngles(clause);
}

/** What some people do is put to the viewer, and what most things do is asked of the viewer's own. */
function* groupAngles(clause: Clause): Offers {
  const { subject, rest, auxiliary, plural } = clause;
  const action = infinitive(clause);
  if (!action || hasAny(rest, lists.SECOND_PERSON, lists.NEGATIONS) || isHedged(clause)) return;
  const isCrowd = CROWD.test(keys(subject));
  const isPeople =
    isPersonSubject(subject) ||
    (isCrowd && isNumber(keyAt(subject, 0)) && isPersonSubject(subject.slice(-1))) ||
    (isCrowd && subject.length === 1);
  if (!isPeople) {
    const isEvent =
      isCrowd &&
      plural &&
      !/^(?:happen|occur|start|begin|come)$/.test(clause.verb?.base ?? "") &&
      !auxiliary &&
      !isState(clause) &&
      !hasAny(rest, lists.BACK_REFERENCES);
    return yield fair.callout`Will your ${isEvent && oneOf(subject)} ${action}? ${subject} do.`;
  }
  const isGeneral =
    isCrowd ||
    (plural && isNounPhrase(subject) && !lists.DETERMINERS.has(keyAt(subject, 0)) && !isNumber(keyAt(subject, 0)));
  const yours = asViewers(action);
  if (!isGeneral || !yours || (auxiliary && !lists.BE.has(auxiliary))) return;
  const [asks, replies] = auxiliary ? ["are", auxiliary] : ["do", plural ? "do" : "does"];
  const own = yours.slice(auxiliary ? 1 : 0);
  if (ONCE_IN_A_LIFE.test(clause.verb?.base ?? ""))
    return yield strong.callout`Will you ${isCrowd && yours}? ${subject} ${replies}.`;
  yield (isCrowd ? strong : fair).callout`${asks} you ${own}? ${subject} ${replies}.`;
  yield (isCrowd && subject.length > 1 ? fair : spare)
    .reassurance`If you${auxiliary ? "'re" : ""} ${own}, so ${replies} ${subject}.`;
}

/** What most never do is asked of the viewer. */
function* exceptionAngles(clause: Clause): Offers {
  const { words, subject, finiteAt, verbAt, rest, verb, tense } = clause;
  const denial = keys(words.slice(subject.length, verbAt));
  const isMost = CROWD.test(keys(subject)) && subject.length > 1 && tense === "present";
  if (
    !isMost ||
    !verb ||
    !/^(?:never|don't|doesn't)$/.test(denial) ||
    hasAny(words, lists.FIRST_PERSON, lists.SECOND_PERSON, lists.NEEDS_NEGATION)
  )
    return;
  const reply = `${say(subject)} ${denial === "never" && finiteAt === verbAt ? `never ${clause.plural ? "do" : "does"}` : denial}`;
  const action = asViewers([word(verb.base), ...rest]);
  yield fair.myth`Think everyone ${isPersonSubject(subject.slice(-1)) && verb.present} ${rest}? ${reply}.`;
  if (isPersonSubject(subject) || isPersonSubject(subject.slice(-1))) yield strong.callout`Do you ${action}? ${reply}.`;
  else yield strong.callout`Will your ${oneOf(subject)} ${action}? ${reply}.`;
}

function asViewers(action: Words): Words | undefined {
  if (/\b(?:them|they (?:\w+s|have|are))\b/.test(keys(action))) return undefined;
  return action.map((each) =>
    AS_THE_VIEWER.has(each.key) ? word(AS_THE_VIEWER.get(each.key) ?? "", each.mark) : each,
  );
}

/** "Startup" from "most startups": few viewers have more than one. */
function oneOf(crowd: Words): string | undefined {
  const kind = crowd.slice(keyAt(crowd, 1) === "of" ? 2 : 1);
  const [one] =
    kind.length <= 2 && isNounPhrase(kind) && !hasAny(kind, lists.DETERMINERS)
      ? singularsOf(lastKey(kind)).filter(isWord)
      : [];
  return one && `${say(kind.slice(0, -1))} ${one}`;
}

/** "Paying the minimum keeps ...": the subject is something that the viewer may do. */
function* habitAngles(clause: Clause): Offers {
  const { words, subject, verb } = clause;
  const act = isGerund(keyAt(subject, 0)) && !clause.plural ? verbOf(keyAt(subject, 0)) : undefined;
  const isAct =
    subject.length > 2 || isAny(keyAt(subject, 1), lists.DETERMINERS, lists.LATE_ADVERBS) || isPlural(lastKey(subject));
  // In "hoping clients will call is no plan", the verb that was found belongs to the hope.
  if (!act || !isAct || isAny(act.base, STATES, lists.REPORTING_VERBS)) return;
  const [deed, effect] = [[word(act.base), ...subject.slice(1)], withPronoun("it", words.slice(subject.length))];
  yield fair.callout`Do you ${deed}? ${effect}.`;
  yield fair.warning`Before you ${deed}, know that ${effect}.`;
  if (!STATES.has(verb?.base ?? "be")) yield strong.question`What happens when you ${deed}? ${effect}.`;
}

/** "You're doing X wrong". */
function* wrongWayAngles(clause: Clause): Offers {
  const { words, subject, verbAt, rest } = clause;
  if (keys(subject) !== "you" || !isGerund(keyAt(words, verbAt)) || hasAny(words, lists.HEDGES)) return;
  const end = indexOfWord(rest, "wrong");
  if (end < 0 || !/^(?:|your (?:whole|entire) life|all along|this whole time)$/.test(keys(rest.slice(end + 1))))
    return yield fair.callout`Why ${ask(clause)}?`;
  const task = predicate(
    { ...clause, auxiliary: undefined, finiteAt: 1 },
    "base",
    rest.slice(0, keyAt(rest, end - 1) === "all" ? end - 1 : end),
  );
  yield strong.myth`Think you know how to ${task}? Think again.`;
  yield strong.how_to`There's a right way to ${task}, and it isn't your way.`;
  yield strong.mistake`Here's what you get wrong when you ${task}.`;
}
