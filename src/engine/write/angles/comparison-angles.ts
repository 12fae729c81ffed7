import { findAction } from "../kinds/lexicon.ts";
import { CHOICE, DIFFERENCE } from "../patterns/comparisons.ts";
import { isGerund, toSecondPerson } from "../topic/inflect.ts";
import { isActivity, readActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { type Angle, demote, MERIT } from "./angle.ts";
import { fieldAngles, kindAngles } from "./thing-angles.ts";

const FRAMING = /(?: (?:in )?20\d\d)?\??$|[:,] which .*$|^which is (?:better|best)[:,]? /g;
const PAIRS = [
  /^(?:what's |what is )?(?:the )?differences? between (.+) and (.+)$/,
  /^(?:is|are) (.+) better than (.+)$/,
  /^(?:is|are) (.+) or (.+) (?:better|best)\b/,
];

/** The sides of "a vs b", "a or b?", "is a better than b" and "the difference between a and b". */
export function sidesOf(topic: string): string[] | undefined {
  const text = topic.replace(FRAMING, "");
  const [, first = "", second = ""] = /^should (?:I|you|we) (.+) or (?!not\b|wait\b|later\b)(.+)$/.exec(text) ?? [];
  if (second)
    return findAction(second.split(" ")) || isActivity(second)
      ? [first, second].map((side) => readActivity(side).doing)
      : [first.replace(/^\S+ /, ""), second];
  const pair = PAIRS.map((form) => form.exec(text)).find(Boolean);
  if (pair) return pair.slice(1);
  const isShortChoice =
    text.split(" ").length <= 6 && !/^(?:is|are|do|does|should|can|how|why|what|when|I|to)\b/.test(text);
  const sides = text.split(isShortChoice ? / (?:vs|v\.?|or|compared to) / : / (?:vs|compared to) /);
  return sides.length > 1 ? sides : undefined;
}

export function comparisonAngles(typed: readonly string[]): Angle[] {
  const sides = typed.map(toSecondPerson);
  const [a = "", b = ""] = sides;
  const [first, second] = [readNoun(a), readNoun(b)];
  // In "gas vs electric stoves" the first side borrows its noun, so neither can stand alone.
  const borrows = a.split(" ").length < b.split(" ").length && !/\p{Lu}/u.test(a) && !isGerund(a) && !first.kind;
  const apart = sides.length === 2 && !borrows && !second.core;
  const slots = {
    vs: sides.join(" vs "),
    or: `${sides.slice(0, -1).join(", ")} or ${sides.at(-1)}`,
    and: sides.length > 2 ? undefined : apart ? `${first.slots.x.text} and ${second.slots.x.text}` : `${a} and ${b}`,
    pair: sides.length === 2 ? `${a} or ${b}` : undefined,
    a: apart ? first.slots.x : undefined,
    b: apart ? second.slots.x : undefined,
    label: sides.join(" vs "),
  };
  const difference = { patterns: DIFFERENCE, slots, merit: MERIT.shape };
  if ((first.kind ?? second.kind)?.unchosen && (second.kind?.unchosen ?? !second.kind) && !isGerund(a))
    return [difference];
  return [
    ...demote(kindAngles(first.kind ?? second.kind, slots), -2),
    ...fieldAngles(sides.join(" "), slots, MERIT.tailored),
    { patterns: CHOICE, slots, merit: MERIT.family + 5 },
    difference,
  ];
}
