import { isGerund, isNumber, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase, nounPhraseEnd } from "../../sentence/noun-phrase.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { readClause } from "../../sentence/read-clause.ts";
import { isPersonSubject, pronounOf, withPronoun } from "../../sentence/reference.ts";
import { ask, deny, infinitive, isSimple, predicate, shortAnswer } from "../../sentence/reshape.ts";
import { STATES } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, isAny, keyAt, keys, lastKey, say, type Words, word } from "../../sentence/words.ts";
import { singularsOf } from "../../topic/inflect.ts";
import { angle, anyOf, fair, light, type Offers, spare, strong } from "./angle.ts";

const CROWD = /^(?:(?:most|many|too many|so many|\S+% of) .+|the average .+|every(?:one|body)|people)$/;
const AS_THE_VIEWER = new Map(Object.entries({ they: "you", their: "your", themselves: "yourself" }));
const ONCE_IN_A_LIFE = /^(?:retire|die|quit|graduate|marry|end|regret)$/;
const POINTS_ELSEWHERE = /^(?:here|there|it|this|that|these|those|he|she|they)$/;

/** A claim that is made outright, set against what the viewer does or expects. */
export function* claimAngles(clause: Clause): Offers {
  const { words, subject, tense } = clause;
  if (!isSimple(clause) || POINTS_ELSEWHERE.test(keys(subject)) || /^(?:i|we)$/.test(keys(subject))) return;
  if (hasAny(subject, lists.NEGATIONS)) return;
  if (clause.negated) return yield* exceptionAngles(clause);
  yield* surpriseAngles(clause);
  if (tense !== "present" || hasAny(words, lists.FIRST_PERSON)) return;
  yield* groupAngles(clause);
  yield* habitAngles(clause);

  yield* wrongWayAngles(clause);
}

function* surpriseAngles(clause: Clause): Offers {
  const { words, subject, finiteAt, auxiliary = "", tense } = clause;
  if (hasAny(words, lists.HEDGES, lists.NEGATIONS)) return;
  const [answer, pronoun] = [shortAnswer(clause), pronounOf(clause)];
  const isPlain = !/\b(?:only|also|still|even|just|already|actually|really|too|some\w*|until)\b/.test(keys(words));
  const isGeneral = tense === "present" && !hasAny(words, lists.FIRST_PERSON);
  const isSome =
    keyAt(subject, 0) === "only" ||
    hasAny(subject, lists.QUANTIFIERS, lists.INDEFINITES) ||
    isNumber(keyAt(subject, 0)) ||
    /^an? \w+ of /.test(keys(subject));
  if (auxiliary === "can" && isPlain)
    yield strong.myth`Think ${subject} can't ${words.slice(finiteAt + 1)}? ${answer}.`;
  else if (keys(subject) !== "you" && keyAt(subject, 0) !== "only")
    yield* anyOf(
      fair.contrarian`You might not expect ${subject} to ${subject.length < 7 && !/^(?:to|once)$/.test(keyAt(words, finiteAt + 1)) && infinitive(clause)}, but ${answer}.`,
      fair.myth`Think ${isGeneral && isPlain && !isSome && clause.rest.length < 7 && deny(clause)}? ${answer}.`,
    );
  yield spare.myth`${ask(clause, clause.rest, "really")}? ${answer}.`;
  const isExplained = /\b(?:because|by \w+ing|reason|why|from|when|if|once|until|secret|key|trick)\b/.test(keys(words));
  const isCounted = clause.verb?.base === "have" || words.some(({ key }) => isNumber(key));
  const isEvent = clause.verb?.base !== "be" && !/^(?:could|would|may|might)$/.test(auxiliary);
  if (!isExplained && isGeneral && keys(subject) !== "you")
    yield angle(
      "curiosity_gap",
      isEvent && !isCounted ? 2 : 1,
    )`${auxiliary && isEvent && (!lists.BE.has(auxiliary) || isGerund(keyAt(words, clause.verbAt))) ? "How" : "Why"} ${(isEvent || (subject.length < 4 && nounPhraseEnd(clause.rest) < 0)) && ask(clause)}?`;
  else if (!isExplained && tense === "past" && isEvent) yield light.curiosity_gap`How ${ask(clause)}?`;
  const comment = pronoun && !isSome && keys(subject) !== "you" && withPronoun(pronoun, words.slice(subject.length));
  yield* anyOf(
    light.warning`Take a closer look at ${isGeneral && keyAt(subject, 0) === "your" && subject}. ${comment || undefined}.`,
    light.curiosity_gap`There's something you should know about ${subject}: ${comment || undefined}.`,
  );
}

