import { FIELDS } from "../kinds/fields.ts";
import { findField, listed } from "../kinds/lexicon.ts";
import { FIGURATIVE_VERBS } from "../kinds/other-words.ts";
import type { Noun, Slots } from "../patterns/fill-pattern.ts";
import { ANY_ACTIVITY, ANY_SUBJECT, EXPERIENCE } from "../patterns/subjects.ts";
import { type Activity, readActivity } from "../topic/read-activity.ts";
import { type NounPhrase, readNoun } from "../topic/read-noun.ts";
import { type Angle, demote, MERIT, PARTIAL } from "./angle.ts";
import { fieldAngles, kindAngles } from "./thing-angles.ts";

/** Things that happen to a person, which nobody sets out to do. */
const BEFALLS =
  /^(?:be|feel|turn|have|wake|struggle|fail|miss|forget|outgrow|overthink|procrastinate|grow up|live with|lose (?!weight|\w+ fat|fat|\d)|get (?:\w+ed|older|stuck|sick))\b/;
const TAIL = / (?:for|as|on|in|at|with|without|when|while|after|before|from|using|so|if|by) (?=\S+)(?!.* (?:of|to) )/g;

/** The object's own tail belongs to the verb: in "learn Japanese as an adult" the object is "Japanese". */
function objectOf({ object }: Activity): NounPhrase | undefined {
  const whole = object ? readNoun(object) : undefined;
  return whole?.core ? readNoun(whole.core) : whole;
}

export function activitySlots(activity: Activity): Slots {
  const doing: Noun = {
    text: activity.doing,
    plural: false,
    long: activity.do === activity.verb ? undefined : "activity",
  };
  const object = objectOf(activity)?.slots;
  const label = activity.doing.split(" ").length <= 3 ? activity.doing : object?.label;
  return { object: object?.one, do: activity.do, doing, topic: doing, label };
}

/** "get more reviews" of "get more reviews for a barbershop". */
function coreOf({ do: whole, verb, object }: Activity): string | undefined {
  const objectAt = object ? whole.lastIndexOf(object) : verb.length;
  const tail = [...whole.matchAll(TAIL)].find(({ index }) => index > objectAt);
  return tail && whole.split(" ").length > 4 ? whole.slice(0, tail.index) : undefined;
}

/** "Grow tomatoes" is gardening and "grow a newsletter" is not: a lone verb yields to an object from another field. */
function isMeantLiterally({ kind, verb, object }: Activity): boolean {
  if (!kind?.field || !object || !listed(FIGURATIVE_VERBS).includes(verb)) return true;
  const field = findField(object);
  return field === undefined || field === FIELDS[kind.field];
}

/** For something to do. It is a `goal` when the topic said "how to", and may otherwise be an experience. */
export function activityAngles(phrase: string, goal: boolean): Angle[] {
  const activity = readActivity(phrase);
  const slots = activitySlots(activity);
  if (!goal && BEFALLS.test(activity.do)) {
    return [
      { patterns: EXPERIENCE, slots, merit: MERIT.family },
      { patterns: ANY_SUBJECT, slots: { topic: slots.topic, label: slots.label }, merit: MERIT.general },
    ];
  }
  const object = objectOf(activity);
  const opensWith = (verb: string): boolean => activity.do.startsWith(`${verb} ${activity.object}`);
  const isTheThing = listed(object?.kind?.verbs).some(opensWith) && !activity.object?.includes(" to ");
  const core = coreOf(activity);
  // A field's lines speak of the whole activity, never of its object.
  const whole = { do: slots.do, doing: slots.doing, topic: slots.topic, label: slots.label };
  const thingSlots = { ...object?.slots, do: slots.do, doing: slots.doing };
  return [
    ...demote(kindAngles(isTheThing ? object?.kind : undefined, thingSlots), core ? 2 : 0),
    ...demote(kindAngles(isMeantLiterally(activity) ? activity.kind : undefined, slots), isTheThing ? 4 : 0),
    ...fieldAngles(activity.do, whole),
    { patterns: ANY_ACTIVITY, slots: whole, merit: MERIT.shape },
    { patterns: ANY_SUBJECT, slots: whole, merit: MERIT.general - 3 },
    ...(core ? demote(activityAngles(core, goal), PARTIAL / 2) : []),
  ];
}
