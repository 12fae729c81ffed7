import { isGerund, isNumber, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase } from "../../sentence/noun-phrase.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { isPersonSubject, pronounOf, withPronoun } from "../../sentence/reference.ts";
import { ask, deny, infinitive, isSimple, predicate, shortAnswer } from "../../sentence/reshape.ts";
import { STATES } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { compose, hasAny, isAny, keyAt, keys, lastKey, say, type Words, word } from "../../sentence/words.ts";
import { singularsOf } from "../../topic/inflect.ts";
import { angle, anyOf, type Offers } from "./angle.ts";

const CROWD = /^(?:(?:most|many|too many|so many|\S+% of) .+|the average .+|every(?:one|body)|people)$/;
const AS_THE_VIEWER = new Map(Object.entries({ they: "you", their: "your", themselves: "yourself" }));
const POINTS_ELSEWHERE = /^(?:here|there|it|this|that|these|those|he|she|they)$/;

/** A claim that is made outright, set against what the viewer does or expects. */
export function* claimAngles(clause: Clause): Offers {
  const { words, subject, tense } = clause;
  if (!isSimple(clause) || POINTS_ELSEWHERE.test(keys(subject)) || /^(?:i|we)$/.test(keys(subject))) return;
  if (clause.negated || hasAny(subject, lists.NEGATIONS)) return;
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
    hasAny(subject, lists.QUANTIFIERS, lists.INDEFINITES) ||
    isNumber(keyAt(subject, 0)) ||
    /^an? \w+ of /.test(keys(subject));
  if (auxiliary === "can" && isPlain)
    yield angle("myth", 3)`Think ${subject} can't ${words.slice(finiteAt + 1)}? ${answer}.`;
  else if (keys(subject) !== "you" && keyAt(subject, 0) !== "only")
    yield* anyOf(
      angle("contrarian", 2)`You might not expect ${subject} to ${infinitive(clause)}, but ${answer}.`,
      angle(
        "myth",
        2,
      )`${isGeneral && !/^(?:your|this|these)$/.test(keyAt(subject, 0)) && `"${compose`${words}`}."`} Myth or fact? Fact.`,
      angle("myth", 2)`Think ${isGeneral && isPlain && !isSome && clause.rest.length < 5 && deny(clause)}? ${answer}.`,
    );
  yield angle("myth", 0)`${ask(clause, clause.rest, "really")}? ${answer}.`;
  const isExplained = /\b(?:because|by \w+ing|reason|why|from|when|if|once|until|secret|key|trick)\b/.test(keys(words));
  const isCounted = clause.verb?.base === "have" || words.some(({ key }) => isNumber(key));
  const isEvent = clause.verb?.base !== "be" && !/^(?:could|would|may|might)$/.test(auxiliary);
  if (!isExplained && isGeneral && keys(subject) !== "you")
    yield angle(
      "curiosity_gap",
      isEvent && !isCounted ? 2 : 1,
    )`${auxiliary && isEvent ? "How" : "Why"} ${(isEvent || subject.length < 4) && ask(clause)}?`;
  else if (!isExplained && tense === "past" && isEvent) yield angle("curiosity_gap", 1)`How ${ask(clause)}?`;
  const comment = pronoun && !isSome && keys(subject) !== "you" && withPronoun(pronoun, words.slice(subject.length));
  yield* anyOf(
    angle(
      "warning",
      1,
    )`Take a closer look at ${isGeneral && keyAt(subject, 0) === "your" && subject}. ${comment || undefined}.`,
    angle("curiosity_gap", 1)`There's something you should know about ${subject}: ${comment || undefined}.`,
  );
}

