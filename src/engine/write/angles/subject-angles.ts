import { listed } from "../kinds/lexicon.ts";
import { ANY_SUBJECT, MADE_AT_HOME } from "../patterns/subjects.ts";
import { isActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { activityAngles } from "./activity-angles.ts";
import { type Angle, MERIT } from "./angle.ts";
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

/** For a phrase that can be the subject of a sentence: a thing or an activity. */
export function subjectAngles(phrase: string): Angle[] {
  if (HOMEMADE.test(phrase)) return homemadeAngles(phrase);
  return isActivity(phrase) ? activityAngles(phrase, false) : thingAngles(phrase);
}
