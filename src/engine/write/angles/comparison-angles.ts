import { findAction, findField } from "../kinds/lexicon.ts";
import { CHOICE, DIFFERENCE, FOR_A_PURPOSE } from "../patterns/comparisons.ts";
import { type Noun, type Slots, textOf } from "../patterns/fill-pattern.ts";
import { isGerund, verbOf } from "../sentence/lexicon.ts";
import { addressOf, isViewer } from "../topic/address-of.ts";
import { isMassNoun } from "../topic/countability.ts";
import { toSecondPerson, withArticle } from "../topic/inflect.ts";
import { isActivity, readActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { OPENS_A_TAIL } from "../topic/word-classes.ts";
import { type Angle, MERIT } from "./angle.ts";
import { fieldAngles, kindAngles } from "./thing-angles.ts";

const FRAMING =
  /(?: (?:in )?20\d\d)?\??$|[:,] which .*|^(?:which is|what's) (?:better|best)(?: for [^,:]+(?=[:,]))?[:,]? (?=.{0,80} or )/g;
const DECISION = /^(?:should (?:I|you|we)|is it (?:better|smarter) to) (.{1,80}) or (?!not\b|wait\b|later\b)(.{1,80})$/;
const OPENS_A_SENTENCE = /^(?:is|are|do|does|should|can|how|why|what|when|I|to)\b/;
const LONGEST_BARE_CHOICE = 6;
/** "Lease vs buy" weighs two deeds, though either word could be a noun. */
const DEED =
  /^(?:rent|buy|lease|build|repair|replace|sell|keep|hire|outsource|save|invest|pay off|fly|drive|stay|leave|move|renovate)$/;
const PAIRS = [
  /^(?:what's |what is )?(?:the )?differences? between (.{1,80}) and (.{1,80})$/,
  /^(?:is|are) (.{1,80}) better than (.{1,80})$/,
  /^(?:is|are) (.{1,80}) or (.{1,80}) (?:better|best)\b/,
];

/** "Should I rent or buy" weighs two deeds, and "should I get a cat or a dog" two things. */
function sidesOfDecision(first: string, second: string): string[] {
  const areDeeds =
    DEED.test(second.split(" ", 1)[0] ?? "") || findAction(second.split(" ")) !== undefined || isActivity(second);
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
  if (sides.length < 2) return undefined;
  const [, verb = ""] = /^(\S+) (?:an?|the|your|my) /.exec(sides.at(-1) ?? "") ?? [];
  const shareAnObject = [sides[0] ?? "", verb].every((word) => verbOf(word)?.base === word);
  return shareAnObject || sides.every((side) => DEED.test(side))
    ? sides.map((side) => readActivity(side).doing)
    : sides;
}

/** "Epoxy grout vs cement grout" and "gas vs electric stoves" each have one noun, which both sides describe. */
function sharedNounSlots(a: string, b: string): Slots | undefined {
  const [first, second] = [a.split(" "), b.split(" ")];
  const [noun = "", right] = [second.at(-1), second.slice(0, -1).join(" ")];
  const { kind } = readNoun(a);
  const isNounAlready =
    /\p{Lu}/u.test(a) || isGerund(a) || (kind !== undefined && kind !== readNoun(second[0] ?? "").kind);
  const repeats = first.length > 1 && first.at(-1) === noun;
  if (!right || !(repeats || (first.length < second.length && !isNounAlready))) return undefined;
  const left = repeats ? first.slice(0, -1).join(" ") : a;
  const [whole, shared] = [readNoun(b), readNoun(noun)];
  return {
    vs: `${left} vs ${b}`,
    or: `${left} or ${b}`,
    pair: `${left} or ${b}`,
    and: whole.mayNeedArticle ? undefined : `${left} and ${whole.slots.many.text}`,
    shortLabel: `${left} vs ${right}`,
    ...(repeats && { left, right }),
    shared: shared.mayNeedArticle ? undefined : shared.slots.x.text,
  };
}

/** A side that is no mass noun is taken to be countable: "an offset smoker", but "email". */
function inSentence(side: string): Noun {
  const { mayNeedArticle, slots } = readNoun(side);
  if (isMassNoun(side)) return { text: side, plural: false };
  return mayNeedArticle && !isActivity(side) ? { ...slots.x, text: withArticle(slots.x.text) } : slots.x;
}

function pairSlots(a: string, b: string): Slots {
  const shared = sharedNounSlots(a, b);
  const [one, other] = [inSentence(a), inSentence(b)];
  const mayBeAdjective = (side: string): boolean => !side.includes(" ") && readNoun(side).mayNeedArticle;
  // "Leasing" borrows the object of "buying a van".
  const sharesObject = isGerund(a) && !a.includes(" ") && isGerund(b.split(" ", 1)[0] ?? "") && b.includes(" ");
  if (sharesObject) return { pair: `${a} or ${b}`, and: `${a} and ${b}`, shortLabel: `${a} vs ${b.split(" ", 1)[0]}` };
  // Deeds are long as nouns: "fix your laptop or buy a new one?"
  if ([a, b].every((side) => isActivity(side) && side.split(" ").length > 2))
    return { pair: `${readActivity(a).do} or ${readActivity(b).do}`, and: `${a} and ${b}` };
  if (OPENS_A_TAIL.test(b.split(" ", 1)[0] ?? "")) return { pair: `${a} or ${b}` };
  // Beside "a will", a bare "trust" may be countable too.
  const isLopsided = !`${a}${b}`.includes(" ") && /^an? /.test(one.text) && other.text === b && !other.plural;
  const standAlone = !isLopsided && ![a, b].some(mayBeAdjective) && (!shared || shared.left !== undefined);
  return {
    pair: `${a} or ${b}`,
    ...(standAlone && { and: `${one.text} and ${other.text}`, ...(!readNoun(b).core && { a: one, b: other }) }),
    ...shared,
  };
}

/** Where the topic asks for a difference, no line picks a winner. */
export function comparisonAngles(typed: readonly string[], topic: string): Angle[] {
  // In "Notion vs Obsidian for students" the tail belongs to both sides.
  const [last = "", purpose] = typed.at(-1)?.split(" for ") ?? [];
  const sides = (purpose ? typed.with(-1, last) : typed).map(toSecondPerson);
  const address = purpose && isViewer(purpose) ? addressOf(purpose) : undefined;
  const angles = anglesOfSides(sides, topic).map((angle) => ({ ...angle, address }));
  if (!purpose) return angles;
  const slots = { ...angles.at(-1)?.slots, purpose: toSecondPerson(purpose) };
  return [{ patterns: FOR_A_PURPOSE, slots, merit: MERIT.exact }, ...angles];
}

function anglesOfSides(sides: readonly string[], topic: string): Angle[] {
  const [a = "", b = ""] = sides;
  const or = `${sides.slice(0, -1).join(", ")} or ${sides.at(-1)}`;
  const named: Slots = {
    vs: sides.join(" vs "),
    or,
    ...(sides.length === 2 ? pairSlots(a, b) : { pair: or }),
  };
  const halves = textOf(named.and).split(" and ");
  const either = halves.length === 2 ? halves.join(" or ") : undefined;
  const slots = { ...named, either, label: named.vs, caption: named.vs };
  const between = named.and ?? (sides.length === 2 ? `${a} and ${b}` : undefined);
  const kinds = sides.flatMap((side) => readNoun(side).kind ?? []);
  const difference = { patterns: DIFFERENCE, slots: { ...slots, between }, merit: MERIT.filler };
  // One kind alone says little of a pair: "city or suburbs".
  const areUnchosen =
    kinds.length >= (topic.includes(" or ") ? sides.length : 1) && kinds.every(({ unchosen }) => unchosen);
  if (areUnchosen && !isGerund(a)) return [difference];
  if (topic.includes("difference")) return [difference, { patterns: CHOICE, slots, merit: -MERIT.general }];
  return [
    ...kindAngles(kinds[0] === kinds.at(-1) ? kinds[0] : undefined, slots, MERIT.exact),
    ...(findField(a) === findField(b) ? fieldAngles(a, slots, MERIT.close) : []),
    { patterns: CHOICE, slots, merit: MERIT.close },
    { ...difference, merit: 0 },
  ];
}