/** What some people do is put to the viewer, and what most things do is asked of the viewer's own. */
function* groupAngles(clause: Clause): Offers {
  const { subject, rest, auxiliary, plural } = clause;
  const action = infinitive(clause);
  if (!action || hasAny(rest, lists.SECOND_PERSON, lists.NEGATIONS) || hasAny(clause.words, lists.HEDGES)) return;
  const isCrowd = CROWD.test(keys(subject));
  const isPeople = isPersonSubject(subject) || (isCrowd && subject.length === 1);
  if (!isPeople) {
    const isKind =
      /^(?:most|many|\S+% of) /.test(keys(subject)) && isNounPhrase(subject.slice(keyAt(subject, 1) === "of" ? 2 : 1));
    const kind =
      isKind &&
      plural &&
      !lists.DETERMINERS.has(keyAt(subject, 2)) &&
      subject.slice(keyAt(subject, 1) === "of" ? 2 : 1);
    // Few viewers have more than one startup.
    const isOne =
      auxiliary || !kind || kind.length > 2 || STATES.has(clause.verb?.base ?? "be")
        ? undefined
        : singularsOf(lastKey(kind))[0];
    const own =
      isOne &&
      kind &&
      !hasAny(rest, lists.BACK_REFERENCES) &&
      `Will your ${say(kind.slice(0, -1))} ${isOne} ${say(action)}`;
    return yield angle(
      "callout",
      2,
    )`${own || undefined}? ${kind && subject.slice(0, keyAt(subject, 1) === "of" ? 1 : -kind.length)} do.`;
  }
  const isGeneral =
    isCrowd ||
    (plural && isNounPhrase(subject) && !lists.DETERMINERS.has(keyAt(subject, 0)) && !isNumber(keyAt(subject, 0)));
  if (!isGeneral || (auxiliary && !lists.BE.has(auxiliary)) || /\b(?:them|they (?:\w+s|have|are))\b/.test(keys(rest)))
    return;
  const yours = action.map((each) =>
    AS_THE_VIEWER.has(each.key) ? word(AS_THE_VIEWER.get(each.key) ?? "", each.mark) : each,
  );
  const [asks, replies] = auxiliary ? ["are", auxiliary] : ["do", plural ? "do" : "does"];
  const own = yours.slice(auxiliary ? 1 : 0);
  yield angle("callout", isCrowd ? 3 : 2)`${asks} you ${own}? ${subject} ${replies}.`;
  yield angle(
    "reassurance",
    isCrowd ? 2 : 0,
  )`If you${auxiliary ? "'re" : ""} ${own}, you have company. So ${replies} ${subject}.`;
}

/** "Paying the minimum keeps ...": the subject is something that the viewer may do. */
function* habitAngles(clause: Clause): Offers {
  const { words, subject, verb } = clause;
  const act = isGerund(keyAt(subject, 0)) && !clause.plural ? verbOf(keyAt(subject, 0)) : undefined;
  const isAct =
    subject.length > 2 || isAny(keyAt(subject, 1), lists.DETERMINERS, lists.LATE_ADVERBS) || isPlural(lastKey(subject));
  if (!act || !isAct || STATES.has(act.base)) return;
  const [deed, effect] = [[word(act.base), ...subject.slice(1)], withPronoun("it", words.slice(subject.length))];
  yield angle("callout", 2)`Do you ${deed}? ${effect}.`;
  yield angle("warning", 2)`Before you ${deed}, know that ${effect}.`;
  if (!STATES.has(verb?.base ?? "be")) yield angle("question", 3)`What happens when you ${deed}? ${effect}.`;
}

/** "You're doing X wrong". */
function* wrongWayAngles(clause: Clause): Offers {
  const { words, subject, verbAt, rest } = clause;
  if (keys(subject) !== "you" || !isGerund(keyAt(words, verbAt)) || hasAny(words, lists.HEDGES)) return;
  const end = rest.findIndex(({ key }) => key === "wrong");
  if (end < 0 || !/^(?:|your (?:whole|entire) life|all along|this whole time)$/.test(keys(rest.slice(end + 1)))) {
    const doing: Words = words.slice(verbAt);
    yield angle("callout", 2)`Have you noticed that ${words}?`;
    yield angle("myth", 2)`Think you${clause.auxiliary === "are" ? "'re not" : " haven't been"} ${doing}? Think again.`;
    return yield angle("question", 2)`Why ${ask(clause)}?`;
  }
  const task = predicate(
    { ...clause, auxiliary: undefined, finiteAt: 1 },
    "base",
    rest.slice(0, keyAt(rest, end - 1) === "all" ? end - 1 : end),
  );
  yield angle("myth", 3)`Think you know how to ${task}? Think again.`;
  yield angle("how_to", 3)`There's a right way to ${task}, and it isn't your way.`;
  yield angle("mistake", 3)`Here's what you get wrong when you ${task}.`;
}
