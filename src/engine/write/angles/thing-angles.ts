import type { Kind } from "../kinds/kind.ts";
import { findField, findParts } from "../kinds/lexicon.ts";
import type { Slots } from "../patterns/fill-pattern.ts";
import { NOUN_FRAMES } from "../patterns/noun-frames.ts";
import { ANY_SUBJECT, FORMULA, HEADING, PRACTICAL } from "../patterns/subjects.ts";
import { isPlural } from "../sentence/lexicon.ts";
import { addressOf, isViewer } from "../topic/address-of.ts";
import { toPlural } from "../topic/inflect.ts";
import { readNoun } from "../topic/read-noun.ts";
import { type Angle, demote, MERIT, PARTIAL } from "./angle.ts";
import { ASPECT } from "./shape-cues.ts";

const LONGEST_IN_A_SENTENCE = 9;
/** The lines of a kind already assume these. */
const IMPLIED_TAIL = / (?:at home|from scratch|in \d{4}|for (?:complete |total |absolute )?beginners)$/;
/** "Magnesium before bed" is about the timing, so lines on magnesium alone only fill out a long list. */
const OFF_THE_TAIL = 27;
const NAMED_FOR_A_NUMBER = /^the \d[\d,]{0,6}(?:[-/%]|am )[^A-Z]*[^s]$/;
const A_DEVICE =
  /\b(?:(?:screen|card|code|e-?book) readers|(?:record|CD|DVD|media) players|(?:password|task|package) managers)$/;
/** Heads that are one of many in any compound, as the "start" of "retirement late start" is not. */
const ONE_OF_MANY =
  / (?:pattern|route|list|hack|schedule|membership|costume|template|kit|tool|bag|box|card|chart|sheet|stand|rack|jig|party|tour|club|round|station|policy|contract|form|report)$/;
const LONGEST_IN_A_FRAME = 6;
const LONGEST_MODIFIER = 3;

export function kindAngles(kind: Kind | undefined, slots: Slots, merit: number = MERIT.tailored): Angle[] {
  if (!kind) return [];
  const own = { patterns: kind.patterns, slots, merit, hasViews: true };
  return kind.family ? [own, { patterns: kind.family, slots, merit: merit - PARTIAL }] : [own];
}

export function fieldAngles(text: string, slots: Slots, merit: number = MERIT.family): Angle[] {
  const field = findField(text);
  return field ? [{ patterns: field.patterns, slots, merit }] : [];
}

/** A part of a known subject can take "the" whether or not it needs an article: "the Tokyo metro". */
function partAngles(subject: string, head: string): Angle[] {
  const patterns = findParts(head.split(" "));
  if (!patterns) return [];
  const { slots, mayNeedArticle } = readNoun(subject);
  return [{ patterns, slots: mayNeedArticle ? readNoun(`the ${subject}`).slots : slots, merit: MERIT.close }];
}

/** The best that can be done for a noun of no known kind. */
function unknownAngles(subject: string, head: string, slots: Slots): Angle[] {
  const whole = readNoun(ASPECT.exec(subject)?.[1] ?? subject);
  return [
    ...(NAMED_FOR_A_NUMBER.test(subject) ? [{ patterns: FORMULA, slots, merit: MERIT.close }] : []),
    ...partAngles(subject, head),
    ...kindAngles(whole.kind, whole.slots, MERIT.close),
    // A field told from one word of several is too often wrong: "wool dryer balls" are not fashion.
    ...(head.includes(" ") ? [] : fieldAngles(head, slots, MERIT.shape)),
  ];
}

/** The phrase without its tail. Nothing is lost where the tail names the viewer: "Nurses: ..." of "yoga for nurses". */
function coreAngles(subject: string, core: string): Angle[] {
  const group = / for (.+)/.exec(subject)?.[1] ?? "";
  const address = isViewer(group) && !/^(?:two|\d)/.test(group) ? addressOf(group) : undefined;
  // Without a kind, "life" says nothing of "life after school".
  if (!address && !readNoun(core).kind) return [];
  return demote(thingAngles(core), address ? 0 : OFF_THE_TAIL).map((angle) => ({ ...angle, address }));
}

