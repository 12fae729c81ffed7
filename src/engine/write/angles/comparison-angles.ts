import { findAction } from "../kinds/lexicon.ts";
import { CHOICE, DIFFERENCE } from "../patterns/comparisons.ts";
import type { Slots } from "../patterns/fill-pattern.ts";
import { isGerund } from "../sentence/lexicon.ts";
import { toSecondPerson } from "../topic/inflect.ts";
import { isActivity, readActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { type Angle, MERIT } from "./angle.ts";
import { fieldAngles, kindAngles } from "./thing-angles.ts";

const FRAMING =
  /(?: (?:in )?20\d\d)?\??$|[:,] which .*$|^(?:which is|what's) (?:better|best)(?: for [^,:]+(?=[:,]))?[:,]? (?=.* or )/g;
const DECISION = /^should (?:I|you|we) (.+) or (?!not\b|wait\b|later\b)(.+)$/;
const OPENS_A_SENTENCE = /^(?:is|are|do|does|should|can|how|why|what|when|I|to)\b/;
const LONGEST_BARE_CHOICE = 6;
const PAIRS = [
  /^(?:what's |what is )?(?:the )?differences? between (.+) and (.+)$/,
  /^(?:is|are) (.+) better than (.+)$/,
  /^(?:is|are) (.+) or (.+) (?:better|best)\b/,
];

/** "Should I rent or buy" weighs two deeds, and "should I get a cat or a dog" two things. */
function sidesOfDecision(first: string, second: string): string[] {
  const areDeeds = findAction(second.split(" ")) !== undefined || isActivity(second);
  return areDeeds ? [first, second].map((side) => readActivity(side).doing) : [first.replace(/^\S+ /, ""), second];
}

/** The sides of "a vs b", "a or b?", "is a better than b" and "the difference between a and b". */
export function sidesOf(topic: string): string[] | undefined {
  const text = topic.replace(FRAMING, "");
  const [, first, second] = DECISION.exec(text) ?? [];
  if (first && second) return sidesOfDecision(first, second);
  const pair = PAIRS.map((form) => form.exec(text)).find(Boolean);
  if (pair) return pair.slice(1);
  const isBareChoice = text.split(" ").length <= LONGEST_BARE_CHOICE && !OPENS_A_SENTENCE.test(text);
  const sides = text.split(isBareChoice ? / (?:vs|v\.?|or|compared to) / : / (?:vs|compared to) /);
  return sides.length > 1 ? sides : undefined;
}

function pairSlots(a: string, b: string): Slots {
  const [first, second] = [readNoun(a), readNoun(b)];
  // In "gas vs electric stoves" the first side borrows its noun, so neither can stand alone.
  const [modifier = ""] = b.split(" ");
  const isNounAlready =
    /\p{Lu}/u.test(a) || isGerund(a) || (first.kind !== undefined && first.kind !== readNoun(modifier).kind);
  const borrows = a.split(" ").length < b.split(" ").length && !isNounAlready;
  const [one, other] = [first.slots.x, second.slots.x];
  // "A Kindle and paperback" is worse than no article at all.
  const isLopsided =
    (one.text !== a && !second.kind && !other.plural) || (other.text !== b && !first.kind && !one.plural);
  if (borrows) return { pair: `${a} or ${b}`, and: `${a} and ${second.slots.many.text}` };
  if (isLopsided) return { pair: `${a} or ${b}`, and: `${a} and ${b}` };
  return { pair: `${a} or ${b}`, and: `${one.text} and ${other.text}`, ...(!second.core && { a: one, b: other }) };
}

export function comparisonAngles(typed: readonly string[]): Angle[] {
  const sides = typed.map(toSecondPerson);
  const [a = "", b = ""] = sides;
  const vs = sides.join(" vs ");
  const slots = {
    vs,
    label: vs,
    or: `${sides.slice(0, -1).join(", ")} or ${sides.at(-1)}`,
    ...(sides.length === 2 && pairSlots(a, b)),
  };
  const kinds = sides.flatMap((side) => readNoun(side).kind ?? []);
  const difference = { patterns: DIFFERENCE, slots, merit: MERIT.shape };
  if (kinds.length > 0 && kinds.every(({ unchosen }) => unchosen) && !isGerund(a)) return [difference];
  return [
    ...kindAngles(kinds[0], slots, MERIT.exact),
    ...fieldAngles(sides.join(" "), slots, MERIT.tailored),
    { patterns: CHOICE, slots, merit: MERIT.close },
    difference,
  ];
}
