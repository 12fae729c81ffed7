import type { Kind } from "../kinds/kind.ts";
import { findField, findTerm } from "../kinds/lexicon.ts";
import { type Slots, textOf } from "../patterns/fill-pattern.ts";
import { NOUN_FRAMES } from "../patterns/noun-frames.ts";
import { ANY_SUBJECT, ANYTHING_USEFUL, HEADING } from "../patterns/subjects.ts";
import { addressOf, isViewer } from "../topic/address-of.ts";
import { readNoun } from "../topic/read-noun.ts";
import { type Angle, demote, MERIT, PARTIAL } from "./angle.ts";
import { ASPECT } from "./shape-cues.ts";

const LONGEST_IN_A_SENTENCE = 9;
/** The lines of a kind already assume these. */
const IMPLIED_TAIL = / (?:at home|from scratch|in \d{4}|for (?:complete |total |absolute )?beginners)$/;
const LONGEST_IN_A_FRAME = 6;
const PRODUCT_LIKE = /^an? |^\w*[a-z][A-Z]\w+$|^[A-Z]\w+(?:ify|ly|io)$/;

export function kindAngles(kind: Kind | undefined, slots: Slots, merit: number = MERIT.tailored): Angle[] {
  if (!kind) return [];
  const own = { patterns: kind.patterns, slots, merit };
  return kind.family ? [own, { patterns: kind.family, slots, merit: merit - PARTIAL }] : [own];
}

export function fieldAngles(text: string, slots: Slots, merit: number = MERIT.family): Angle[] {
  const field = findField(text);
  return field ? [{ patterns: field.patterns, slots, merit }] : [];
}

/** The best that can be done for a noun of no known kind. */
function unknownAngles(subject: string, head: string, slots: Slots): Angle[] {
  const whole = readNoun(ASPECT.exec(subject)?.[1] ?? subject);
  // "Slack channels" and "garage door springs" are parts of something known. One plain word is too weak: "dog hair".
  const owner = readNoun(/^\S+ \S+(?= \S+$)|^\p{Lu}\S+/u.exec(subject)?.[0] ?? subject);
  const isOwned = owner.kind && /^\p{Lu}|\s/u.test(findTerm(textOf(owner.slots.label).split(" "))?.text ?? "");
  const isProduct = PRODUCT_LIKE.test(subject) && !isViewer(head);
  return [
    ...kindAngles(whole.kind, whole.slots, MERIT.close),
    ...(isOwned ? kindAngles(owner.kind, owner.slots, MERIT.family) : []),
    // A field told from one word of several is too often wrong to lead: "wool dryer balls" are not fashion.
    ...fieldAngles(subject, slots, head.includes(" ") ? MERIT.filler : MERIT.shape),
    ...(isProduct ? [{ patterns: ANYTHING_USEFUL, slots, merit: MERIT.family }] : []),
  ];
}

/** The phrase without its tail. Nothing is lost where the tail names the viewer: "Nurses: ..." of "yoga for nurses". */
function coreAngles(subject: string, core: string): Angle[] {
  const group = / for (.+)/.exec(subject)?.[1] ?? "";
  const address = isViewer(group) ? addressOf(group) : undefined;
  return demote(thingAngles(core), address ? 0 : PARTIAL / 2).map((angle) => ({ ...angle, address }));
}

/** For a noun phrase: "creatine", "a sump pump", "running shoes for flat feet". */
export function thingAngles(phrase: string): Angle[] {
  const frame = NOUN_FRAMES.find(({ match }) => match.test(phrase));
  const inner = frame?.match.exec(phrase)?.[1];
  if (frame && inner) {
    const { slots, core } = readNoun(inner);
    const x =
      core && inner.split(" ").length > LONGEST_IN_A_FRAME ? readNoun(core).slots.x : { ...slots.x, long: undefined };
    const framed = { patterns: frame.patterns, slots: { x, whole: phrase, label: slots.label }, merit: MERIT.tailored };
    return [framed, ...demote(thingAngles(inner), PARTIAL)];
  }
  const subject = phrase.replace(IMPLIED_TAIL, "");
  const { kind, slots, core } = readNoun(subject);
  const ofCore = core ? coreAngles(subject, core) : [];
  const heading = { patterns: HEADING, slots: { heading: phrase, label: slots.label }, merit: MERIT.filler };
  if (phrase.split(" ").length > LONGEST_IN_A_SENTENCE) return [{ ...heading, merit: MERIT.family }, ...ofCore];
  return [
    ...(kind ? kindAngles(kind, slots) : unknownAngles(subject, core ?? subject, slots)),
    ...(kind?.field ? fieldAngles(subject, slots, MERIT.shape) : []),
    { patterns: ANY_SUBJECT, slots, merit: MERIT.general },
    heading,
    ...ofCore,
  ];
}