/** For a noun phrase: "creatine", "a sump pump", "running shoes for flat feet". */
export function thingAngles(phrase: string): Angle[] {
  const frame = NOUN_FRAMES.find(({ match }) => match.test(phrase));
  const inner = frame?.match.exec(phrase)?.[1];
  if (frame && inner) {
    const { kind, slots, core } = readNoun(inner);
    const x =
      core && inner.split(" ").length > LONGEST_IN_A_FRAME ? readNoun(core).slots.x : { ...slots.x, long: undefined };
    const framed = {
      patterns: frame.patterns,
      slots: {
        x,
        whole: phrase,
        label: phrase,
        shortLabel: phrase.includes(" without ") ? `no ${inner}` : kind && slots.label,
      },
      merit: MERIT.tailored,
    };
    // "Steps" is not the subject of "10,000 steps a day", but "sourdough" is that of "the science of sourdough".
    const isKnownSubject = kind !== undefined && phrase.endsWith(inner);
    return [framed, ...demote(plainAngles(isKnownSubject ? inner : phrase), PARTIAL * 3)];
  }
  return plainAngles(phrase);
}

function plainAngles(phrase: string): Angle[] {
  const subject = phrase.replace(IMPLIED_TAIL, "");
  const { kind, slots, core, mayNeedArticle } = readNoun(subject);
  const ofCore = core ? coreAngles(subject, core) : [];
  const heading = { patterns: HEADING, slots: { heading: phrase, label: slots.label } };
  if (phrase.split(" ").length > LONGEST_IN_A_SENTENCE) return [{ ...heading, merit: MERIT.family }, ...ofCore];
  const sure = mayNeedArticle ? { ...slots, topic: { ...slots.x, long: "label" as const } } : slots;
  // Before another noun, a phrase needs no article: "the pocket hole jig mistake".
  const isModifier =
    slots.mod === subject &&
    !isPlural(subject.split(" ").at(-1) ?? "") &&
    subject.split(" ").length <= LONGEST_MODIFIER &&
    !/^[$£€\d]/.test(subject);
  const several = slots.x.plural && !core && !/^(?:the|your|\d)| and /.test(subject) ? subject : undefined;
  const arePeople = isViewer(subject.split(" ").at(-1) ?? "") && !A_DEVICE.test(subject);
  const general = { ...sure, mod: isModifier ? slots.mod : undefined, [arePeople ? "people" : "several"]: several };
  return [
    ...(kind ? kindAngles(kind, slots) : unknownAngles(subject, core ?? subject, sure)),
    ...(kind?.field ? fieldAngles(subject, slots, MERIT.shape) : []),
    { patterns: ANY_SUBJECT, slots: general, merit: MERIT.general },
    // Nobody makes mistakes with "the Marshall Plan".
    ...(!kind && subject.startsWith("the ") ? [] : [{ patterns: PRACTICAL, slots: general, merit: MERIT.general + 1 }]),
    ...(/^an? /.test(phrase) ? [] : [{ ...heading, merit: mayNeedArticle ? MERIT.filler : 0 }]),
    ...(mayNeedArticle && !core ? pluralAngles(subject) : []),
    ...ofCore,
  ];
}

/** Whether or not "crochet frog pattern" takes an article, "crochet frog patterns" does not. */
function pluralAngles(subject: string): Angle[] {
  if (!ONE_OF_MANY.test(subject)) return [];
  const { slots } = readNoun(subject.replace(/\S+$/, toPlural));
  const general = { topic: slots.topic, label: subject };
  return [ANY_SUBJECT, PRACTICAL].map((patterns) => ({ patterns, slots: general, merit: MERIT.general }));
}
