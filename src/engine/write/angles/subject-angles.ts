import { isActivity } from "../topic/read-activity.ts";
import { activityAngles } from "./activity-angles.ts";
import type { Angle } from "./angle.ts";
import { thingAngles } from "./thing-angles.ts";

/** For a phrase that can be the subject of a sentence: a thing or an activity. */
export function subjectAngles(phrase: string): Angle[] {
  return isActivity(phrase) ? activityAngles(phrase, false) : thingAngles(phrase);
}
