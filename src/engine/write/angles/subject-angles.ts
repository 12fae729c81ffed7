import { listed } from "../kinds/lexicon.ts";
import { ANY_SUBJECT, MADE_AT_HOME, SEARCHED } from "../patterns/subjects.ts";
import { firstKnownSubject, isGarbled } from "../topic/garbled.ts";
import { isActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { activityAngles } from "./activity-angles.ts";
import { type Angle, demote, MERIT, PARTIAL } from "./angle.ts";
import { thingAngles } from "./thing-angles.ts";

const HOMEMADE = /^(?:homemade|DIY) /;

/** The lines of "dog treats" are about buying them, which "homemade dog treats" is not. */
function homemadeAngles(phrase: string): Angle[] {
  const { kind, slots, mayNeedArticle } = readNoun(phrase.replace(HOMEMADE, ""));
  if (!kind || mayNeedArticle || listed(kind.verbs).includes("make")) return thingAngles(phrase);
  const own = { x: slots.x, many: slots.many, label: phrase };
  return [
    { patterns: MADE_AT_HOME, slots: own, merit: MERIT.tailored },
    { patterns: ANY_SUBJECT, slots: { topic: readNoun(phrase).slots.many, label: phrase }, merit: MERIT.general },
  ];
}

/** Quotes the words as a search, and speaks otherwise only of the first subject that is known among them. */
function searchAngles(typed: string): Angle[] {
  const known = firstKnownSubject(typed);
  return [
    { patterns: SEARCHED, slots: { typed, caption: known?.includes(" ") ? known : typed }, merit: MERIT.tailored },
    ...(known ? demote(thingAngles(known), known.includes(" ") ? 0 : PARTIAL * 2) : []),
  ];
}

/** For a phrase that can be the subject of a sentence: a thing or an activity. */
export function subjectAngles(phrase: string): Angle[] {
  if (isGarbled(phrase)) return searchAngles(phrase);
  if (HOMEMADE.test(phrase)) return homemadeAngles(phrase);
  return isActivity(phrase) ? activityAngles(phrase, false) : thingAngles(phrase);
}
