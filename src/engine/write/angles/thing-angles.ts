import type { Kind } from "../kinds/kind.ts";
import { findField } from "../kinds/lexicon.ts";
import type { Slots } from "../patterns/fill-pattern.ts";
import { ANY_SUBJECT, ANYTHING_USEFUL, HEADING, STREAK } from "../patterns/subjects.ts";
import { addressOf, isViewer } from "../topic/address-of.ts";
import { readNoun } from "../topic/read-noun.ts";
import { type Angle, demote, MERIT, PARTIAL } from "./angle.ts";

const LONGEST_IN_A_SENTENCE = 9;
/** The lines of a kind already assume these. */
const IMPLIED_TAIL = / (?:at home|from scratch|in \d{4}|for (?:complete |total |absolute )?beginners)$/;

const STREAK_OF = /^(?:\d+|an?|one) (?:day|week|month|year)s? (?:of|without) (.+)/;
const PRODUCT_LIKE = /^an? |^\w*[a-z][A-Z]\w+$|^[A-Z]\w+(?:ify|ly|io)$/;
/** "Orchid care" is as good as "orchids". */
const ASPECT =
  /^(.+) (?:set ?up|care|maintenance|recipe|technique|form|practice|lessons|prep|planning|strateg(?:y|ies)|shopping|review|options|hobby|journey|ownership|collection|supplements?|programs?|class(?:es)?)$/;

export function kindAngles(kind: Kind | undefined, slots: Slots): Angle[] {
  if (!kind) return [];
  const own = { patterns: kind.patterns, slots, merit: MERIT.tailored };
  return kind.family ? [own, { patterns: kind.family, slots, merit: MERIT.family }] : [own];
}

export function fieldAngles(text: string, slots: Slots, merit: number = MERIT.family): Angle[] {
  const field = findField(text);
  return field ? [{ patterns: field.patterns, slots, merit }] : [];
}

/** For a noun phrase: "creatine", "a sump pump", "running shoes for flat feet". */
export function thingAngles(phrase: string): Angle[] {
  const practice = STREAK_OF.exec(phrase)?.[1];
  if (practice)
    return [
      { patterns: STREAK, slots: { streak: phrase }, merit: MERIT.tailored },
      ...demote(thingAngles(practice), PARTIAL),
    ];
  const subject = phrase.replace(IMPLIED_TAIL, "");
  const { kind, slots, core } = readNoun(subject);
  const tail = subject.slice(subject.search(/ for /) + " for ".length);
  const address = core && subject.includes(" for ") && isViewer(tail) ? addressOf(tail) : undefined;
  const ofCore = core ? thingAngles(core).map((angle) => ({ ...angle, address })) : [];
  const whole = kind ? undefined : ASPECT.exec(subject)?.[1];
  const ofWhole = whole ? readNoun(whole) : undefined;
  const seemsUseful =
    !kind &&
    !isViewer(core ?? subject) &&
    !subject.startsWith("the ") &&
    (PRODUCT_LIKE.test(subject) || findField(core ?? subject)?.sellsThings);
  const heading = { patterns: HEADING, slots: { heading: phrase, label: slots.label }, merit: MERIT.general - 3 };
  if (phrase.split(" ").length > LONGEST_IN_A_SENTENCE)
    return [...demote([heading], -PARTIAL), ...demote(ofCore, PARTIAL)];
  return [
    ...kindAngles(kind, slots),
    ...(ofWhole ? demote(kindAngles(ofWhole.kind, ofWhole.slots), 3) : []),
    ...(kind?.unchosen && !kind.field ? [] : fieldAngles(phrase, slots, kind ? MERIT.shape : MERIT.family)),
    ...(seemsUseful ? [{ patterns: ANYTHING_USEFUL, slots, merit: MERIT.family }] : []),
    { patterns: ANY_SUBJECT, slots, merit: MERIT.general },
    heading,
    ...demote(ofCore, address ? -1 : PARTIAL / 2),
  ];
}
