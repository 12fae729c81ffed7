import type { Kind } from "../kinds/kind.ts";
import { findField } from "../kinds/lexicon.ts";
import type { Slots } from "../patterns/fill-pattern.ts";
import { ANY_SUBJECT, HEADING } from "../patterns/subjects.ts";
import { readNoun } from "../topic/read-noun.ts";
import { type Angle, demote, MERIT, PARTIAL } from "./angle.ts";

const LONGEST_IN_A_SENTENCE = 9;
/** The lines of a kind already assume these. */
const IMPLIED_TAIL = / (?:at home|from scratch|in \d{4}|for (?:complete |total |absolute )?beginners)$/;

export function kindAngles(kind: Kind | undefined, slots: Slots): Angle[] {
  if (!kind) return [];
  const own = { patterns: kind.patterns, slots, merit: MERIT.tailored };
  return kind.family ? [own, { patterns: kind.family, slots, merit: MERIT.family }] : [own];
}

export function fieldAngles(text: string, slots: Slots): Angle[] {
  const field = findField(text);
  return field ? [{ patterns: field.patterns, slots, merit: MERIT.family }] : [];
}

/** For a noun phrase: "creatine", "a sump pump", "running shoes for flat feet". */
export function thingAngles(phrase: string): Angle[] {
  const { kind, slots, core } = readNoun(phrase.replace(IMPLIED_TAIL, ""));
  const ofCore = core ? demote(thingAngles(core), PARTIAL) : [];
  const heading = { patterns: HEADING, slots: { heading: phrase, label: slots.label }, merit: MERIT.general };
  if (phrase.split(" ").length > LONGEST_IN_A_SENTENCE) return [heading, ...ofCore];
  return [
    ...kindAngles(kind, slots),
    ...demote(fieldAngles(phrase, slots), kind ? 4 : 0),
    { patterns: ANY_SUBJECT, slots, merit: MERIT.general },
    ...demote([heading], 4),
    ...ofCore,
  ];
}