/** A hedged claim is half a question already, and its hedge is the answer. */
export function* hedgeAngles(clause: Clause): Offers {
  const { words, subject, finiteAt, auxiliary = "", negated, tense } = clause;
  if (negated || !isSimple(clause) || hasAny(words, lists.NEGATIONS, lists.FIRST_PERSON)) return;
  const pronoun = pronounOf(clause);
  if (/^(?:might|may|could)$/.test(auxiliary) && finiteAt === subject.length && keyAt(words, finiteAt + 1) !== "have") {
    const said = words.slice(finiteAt + 1);
    yield fair.question`Could ${subject} ${said}? ${pronoun} ${auxiliary}.`;
    yield fair.myth`Think there's no way ${subject} could ${said}? ${pronoun} ${auxiliary}.`;
    return yield light.warning`Don't rule out that ${words}.`;
  }
  const at = words.findIndex(
    ({ key }, index) =>
      index >= subject.length && index <= finiteAt + 1 && /^(?:probably|usually|often|sometimes)$/.test(key),
  );
  const plain = at > 0 && tense === "present" ? readClause(words.toSpliced(at, 1)) : undefined;
  if (!plain) return;
  const [hedge, helper] = [keyAt(words, at), shortAnswer(plain)?.split(" ")[1]];
  const denied = deny(plain)?.filter(({ key }) => key !== "already" && key !== "still");
  yield fair.question`${ask(plain)}? ${hedge}.`;
  yield fair.myth`Think ${denied}? ${pronoun} ${hedge} ${helper}.`;
  yield fair.warning`Don't be surprised if ${plain.words}. ${pronoun} ${hedge} ${helper}.`;
}

/** What some people do is put to the viewer, and what most things do is asked of the viewer's own. */
function* groupAngles(clause: Clause): Offers {
  const { subject, rest, auxiliary, plural } = clause;
  const action = infinitive(clause);
  if (!action || hasAny(rest, lists.SECOND_PERSON, lists.NEGATIONS) || hasAny(clause.words, lists.HEDGES)) return;
  const isCrowd = CROWD.test(keys(subject));
  const isPeople = isPersonSubject(subject) || (isCrowd && subject.length === 1);
  if (!isPeople) {
    const isEvent =
      isCrowd && plural && !auxiliary && !STATES.has(clause.verb?.base ?? "be") && !hasAny(rest, lists.BACK_REFERENCES);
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
    return yield strong.callout`Will you ${yours}? ${subject} ${replies}.`;
  yield angle("callout", isCrowd ? 3 : 2)`${asks} you ${own}? ${subject} ${replies}.`;
  yield angle(
    "reassurance",
    isCrowd ? 2 : 0,
  )`If you${auxiliary ? "'re" : ""} ${own}, you have company. So ${replies} ${subject}.`;
}

/** What most never do is asked of the viewer. */
function* exceptionAngles(clause: Clause): Offers {
  const { words, subject, finiteAt, verbAt, rest, verb, tense } = clause;
  const denial = keys(words.slice(subject.length, verbAt));
  const isMost = CROWD.test(keys(subject)) && clause.plural && subject.length > 1 && tense === "present";
  if (
    !isMost ||
    !verb ||
    !/^(?:never|don't)$/.test(denial) ||
    hasAny(words, lists.FIRST_PERSON, lists.SECOND_PERSON, lists.NEEDS_NEGATION)
  )
    return;
  const reply = `${say(subject)} ${denial === "never" && finiteAt === verbAt ? "never do" : "don't"}`;
  const action = asViewers([word(verb.base), ...rest]);
  if (isPersonSubject(subject)) yield strong.callout`Do you ${action}? ${reply}.`;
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
    kind.length <= 2 && isNounPhrase(kind) && !hasAny(kind, lists.DETERMINERS) ? singularsOf(lastKey(kind)) : [];
  return one && `${say(kind.slice(0, -1))} ${one}`;
}

/** "Paying the minimum keeps ...": the subject is something that the viewer may do. */
function* habitAngles(clause: Clause): Offers {
  const { words, subject, verb } = clause;
  const act = isGerund(keyAt(subject, 0)) && !clause.plural ? verbOf(keyAt(subject, 0)) : undefined;
  const isAct =
    subject.length > 2 || isAny(keyAt(subject, 1), lists.DETERMINERS, lists.LATE_ADVERBS) || isPlural(lastKey(subject));
  if (!act || !isAct || STATES.has(act.base)) return;
  const [deed, effect] = [[word(act.base), ...subject.slice(1)], withPronoun("it", words.slice(subject.length))];
  yield fair.callout`Do you ${deed}? ${effect}.`;
  yield fair.warning`Before you ${deed}, know that ${effect}.`;
  if (!STATES.has(verb?.base ?? "be")) yield strong.question`What happens when you ${deed}? ${effect}.`;
}

/** "You're doing X wrong". */
function* wrongWayAngles(clause: Clause): Offers {
  const { words, subject, verbAt, rest } = clause;
  if (keys(subject) !== "you" || !isGerund(keyAt(words, verbAt)) || hasAny(words, lists.HEDGES)) return;
  const end = rest.findIndex(({ key }) => key === "wrong");
  if (end < 0 || !/^(?:|your (?:whole|entire) life|all along|this whole time)$/.test(keys(rest.slice(end + 1)))) {
    const doing: Words = words.slice(verbAt);
    yield fair.callout`Have you noticed that ${words}?`;
    yield fair.myth`Think you${clause.auxiliary === "are" ? "'re not" : " haven't been"} ${doing}? Think again.`;
    return yield fair.question`Why ${ask(clause)}?`;
  }
  const task = predicate(
    { ...clause, auxiliary: undefined, finiteAt: 1 },
    "base",
    rest.slice(0, keyAt(rest, end - 1) === "all" ? end - 1 : end),
  );
  yield strong.myth`Think you know how to ${task}? Think again.`;
  yield strong.how_to`There's a right way to ${task}, and it isn't your way.`;
  yield strong.mistake`Here's what you get wrong when you ${task}.`;
}
