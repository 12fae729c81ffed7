import { findAmount } from "../../sentence/find-amount.ts";
import { isGerund, isNumber, isPast } from "../../sentence/lexicon.ts";
import { isNounPhrase, splitDate } from "../../sentence/noun-phrase.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { toYou } from "../../sentence/reference.ts";
import { isReport, isSimple, predicate } from "../../sentence/reshape.ts";
import { BEFALLS, DECISIONS, MISHAPS, STATES } from "../../sentence/verb-kinds.ts";
import { BACK_REFERENCES, NEEDS_NEGATION, SECOND_PERSON } from "../../sentence/word-lists.ts";
import { hasAny, keyAt, keys, say, type Words } from "../../sentence/words.ts";
import { chosenAction, isOwn, meOrUs, ownDeed } from "../own-deed.ts";
import { angle, anyOf, fair, light, type Offers, strong } from "./angle.ts";
import { featAngles, isFeat } from "./feat-angles.ts";

/** For "I lost X by doing Y", the verb of "doing Y cost me X". */
const WITH_CAUSE_AS_SUBJECT = new Map(
  "lose:cost waste:cost spend:cost save:saved earn:earned make:made win:won get:got land:landed"
    .split(" ")
    .map((pair) => pair.split(":") as [string, string]),
);
const SPENT_WITH = new Map(Object.entries({ lose: "to", spend: "on", waste: "on" }));
/** These belong to the creator's telling, and to no frame about the viewer. */
const EMPHASIS = /^(?:just|finally|actually|literally|recently)$/;

/** One thing that the creator did or does, handed to the viewer. It stays the creator's own. */
export function* storyAngles(told: Clause): Offers {
  const { words, subject, verb, tense, finiteAt, verbAt } = told;
  if (!isOwn(told) || !isSimple(told) || isReport(told) || keyAt(words, 1) === "used") return;
  if (DECISIONS.has(verb?.base ?? "") || told.negated) yield light.curiosity_gap`Here's why ${words}.`;
  if (told.negated) return yield* abstainingAngles(told);
  const [rest, date] = splitDate(told.rest);
  if (told.auxiliary && isGerund(keyAt(words, verbAt))) yield* ongoingAngles({ ...told, rest }, date);
  if (tense === "present") {
    yield strong.challenge`Could you ${chosenAction(told)}? ${subject} do.`;
    yield fair.curiosity_gap`What's it like to ${ownDeed(told, "base")}? ${subject} can tell you.`;
    return yield light.story`Confession: ${!told.auxiliary && words}.`;
  }
  if (date.at(-1)?.key === "ago")
    yield strong.statistic`It's been ${date.slice(0, -1)} since ${words.slice(0, verbAt + 1)} ${rest}.`;
  const plain = finiteAt === 2 &&
    EMPHASIS.test(keyAt(words, 1)) && { words: words.toSpliced(1, 1), finiteAt: 1, verbAt: verbAt - 1 };
  const clause: Clause = { ...told, ...plain, rest, tense: "past" };
  yield* causeFirstAngles(clause, date);
  yield* isFeat(clause) ? featAngles(clause, date) : deedAngles(clause, date);
}

/** A lost deal is a mistake to confess, and a lost voice is not. */
function isMishap(clause: Clause): boolean {
  const base = clause.verb?.base ?? "";
  if (base === "spend") return clause.rest.some(({ key }) => /^(?:nobody|nothing|wrong)$/.test(key));
  return (
    MISHAPS.has(base) &&
    !isFeat(clause) &&
    (base !== "lose" || clause.rest.some(({ key }) => isNumber(key) || key === "by"))
  );
}

function* deedAngles(clause: Clause, date: Words): Offers {
  const { words, subject, verb } = clause;
  const [deed, did] = [ownDeed(clause, "base"), `${say(subject)} did ${say(date)}`];
  const isOne = keys(subject) === "i";
  if (isMishap(clause)) {
    yield fair.warning`Learn from ${isOne ? "my" : "our"} mistake before you ${deed} like ${did}.`;
    yield fair.reassurance`If you've ever ${ownDeed(clause, "participle")}, go easy on yourself. ${did} too.`;
    return yield light.story`I'll admit it: ${words}.`;
  }
  if (/^(?:almost|nearly|accidentally)$/.test(keyAt(words, 1)) && !hasAny(words, SECOND_PERSON)) {
    const done = predicate(clause, "participle");
    yield fair.question`Have you ever ${done && toYou(done)}? ${did}.`;
    return yield fair.story`Confession: ${words}.`;
  }
  yield* anyOf(
    fair.challenge`Would you ${chosenAction(clause)}? ${did}.`,
    fair.callout`Thinking of ${chosenAction(clause, "gerund")}? ${subject} did it ${date}.`,
  );
  if (BEFALLS.has(verb?.base ?? "")) yield fair.callout`Have you ever ${ownDeed(clause, "participle")}? ${did}.`;
  if (!STATES.has(verb?.base ?? "be"))
    yield fair.curiosity_gap`Here's what it's like to ${deed}, from ${isOne ? "someone" : "people"} who did it ${date}.`;
  yield light.relatable`Imagine ${ownDeed(clause, "gerund")}. That was ${meOrUs(clause)} ${date}.`;
}

