import { findAmount } from "../../sentence/find-amount.ts";
import { isGerund, isNumber, isPast, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase, splitDate } from "../../sentence/noun-phrase.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { toYou } from "../../sentence/reference.ts";
import { isAchievement, isReport, isSimple, predicate } from "../../sentence/reshape.ts";
import { BEFALLS, DECISIONS, MISHAPS, STATES } from "../../sentence/verb-kinds.ts";
import { BACK_REFERENCES, NEEDS_NEGATION, NEGATIONS, SECOND_PERSON } from "../../sentence/word-lists.ts";
import { hasAny, keyAt, keys, say, type Words, word } from "../../sentence/words.ts";
import { angle, anyOf, fair, light, type Offers, spare, strong } from "./angle.ts";

const WEIGHT = /^(?:\S+ ){0,2}(?:pounds|lbs?|kilos|kg|stone|weight)\b|^\d+(?:lbs?|kg)\b/;
/** For "I lost X by doing Y", the verb of "doing Y cost me X". */
const WITH_CAUSE_AS_SUBJECT = new Map(
  Object.entries({
    lose: "cost",
    waste: "cost",
    spend: "cost",
    save: "saved",
    earn: "earned",
    make: "made",
    win: "won",
    get: "got",
    land: "landed",
  }),
);

const SPENT_WITH = new Map(Object.entries({ lose: "to", spend: "on", waste: "on" }));

/** What the creator did, in words that would suit anyone at any time. */
function ownDeed(clause: Clause, form: "base" | "gerund" | "participle", rest = clause.rest): Words | undefined {
  // "Stopping smoking" trips the tongue.
  if (form === "gerund" && isGerund(keyAt(rest, 0))) return undefined;
  const hasOwnPast = rest.some(
    ({ key }, at) =>
      /^(?:was|were|had|did|since)/.test(key) || (isPast(key) && /^(?:i|we|that|who)$/.test(keyAt(rest, at - 1))),
  );
  const isTimeless = splitDate(rest)[1].length === 0 && !hasOwnPast && !isReport(clause);
  const isOwn =
    /^(?:i|we)$/.test(keys(clause.subject)) && clause.finiteAt === 1 && !hasAny(clause.words, SECOND_PERSON);
  const deed =
    isOwn &&
    isTimeless &&
    rest.length > 0 &&
    !/\b(?:anyway|instead|too|again|opposite|same|it|that|both)$/.test(keys(rest)) &&
    predicate(clause, form, rest);
  return deed ? toYou(deed) : undefined;
}

/** What the creator chose to do, as "Would you ...?" would ask it. */
export function chosenAction(clause: Clause, form: "base" | "gerund" = "base"): Words | undefined {
  const verb = clause.verb?.base ?? "";
  if (BEFALLS.has(verb) || STATES.has(verb) || verb === "use" || (verb === "keep" && isGerund(keyAt(clause.rest, 0))))
    return undefined;
  return ownDeed(clause, form);
}

