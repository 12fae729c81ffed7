import { listed } from "../kinds/lexicon.ts";
import { GENTLE } from "../patterns/gentle.ts";
import { ANY_SUBJECT, EXPERIENCE, MADE_AT_HOME, SEARCHED } from "../patterns/subjects.ts";
import { firstKnownSubject, isGarbled } from "../topic/garbled.ts";
import { isActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { activityAngles } from "./activity-angles.ts";
import { type Angle, demote, MERIT, PARTIAL } from "./angle.ts";
import { FEELING } from "./shape-cues.ts";
import { thingAngles } from "./thing-angles.ts";

/** It would attach to the verb of whatever line the thing is put in. */
const FIRST_TIME = / for the first time$/;
const HOMEMADE = /^(?:homemade|DIY) /;

/** The lines of "dog treats" are about buying them, which "homemade dog treats" is not. */
function homemadeAngles(phrase: string): Angle[] {
  const { kind, slots, mayNeedArticle } = readNoun(phrase.replace(HOMEMADE, ""));
  if (!kind || mayNeedArticle || /^an? /.test(slots.x.text) || listed(kind.verbs).includes("make"))
    return thingAngles(phrase);
  const own = { x: slots.x, many: slots.many, label: phrase };
  return [
    { patterns: MADE_AT_HOME, slots: own, merit: MERIT.tailored },
    { patterns: ANY_SUBJECT, slots: { topic: readNoun(phrase).slots.many, label: phrase }, merit: MERIT.general },
  ];
}

/** Nobody wants a cheat sheet for "mom guilt". */
function feelingAngles(feeling: string): Angle[] {
  const slots = { doing: feeling, topic: { text: feeling, plural: false }, label: feeling };
  return [
    { patterns: EXPERIENCE, slots, merit: MERIT.family },
    { patterns: GENTLE, slots, merit: MERIT.general },
  ];
}

/** Quotes the words as a search, and speaks otherwise only of the one `subject` that is clear among them. */
export function searchAngles(typed: string, subject?: string): Angle[] {
  const isWhole = subject !== undefined && (subject.includes(" ") || readNoun(subject).kind !== undefined);
  return [
    { patterns: SEARCHED, slots: { typed }, merit: MERIT.general },
    ...(subject ? demote(subjectAngles(subject), isWhole ? 0 : PARTIAL) : []),
  ];
}

/** For a phrase that can be the subject of a sentence: a thing or an activity. */
export function subjectAngles(phrase: string): Angle[] {
  if (isGarbled(phrase)) return searchAngles(phrase, firstKnownSubject(phrase));
  if (FEELING.test(phrase) && !readNoun(phrase).kind) return feelingAngles(phrase);
  if (HOMEMADE.test(phrase)) return homemadeAngles(phrase);
  return isActivity(phrase) ? activityAngles(phrase, false) : thingAngles(phrase.replace(FIRST_TIME, ""));
}
