import { findAmount } from "../../sentence/find-amount.ts";
import { isGerund, isNumber, isPast, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase, splitDate } from "../../sentence/noun-phrase.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { toYou } from "../../sentence/reference.ts";
import { isAchievement, isReport, isSimple, predicate } from "../../sentence/reshape.ts";
import { BEFALLS, DECISIONS, MISHAPS, STATES } from "../../sentence/verb-kinds.ts";
import { BACK_REFERENCES, NEGATIONS, SECOND_PERSON } from "../../sentence/word-lists.ts";
import { hasAny, keyAt, keys, say, type Words, word } from "../../sentence/words.ts";
import { angle, anyOf, type Offers } from "./angle.ts";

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
    !/\b(?:anyway|instead|too|again)$/.test(keys(rest)) &&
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
  const clause: Clause = { ...told, rest, tense: tense === "unclear" ? "past" : tense };
  if (DECISIONS.has(base) || told.negated) yield angle("curiosity_gap", 1)`Here's why ${words}.`;
  if (tense === "present") {
    yield angle("challenge", 3)`Could you ${chosenAction(clause)}? ${subject} do.`;
    yield angle("curiosity_gap", 2)`What's it like to ${ownDeed(clause, "base")}? ${subject} can tell you.`;
    return yield angle("story", 1)`Confession: ${words}.`;
  }
  const isLoss = MISHAPS.has(base) && !WEIGHT.test(keys(rest));
  const isFeat =
    !isLoss &&
    !hasAny(rest, NEGATIONS) &&
    (isAchievement(clause) ||
      base === "lose" ||
      (base === "cut" && /\b(?:in half|by \S*\d)/.test(keys(rest))) ||
      /^(?:\S+ ){0,3}from \S*\d.* to \S*\d|\bwithout\b|\bin \S+ (?:day|week|month|year)s$/.test(keys(rest)));
  yield* causeFirstAngles(clause, date, isLoss);
  if (date.at(-1)?.key === "ago")
    yield angle(
      "statistic",
      3,
    )`It's been ${date.slice(0, -1)} since ${subject} ${told.words.slice(1, told.verbAt + 1)} ${rest}.`;
  if (isFeat) return yield* featAngles(clause, date);
  const [deed, done] = [ownDeed(clause, "base"), ownDeed(clause, "participle")];
  const did = `${say(subject)} did ${say(date)}`;
  if (isLoss) {
    yield angle(
      "warning",
      2,
    )`Learn from ${keys(subject) === "i" ? "my" : "our"} mistake before you ${deed} like ${did}.`;

    yield angle("story", 1)`I'll admit it: ${words}.`;
    return yield angle("reassurance", 2)`If you've ever ${done}, go easy on yourself. ${did} too.`;
  }
  yield* anyOf(
    angle("challenge", 2)`Would you ${chosenAction(clause)}? ${did}.`,
    angle("callout", 2)`Thinking of ${chosenAction(clause, "gerund")}? ${say(subject)} did it ${date}.`,
  );
  yield angle(
    "curiosity_gap",
    2,
  )`Here's what it's like to ${base !== "use" && !STATES.has(base) && deed}, from ${keys(subject) === "i" ? "someone" : "people"} who did it ${date}.`;
  yield angle("relatable", 1)`Imagine ${ownDeed(clause, "gerund")}. That was ${objectOf(subject)} ${date}.`;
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
  yield angle("callout", 2)`Want to ${goal}? ${did} ${manner}.`;
  const whole = keyAt(manner, 0) !== "by" && ownDeed(clause, "base");
  yield* anyOf(
    angle("myth", 2)`Think it's impossible to ${whole}? ${did}.`,
    angle("question", 2)`Can you really ${whole}? ${subject} did ${date}.`,
  );
  yield angle("how_to", 1)`Here's how ${keyAt(manner, 0) !== "by" && clause.words}.`;
  yield angle("how_to", 0)`How to ${ownDeed(clause, "base")}, like ${subject} did ${date}.`;
  yield angle("challenge", 1)`Could you ${ownDeed(clause, "base")}? ${subject} did ${date}.`;
  const means = manner.slice(1);
  const span = keyAt(manner, 0) === "in" ? findAmount(means)?.to : undefined;
  if (span)
    yield angle(
      "statistic",
      3,
    )`${means.slice(0, span)}. That's how long it took ${objectOf(subject)} to ${own} ${means.slice(span)} ${date}.`;
  const isLittle = /^(?:with|using) (?:one|just|only|this|these|\d)/.test(keys(manner));
  if (isLittle) yield angle("curiosity_gap", 3)`It took ${means} for ${objectOf(subject)} to ${own} ${date}.`;
  const spared = isGerund(keyAt(means, 0)) ? verbOf(keyAt(means, 0)) : undefined;
  if (keyAt(manner, 0) === "without" && !hasAny(means, BACK_REFERENCES))
    yield angle(
      "contrarian",
      3,
    )`${subject} didn't need ${spared ? [word("to"), word(spared.base), ...means.slice(1)] : means} to ${own} ${date}.`;

  const [from, to] = [result.findIndex(({ key }) => key === "from"), result.findLastIndex(({ key }) => key === "to")];
  if (from < 0 || to < from || !isNumber(keyAt(result, from + 1)) || !isNumber(keyAt(result, to + 1))) return;
  const [start, end] = [result.slice(from + 1, to), result.slice(to + 1)];
  const [unit, thing] = [
    start.length > 1 ? start.slice(1) : end.slice(1),
    verb?.base === "go" ? subject : result.slice(0, from),
  ];
  const later = span === means.length ? `${say(means)} later` : manner.length === 0 && "then";
  yield angle(
    "before_after",
    3,
  )`${thing.length > 0 && thing} started at ${start.slice(0, 1)} ${unit}. ${later}: ${end.slice(0, start.length > 1 ? undefined : 1)}.`;
}