/** One thing that the creator did or does, handed to the viewer. It stays the creator's own. */
export function* storyAngles(told: Clause): Offers {
  const { words, subject, verb, tense } = told;
  if (!/^(?:i|we)$/.test(keys(subject)) || !isSimple(told) || isReport(told) || keyAt(words, 1) === "used") return;
  const base = verb?.base ?? "";
  const [rest, date] = splitDate(told.rest);
  const clause = withoutEmphasis({ ...told, rest, tense: tense === "unclear" ? "past" : tense });
  if (DECISIONS.has(base) || told.negated) yield light.curiosity_gap`Here's why ${words}.`;
  if (told.negated) return yield* abstainingAngles(told);
  if (told.auxiliary && isGerund(keyAt(words, told.verbAt))) {
    const span = rest.findLastIndex(({ key }, at) => key === "for" && findAmount(rest, at)?.kind === "time");
    const [doing, since] = span < 0 ? [rest, []] : [rest.slice(0, span), rest.slice(span)];
    const helper = told.auxiliary === "have" ? "have been" : told.auxiliary;
    yield fair.callout`Are you ${verb?.gerund} ${!hasAny(words, SECOND_PERSON) && !doing.some(({ key }) => isPast(key)) && toYou(doing)}? ${subject} ${helper} ${since} ${date}.`;
  }
  if (tense === "present") {
    yield strong.challenge`Could you ${chosenAction(clause)}? ${subject} do.`;
    yield fair.curiosity_gap`What's it like to ${ownDeed(clause, "base")}? ${subject} can tell you.`;
    return yield light.story`Confession: ${words}.`;
  }
  // A lost deal is a mistake to confess, a lost voice is not, and lost weight is a feat.
  const isLighter = base === "lose" && WEIGHT.test(keys(rest));
  const isLoss =
    MISHAPS.has(base) && !isLighter && (base !== "lose" || rest.some(({ key }) => isNumber(key) || key === "by"));
  const isFeat =
    !isLoss &&
    !hasAny(rest, NEGATIONS) &&
    (isAchievement(clause) ||
      isLighter ||
      (base === "cut" && /\b(?:in half|by \S*\d)/.test(keys(rest))) ||
      /^(?:\S+ ){0,3}from \S*\d.* to \S*\d|\bwithout\b|\bin \S+ (?:day|week|month|year)s$/.test(keys(rest)));
  yield* causeFirstAngles(clause, date, isLoss);
  if (date.at(-1)?.key === "ago")
    yield strong.statistic`It's been ${date.slice(0, -1)} since ${subject} ${told.words.slice(1, told.verbAt + 1)} ${rest}.`;
  yield light.story`${keys(subject) === "i" && BEFALLS.has(base) && !isFeat && !isLoss && "Let me tell you about the time"} ${words}.`;
  if (isFeat) return yield* featAngles(clause, date);
  const [deed, done] = [ownDeed(clause, "base"), ownDeed(clause, "participle")];
  const did = `${say(subject)} did ${say(date)}`;
  if (isLoss) {
    yield fair.warning`Learn from ${keys(subject) === "i" ? "my" : "our"} mistake before you ${deed} like ${did}.`;

    yield light.story`I'll admit it: ${words}.`;
    return yield fair.reassurance`If you've ever ${done}, go easy on yourself. ${did} too.`;
  }
  yield* anyOf(
    fair.challenge`Would you ${chosenAction(clause)}? ${did}.`,
    fair.callout`Thinking of ${chosenAction(clause, "gerund")}? ${say(subject)} did it ${date}.`,
  );
  yield fair.curiosity_gap`Here's what it's like to ${base !== "use" && !STATES.has(base) && deed}, from ${keys(subject) === "i" ? "someone" : "people"} who did it ${date}.`;
  const nearly =
    /^(?:almost|nearly|accidentally)$/.test(keyAt(words, 1)) &&
    !hasAny(words, SECOND_PERSON) &&
    predicate(clause, "participle");
  yield fair.question`Have you ever ${nearly && toYou(nearly)}? ${did}.`;
  yield fair.story`Confession: ${nearly && words}.`;
  yield light.relatable`Imagine ${ownDeed(clause, "gerund")}. That was ${objectOf(subject)} ${date}.`;
}

