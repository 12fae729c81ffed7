import type { Brief } from "../../vocabulary.ts";
import { HARDSHIPS, type Hardship, NOT_HARDSHIP, RELATIVE, UNNAMED } from "../kinds/hardships.ts";
import { soundsPainful } from "../kinds/sounds-painful.ts";
import { type Slots, textOf } from "../patterns/fill-pattern.ts";
import { BESIDE_A_HARDSHIP, FROM_OUTSIDE, GENTLE, SUPPORTING, TELLING_A_CHILD } from "../patterns/gentle.ts";
import { isGerund } from "../sentence/lexicon.ts";
import { toSecondPerson } from "../topic/inflect.ts";
import { isActivity, readActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { restoreCase } from "../topic/restore-case.ts";
import { splitClause } from "../topic/split-clause.ts";
import { HOW_TO, isOwnStory } from "../topic/typing-habits.ts";
import { type Angle, MERIT } from "./angle.ts";
import { sidesOf } from "./comparison-angles.ts";
import { isQuestion, questionSlots } from "./question-angles.ts";
import { BESIDE_THE_HARDSHIP, FOR_SOMEONE_ELSE, NOUN_ENDING, ONLY_A_HEADING } from "./shape-cues.ts";

const LONGEST_MID_SENTENCE = 4;
/** It cannot stand inside a sentence: it is long, holds a clause, or opens like "newly diagnosed". */
const UNWIELDY =
  /^(?:\S+ ){9}|^(?:\w+ly |just )?\w+[^e]ed (?:with|by|at|for|from|in)\b|^no | (?:I|we|that|who|because|nobody) /;
const FACING = /^(?:facing|going through|dealing with|coping with|struggling with) (.+)/;
const WITH_A_CHILD =
  /\b(?:explain|talk|tell)\w* (?:\S+ ){0,4}(?:kids?|child|children|toddler|son|daughter|year.olds?)\b/;
const SITUATION = /^(?:what to do )?when ((?:your?|my|an?|the|someone) .+)/;
/** By the first word of a cue that is no noun. */
const NOUN_FOR: Partial<Record<string, string>> = {
  divorced: "divorce",
  depressed: "depression",
  laid: "job loss",
  caring: "caregiving",
  caregiving: "caregiving",
};
/** An audience that meets the hardship in its work. */
const WORKS_WITH_IT =
  /\b(?:nurse|doctor|clinician|therapist|counsell?or|lawyer|attorney|manager|leader|director|employer|teacher|coache|vet|adviser|advisor|social worker|midwive|\w+ologist)s\b|\b(?:HR|staff)\b/i;
const MILESTONE = /^(?:\d+|an?|one|two|three|four|five|six|ten) (?:day|week|month|year)s? /;
const NEEDS_NO_SYMPATHY = /wheelchair|disabilit|transgender/i;
const TEASING = /\n(?:relatable|challenge|mistake) \|.*/g;
const OVER_IN_A_MOMENT = /^(?:lose|get|be|have|find out|grow up|survive) /;

/** The hardship that a text names, if any. */
export function hardshipOf(text: string): Hardship | undefined {
  const plain = text.toLowerCase().replace(NOT_HARDSHIP, " ");
  return HARDSHIPS.find(({ cue }) => cue.test(plain));
}

/** "My dad's workshop" is about grief when the script says that he died. */
function griefBehind(topic: string, material: readonly string[]): Hardship | undefined {
  const relative = new RegExp(String.raw`\bmy (?:${RELATIVE})\b`).exec(topic)?.[0];
  const hasDied = (text: string): boolean =>
    [" died", " passed away"].some((event) => text.toLowerCase().includes(relative + event));
  return relative && material.some(hasDied) ? hardshipOf("grief") : undefined;
}

/** The hardship that a topic names, that its material reveals, or that it only hints at. */
export function hardshipOfTopic(topic: string, { script = "", facts = [] }: Brief): Hardship | undefined {
  return hardshipOf(topic) ?? griefBehind(topic, [script, ...facts]) ?? (soundsPainful(topic) ? UNNAMED : undefined);
}

function activitySlots(phrase: string, goal: boolean): Slots {
  const { do: plain, doing } = readActivity(phrase);
  const faced = FACING.exec(doing)?.[1];
  // A childhood is over, and nobody needs a guide to it.
  if (doing.startsWith("growing up ")) return { lived: doing, title: doing };
  return {
    topic: faced ? { ...readNoun(faced).slots.x, long: undefined } : { text: doing, plural: false, long: "activity" },
    headLabel: faced && readNoun(faced).slots.label,
    lived: goal ? undefined : doing,
    do: goal ? plain : undefined,
    facing: OVER_IN_A_MOMENT.test(plain) ? undefined : doing,
  };
}

function nounSlots(topic: string, { cue, verb }: Hardship): Slots {
  const { slots, core = slots.x.text } = readNoun(topic);
  const isTheHardship = cue.test(core.toLowerCase().split(" ").slice(-2).join(" ")) && !BESIDE_THE_HARDSHIP.test(core);
  const facing = /^(?:the )?first /.test(topic)
    ? "facing"
    : isTheHardship && !isGerund(core.split(" ", 1)[0] ?? "") && verb;
  return {
    topic: { ...slots.x, long: topic.split(" ").length > LONGEST_MID_SENTENCE ? "tail" : undefined },
    issue: isTheHardship && !BESIDE_THE_HARDSHIP.test(topic) ? slots.x : undefined,
    lived: isTheHardship && !slots.x.plural && !BESIDE_THE_HARDSHIP.test(topic) ? slots.x.text : undefined,
    facing: facing ? `${facing} ${slots.x.text}` : undefined,
  };
}

/** `facing` completes "If you're ...". A shape that cannot stand inside a sentence is only a `heading`. */
function gentleSlots(topic: string, hardship: Hardship): Slots {
  const goal = HOW_TO.exec(topic)?.[1];
  if (goal) return activitySlots(goal, true);
  const sides = sidesOf(topic);
  if (sides?.length === 2) return { heading: topic, and: sides.join(" and ") };
  const situation = SITUATION.exec(topic)?.[1];
  if (situation) return { situation: toSecondPerson(situation) };
  // Loose keywords make no heading, and the hardship that they name speaks for them.
  const named = namedIn(topic, hardship);
  if (topic.split(",").length > 2 && named) return { ...nounSlots(named, hardship), label: named };
  if (/^(?:why|how|what) (?:I|we) /.test(topic)) return { mine: topic };
  if (MILESTONE.test(topic)) return { story: topic };
  if (ONLY_A_HEADING.test(topic)) return { title: topic, guide: topic };
  if (isQuestion(topic)) return questionSlots(topic);
  const clause = splitClause(topic);
  // In "going back to work after my baby was stillborn" the only verb belongs to the tail.
  if (
    (clause && !/ (?:after|before|since|when) (?:my|our|your|the|I) ?/.test(clause.subject)) ||
    /^(?:stop|never|don't) /.test(topic)
  )
    return isOwnStory(topic) ? { story: topic } : { claim: topic };
  // The creator's own loss is theirs to tell: it never becomes "your brother's suicide".
  const isOwn = toSecondPerson(topic) !== topic && !WITH_A_CHILD.test(topic);
  const isUnwieldy = UNWIELDY.test(topic) && !WITH_A_CHILD.test(topic);
  if (isOwn) return isUnwieldy ? { story: topic } : { mine: topic };
  if (isUnwieldy) return { title: topic, ordeal: topic };
  return isActivity(topic) ? activitySlots(topic, false) : nounSlots(topic, hardship);
}

/** The hardship as a noun, where the topic has one: "depression" of "5 signs of depression". */
function namedIn(topic: string, { cue, name }: Hardship): string | undefined {
  if (name) return name;
  const word = cue.exec(topic.toLowerCase())?.[0] ?? "";
  return NOUN_ENDING.test(word) ? restoreCase(word) : NOUN_FOR[word.split(" ", 1)[0] ?? ""];
}

/** A sensitive topic gets these angles and no others. "Widows: ..." is brusque, so none is led by its audience. */
export function gentleAngles(topic: string, hardship: Hardship, audience: string): Angle[] {
  return anglesOfHardship(topic, hardship, audience).map((angle) => ({ ...angle, address: "" }));
}

function anglesOfHardship(topic: string, hardship: Hardship, audience: string): Angle[] {
  const named = namedIn(topic, hardship);
  const isOnlooker = WORKS_WITH_IT.test(audience);
  const slots: Slots = {
    label: isQuestion(topic) ? undefined : topic,
    ...gentleSlots(topic, hardship),
    shortLabel: named,
  };
  if (WITH_A_CHILD.test(topic) && slots.facing)
    return [
      {
        patterns: TELLING_A_CHILD,
        slots: { ...slots, do: readActivity(textOf(slots.facing)).do },
        merit: MERIT.tailored,
      },
    ];
  if (FOR_SOMEONE_ELSE.test(topic) && !slots.mine && !slots.story) {
    const facing = isActivity(topic) || slots.do ? slots.facing : undefined;
    return [
      {
        patterns: SUPPORTING,
        slots: { ...slots, facing, heading: slots.heading ?? slots.title },
        merit: MERIT.tailored,
      },
    ];
  }
  // Whoever asks how may stand on either side of it: "how to announce layoffs".
  const facing = isOnlooker || slots.do ? undefined : slots.facing;
  const theyFace = audience || /\byour/.test(textOf(facing)) ? undefined : facing;
  const lived = isOnlooker ? undefined : slots.lived;
  const own = { ...slots, facing, theyFace, lived, topic: slots.do ? undefined : slots.topic };
  const issue = named && !slots.and ? readNoun(named).slots.x : undefined;
  const ofName = { topic: issue, issue, shortLabel: named, condition: undefined };
  const isPlain = own.topic !== undefined && !isOnlooker;
  return [
    ...(isOnlooker ? [{ patterns: FROM_OUTSIDE, slots: own, merit: MERIT.exact }] : []),
    {
      patterns: GENTLE,
      slots: own,
      merit: isOnlooker && own.topic ? MERIT.general : isPlain ? MERIT.close : MERIT.exact,
    },
    { patterns: hardship.patterns, slots: own, merit: isOnlooker ? 0 : isPlain ? MERIT.tailored : MERIT.general },
    { patterns: hardship.patterns, slots: ofName, merit: isOnlooker ? 0 : MERIT.filler },
    { patterns: GENTLE, slots: ofName, merit: MERIT.filler },
  ];
}

/** An audience in hardship hears an everyday topic's own `angles`, less the teasing ones, beside some kind lines. */
export function besideHardship(topic: string, audience: string, angles: Angle[]): Angle[] {
  const hardship = WORKS_WITH_IT.test(audience) || NEEDS_NO_SYMPATHY.test(audience) ? undefined : hardshipOf(audience);
  if (!hardship) return angles;
  const slots = gentleSlots(topic, hardship);
  const ordinary = angles
    .filter(({ hasViews }) => !(hasViews && hardship.isGrave))
    .map((angle) => ({ ...angle, patterns: angle.patterns.replace(TEASING, "") }));
  const kind = { patterns: BESIDE_A_HARDSHIP, slots, merit: MERIT.close };
  const said = { patterns: GENTLE, slots: { claim: slots.claim }, merit: MERIT.tailored };
  return [kind, said, ...ordinary].map((angle) => ({ ...angle, address: "" }));
}