/** "I've been doing X for years". */
function* ongoingAngles({ words, subject, verb, auxiliary, rest }: Clause, date: Words): Offers {
  const span = rest.findLastIndex(({ key }, at) => key === "for" && findAmount(rest, at)?.kind === "time");
  const [doing, since] = span < 0 ? [rest, []] : [rest.slice(0, span), rest.slice(span)];
  if (hasAny(words, SECOND_PERSON) || doing.some(({ key }) => isPast(key) || key === "to")) return;
  const helper = auxiliary === "have" ? "have been" : auxiliary;
  yield fair.callout`Are you ${verb?.gerund} ${toYou(doing)}? ${subject} ${helper} ${since} ${date}.`;
}

/** "I never do X" and "I haven't done X in two years". */
function* abstainingAngles(clause: Clause): Offers {
  const { words, subject, verb, verbAt, rest, tense } = clause;
  if (
    !verb ||
    (STATES.has(verb.base) && verb.base !== "own") ||
    tense === "past" ||
    hasAny(rest, SECOND_PERSON, NEEDS_NEGATION)
  )
    return;
  const denial = keys(words.slice(1, verbAt));
  if (denial === "never" || denial === "don't") {
    yield fair.callout`Do you ${verb.base} ${toYou(rest)}? ${subject} ${denial === "never" ? "never do" : "don't"}.`;
    return yield fair.contrarian`You won't catch ${meOrUs(clause)} ${verb.base !== "own" && verb.gerund} ${rest}.`;
  }
  if (denial === "have never")
    return yield fair.question`Have you ever ${verb.participle} ${toYou(rest)}? ${subject} never have.`;
  const at = rest.findLastIndex(({ key }) => key === "in" || key === "for");
  const [thing, time] = [rest.slice(0, at), rest.slice(at + 1)];
  const span = findAmount(time);
  if (denial !== "haven't" || at < 0 || span?.kind !== "time" || span.to - span.from < time.length) return;
  yield strong.statistic`It's been ${time} since ${subject} ${verb.past} ${thing}.`;
  yield strong.challenge`Could you go ${time} without ${verb.gerund} ${toYou(thing)}? ${subject} have.`;
  yield fair.callout`When did you last ${verb.base} ${toYou(thing)}? For ${meOrUs(clause)}, it's been ${time}.`;
}

/** "I lost X by doing Y" and "I spent X on Y": Y becomes the subject. */
function* causeFirstAngles(clause: Clause, date: Words): Offers {
  const { verb, rest, auxiliary } = clause;
  const base = verb?.base ?? "";
  const sum = findAmount(rest);
  const isSpent = sum?.from === 0 && (isGerund(keyAt(rest, sum.to)) || keyAt(rest, sum.to) === SPENT_WITH.get(base));
  const at = isSpent ? sum.to : rest.findIndex(({ key }, index) => key === "by" && isGerund(keyAt(rest, index + 1)));
  const [outcome, cause] = [rest.slice(0, at), rest.slice(isGerund(keyAt(rest, at)) ? at : at + 1)];
  const isCause = (isGerund(keyAt(cause, 0)) || isNounPhrase(cause)) && !hasAny(cause, BACK_REFERENCES);
  const isCounted = findAmount(outcome) || /^an?$/.test(keyAt(outcome, 0));
  if (at < 1 || auxiliary || !isCause || !isCounted || (base === "lose" && !isMishap(clause))) return;
  const does = base === "spend" && sum?.kind === "time" && !isMishap(clause) ? "took" : WITH_CAUSE_AS_SUBJECT.get(base);
  const frame = angle(isMishap(clause) ? "mistake" : "story", 3);
  yield frame`${cause} ${does} ${meOrUs(clause)} ${outcome} ${date}.`;
}