/** "I never do X" and "I haven't done X in two years". */
function* abstainingAngles({ words, subject, verb, verbAt, rest }: Clause): Offers {
  const denial = keys(words.slice(1, verbAt));
  if (
    !verb ||
    STATES.has(verb.base) ||
    hasAny(rest, SECOND_PERSON, NEEDS_NEGATION) ||
    (words[verbAt]?.key === verb.past && denial === "never" && verb.past !== verb.base)
  )
    return;
  const at = rest.findLastIndex(({ key }) => key === "in" || key === "for");
  const span = at < 0 ? undefined : findAmount(rest, at + 1);
  if (denial === "haven't" && span?.kind === "time" && span.from === at + 1 && span.to === rest.length) {
    const [thing, time] = [rest.slice(0, at), rest.slice(at + 1)];
    yield strong.statistic`It's been ${time} since ${subject} ${verb.past} ${thing}.`;
    yield strong.challenge`Could you go ${time} without ${verb.gerund} ${toYou(thing)}? ${subject} have.`;
    return yield fair.callout`When did you last ${verb.base} ${toYou(thing)}? For ${objectOf(subject)}, it's been ${time}.`;
  }
  if (denial === "have never")
    yield fair.question`Have you ever ${verb.participle} ${toYou(rest)}? ${subject} never have.`;
  if (!/^(?:never|don't)$/.test(denial)) return;
  yield fair.callout`Do you ${verb.base} ${toYou(rest)}? ${subject} ${denial === "never" ? "never do" : "don't"}.`;
  yield fair.contrarian`You won't catch ${objectOf(subject)} ${verb.gerund} ${rest}.`;
}

/** "Just" and "finally" belong to the creator's telling, and to no frame about the viewer. */
function withoutEmphasis(clause: Clause): Clause {
  const { words, finiteAt, verbAt } = clause;
  if (finiteAt !== 2 || !/^(?:just|finally|actually|literally|recently)$/.test(keyAt(words, 1))) return clause;
  return { ...clause, words: words.toSpliced(1, 1), finiteAt: 1, verbAt: verbAt - 1 };
}

function objectOf(subject: Words): string {
  return keys(subject) === "i" ? "me" : "us";
}

/** "I lost X by doing Y" and "I spent X on Y": Y becomes the subject. */
function* causeFirstAngles({ subject, verb, rest, negated, auxiliary }: Clause, date: Words, isLoss: boolean): Offers {
  const base = verb?.base ?? "";
  const sum = WITH_CAUSE_AS_SUBJECT.has(base) ? findAmount(rest) : undefined;
  const spentOn = sum?.from === 0 && (isGerund(keyAt(rest, sum.to)) || keyAt(rest, sum.to) === SPENT_WITH.get(base));
  const at = spentOn ? sum.to : rest.findIndex(({ key }, index) => key === "by" && isGerund(keyAt(rest, index + 1)));
  const [outcome, cause] = [rest.slice(0, at), rest.slice(isGerund(keyAt(rest, at)) ? at : at + 1)];
  const isCause = (isGerund(keyAt(cause, 0)) || isNounPhrase(cause)) && !hasAny(cause, BACK_REFERENCES);
  const isGain = findAmount(outcome) || /^an?$/.test(keyAt(outcome, 0));
  if (at < 1 || negated || auxiliary || !isCause || !isGain || (base === "lose" && !isLoss)) return;
  const does = base === "spend" && sum?.kind === "time" ? "took" : WITH_CAUSE_AS_SUBJECT.get(base);
  yield angle(isLoss ? "mistake" : "story", 3)`${cause} ${does} ${objectOf(subject)} ${outcome} ${date}.`;
}

/** A result that the viewer may want too. */
function* featAngles(clause: Clause, date: Words): Offers {
  const { subject, rest, verb } = clause;
  const at = rest.findIndex(({ key }, index) => {
    const time = key === "in" ? findAmount(rest, index + 1) : undefined;
    const isTime =
      time?.kind === "time" &&
      time.from === index + 1 &&
      (time.to === rest.length || /^(?:on|with|without|as|while|by)$/.test(keyAt(rest, time.to)));
    return (
      index > 0 &&
      (isTime ||
        /^(?:without|using|while)$/.test(key) ||
        (key === "with" && isNounPhrase(rest.slice(index + 1))) ||
        (isGerund(key) && findAmount(rest)?.to === index) ||
        (key === "by" && isGerund(keyAt(rest, index + 1))))
    );
  });
  const [result, manner] = at < 0 ? [rest, []] : [rest.slice(0, at), rest.slice(at)];
  const [goal, own] = [ownDeed(clause, "base", result), predicate(clause, "base", result)];
  const did = `${say(subject)} did it ${say(date)}`;
  yield fair.callout`Want to ${goal}? ${did} ${manner}.`;
  const whole = keyAt(manner, 0) !== "by" && ownDeed(clause, "base");
  yield* anyOf(
    fair.myth`Think it's impossible to ${whole}? ${did}.`,
    fair.question`Can you really ${whole}? ${subject} did ${date}.`,
  );
  yield light.how_to`Here's how ${keyAt(manner, 0) !== "by" && clause.words}.`;
  yield spare.how_to`How to ${ownDeed(clause, "base")}, like ${subject} did ${date}.`;
  yield light.challenge`Could you ${ownDeed(clause, "base")}? ${subject} did ${date}.`;
  const means = manner.slice(1);
  const span = keyAt(manner, 0) === "in" ? findAmount(means)?.to : undefined;
  if (span)
    yield strong.statistic`${means.slice(0, span)}. That's how long it took ${objectOf(subject)} to ${own} ${means.slice(span)} ${date}.`;
  const isLittle = /^(?:with|using) (?:one|just|only|this|these|\d)/.test(keys(manner));
  if (isLittle) yield strong.curiosity_gap`It took ${means} for ${objectOf(subject)} to ${own} ${date}.`;
  const spared = isGerund(keyAt(means, 0)) ? verbOf(keyAt(means, 0)) : undefined;
  if (keyAt(manner, 0) === "without" && !hasAny(means, BACK_REFERENCES))
    yield strong.contrarian`${subject} didn't need ${spared ? [word("to"), word(spared.base), ...means.slice(1)] : means} to ${own} ${date}.`;

  const [from, to] = [result.findIndex(({ key }) => key === "from"), result.findLastIndex(({ key }) => key === "to")];
  if (from < 0 || to < from || !isNumber(keyAt(result, from + 1)) || !isNumber(keyAt(result, to + 1))) return;
  const [start, end] = [result.slice(from + 1, to), result.slice(to + 1)];
  const [unit, thing] = [
    start.length > 1 ? start.slice(1) : end.slice(1),
    verb?.base === "go" ? subject : result.slice(0, from),
  ];
  const later = span === means.length ? `${say(means)} later` : manner.length === 0 && "then";
  yield strong.before_after`${thing.length > 0 && thing} started at ${start.slice(0, 1)} ${unit}. ${later}: ${end.slice(0, start.length > 1 ? undefined : 1)}.`;
}
