import { findAmount } from "../../sentence/find-amount.ts";
import { isGerund, isNumber, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase } from "../../sentence/noun-phrase.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { isAchievement, predicate } from "../../sentence/reshape.ts";
import { MISHAPS } from "../../sentence/verb-kinds.ts";
import { BACK_REFERENCES, NEGATIONS } from "../../sentence/word-lists.ts";
import { hasAny, indexOfWord, keyAt, keys, say, type Words, word } from "../../sentence/words.ts";
import { meOrUs, ownDeed } from "../own-deed.ts";
import { anyOf, fair, light, type Offers, spare, strong } from "./angle.ts";

const LOSES_WEIGHT = /^lose (?:\S+ ){0,2}\d*(?:pounds|lbs?|kilos|kg|stone|weight)\b/;
/** Whatever the verb, these mark a result: a cut, a climb, a handicap or a deadline. */
const MARKS_A_FEAT =
  /^cut .{0,60}\b(?:in half|by \S?\d)|^(?:\S+ ){1,4}from \S?\d.{0,40} to \S?\d|\bwithout\b|\bin \S+ (?:day|week|month|year)s$/;
const WITH_LITTLE = /^(?:with|using) (?:one|just|only|this|these|\d)/;

/** True for a result that the viewer may want too. */
export function isFeat(clause: Clause): boolean {
  const { verb, rest } = clause;
  const said = `${verb?.base} ${keys(rest)}`;
  if (LOSES_WEIGHT.test(said)) return true;
  return (
    !MISHAPS.has(verb?.base ?? "") &&
    !rest.some(({ key }, at) => NEGATIONS.has(key) && keyAt(rest, at - 1) !== "with") &&
    (isAchievement(clause) || MARKS_A_FEAT.test(said))
  );
}

/** The creator's result as the viewer's goal, with how it was reached set apart. */
export function* featAngles(clause: Clause, date: Words): Offers {
  const { words, subject, rest } = clause;
  const at = rest.findIndex((_, index) => index > 0 && opensManner(rest, index));
  const [result, manner] = at < 0 ? [rest, []] : [rest.slice(0, at), rest.slice(at)];
  const [how, means] = [keyAt(manner, 0), manner.slice(1)];
  const [whole, reached] = [how !== "by" && ownDeed(clause, "base"), predicate(clause, "base", result)];
  yield fair.callout`Want to ${ownDeed(clause, "base", result)}? ${subject} did it ${date} ${manner}.`;
  yield* anyOf(
    fair.myth`Think it's impossible to ${whole}? ${subject} did it ${date}.`,
    fair.question`Can you really ${whole}? ${subject} did ${date}.`,
  );
  yield light.how_to`Here's how ${how !== "by" && words}.`;
  yield light.challenge`Could you ${whole}? ${subject} did ${date}.`;
  yield spare.how_to`How to ${ownDeed(clause, "base")}, like ${subject} did ${date}.`;

  const span = how === "in" ? findAmount(means)?.to : undefined;
  if (span)
    yield strong.statistic`${means.slice(0, span)}. That's how long it took ${meOrUs(clause)} to ${reached} ${means.slice(span)} ${date}.`;
  if (WITH_LITTLE.test(keys(manner)))
    yield strong.curiosity_gap`It took ${means} for ${meOrUs(clause)} to ${reached} ${date}.`;
  if (how === "without" && !hasAny(means, BACK_REFERENCES)) {
    const act = isGerund(keyAt(means, 0)) ? verbOf(keyAt(means, 0)) : undefined;
    const spared = act ? [word("to"), word(act.base), ...means.slice(1)] : means;
    yield strong.contrarian`${subject} didn't need ${spared} to ${reached} ${date}.`;
  }
  if (span === means.length || manner.length === 0)
    yield* climbAngles(clause, result, span ? `${say(means)} later` : "then");
}

/** True where the words turn from what was reached to how, or how soon. */
function opensManner(words: Words, at: number): boolean {
  const [key, after] = [keyAt(words, at), words.slice(at + 1)];
  if (key === "with") return isNounPhrase(after);
  if (key === "by") return isGerund(keyAt(after, 0));
  if (key !== "in") return /^(?:without|using|while)$/.test(key) || (isGerund(key) && findAmount(words)?.to === at);
  const time = findAmount(after);
  return time?.kind === "time" && time.from === 0 && /^(?:|on|with|without|as|while|by)$/.test(keyAt(after, time.to));
}

/** "From 0 to 12,000 subscribers", told from where it began. */
function* climbAngles({ subject, verb }: Clause, result: Words, later: string): Offers {
  const [from, to] = [indexOfWord(result, "from"), result.findLastIndex(({ key }) => key === "to")];
  const [start, end] = [result.slice(from + 1, to), result.slice(to + 1)];
  const thing = verb?.base === "go" ? subject : result.slice(0, from);
  if (from < 0 || thing.length === 0 || !isNumber(keyAt(start, 0)) || !isNumber(keyAt(end, 0))) return;
  // The unit is named once, with the first figure.
  const [first, last] = start.length > 1 ? [start, end] : [[...start, ...end.slice(1)], end.slice(0, 1)];
  yield strong.before_after`${thing} started at ${first}. ${later}: ${last}.`;
}
