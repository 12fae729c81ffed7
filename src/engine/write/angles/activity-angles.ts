import { findTerm, listed } from "../kinds/lexicon.ts";
import { type Noun, type Slots, textOf } from "../patterns/fill-pattern.ts";
import { ANY_ACTIVITY, ANY_DEED, ANY_SUBJECT, EXPERIENCE, PRACTICAL, UNDERTAKING } from "../patterns/subjects.ts";
import { isPerson } from "../sentence/lexicon.ts";
import { captionOf } from "../topic/caption-of.ts";
import { toPlural } from "../topic/inflect.ts";
import { type Activity, readActivity } from "../topic/read-activity.ts";
import { type NounPhrase, readNoun } from "../topic/read-noun.ts";
import { LIVING } from "../topic/word-classes.ts";
import { type Angle, demote, MERIT, PARTIAL, withSlots } from "./angle.ts";
import { BEFALLS, LARGE_STEP, ONLY_A_SETTING, OWN_TRADE, TAIL } from "./shape-cues.ts";
import { fieldAngles, kindAngles } from "./thing-angles.ts";

const LONGEST_LABEL = 4;
/** "A gap on your resume" is not "a gap". */
const COMPLETES_THE_OBJECT = /^ (?:on|from) /;
const NEEDS_ITS_TAIL =
  /^(?:ask|apply|pay|charge|prepare|thank|swap|trade|replace|tell|help|put|keep|spend|use|compare|share|combine|balance|leave|take)$/;
const FOR_BEGINNERS = / for (?:complete |total |absolute )?(?:beginners|dummies|newbies)$/;
const AIM = /^(?:get|teach|train|stop|keep) (?:\S+ ){1,3}(?:to|from) (?!you|me)(.+)/;
const NO_NAME = /\b(?:you|to|through|alone|who|be|with)\b/;
const LONGEST_REPEATED = 6;
/** Has a second verb inside it, "stop a dog pulling", and so reads well only after "to". */
const HOLDS_A_VERB =
  /^(?:stop|keep|get|teach|train|help|make) (?:an?|your|the) (?:\S+ ){1,2}(?:(?:from )?\w{3,}ing|to)\b/;
/** "Make a sofa last" is no kind of making, and "cook with a toddler" is not about the food. */
const RECASTS_THE_VERB =
  /^make .+ (?:last|work|look|feel|fit|stick)\b|^(?:cook|bake|garden|paint|shop|clean) with (?:an? |your )?(?:toddler|kid|child)/;
const LONGEST_AS_A_NOUN = 8;
const MAKES_SOMEONE_ACT = /^(?:get|teach|train) .+ (?:to|into|onto|off|out of|back)\b/;

/** The object's own tail belongs to the verb: in "learn Japanese as an adult" the object is "Japanese". */
function objectOf({ object }: Activity): NounPhrase | undefined {
  const whole = object ? readNoun(object) : undefined;
  return whole?.core ? readNoun(whole.core) : whole;
}

/** "Brushing teeth" of "get a toddler to brush teeth", and "referrals" of "get more referrals". */
function shortLabels({ do: whole, verb, object }: Activity, slots: Slots = {}): Slots {
  const aim = AIM.exec(whole)?.[1];
  if (aim) return { shortLabel: readActivity(aim.replace(/ (?:their|his|her|its)\b/, "")).doing };
  // The apartment of "compost in an apartment" is only a setting.
  if (whole.search(TAIL) === verb.length && !NEEDS_ITS_TAIL.test(verb)) return {};
  const noun = textOf(slots.label).replace(/^(?:more|fewer|better) | (?:early|faster|first|now)$/, "");
  const isPlain = !(NEEDS_ITS_TAIL.test(verb) && whole.startsWith(`${verb} ${object}`)) && !NO_NAME.test(whole);
  const isSomeone = LIVING.test(noun) || isPerson(noun);
  const isVague = !noun.includes(" ") && !findTerm([noun])?.kind;
  return isPlain && !isSomeone && !isVague ? { shortLabel: noun, headLabel: slots.headLabel ?? slots.shortLabel } : {};
}

export function activitySlots(activity: Activity): Slots {
  const doing: Noun = {
    text: activity.doing,
    plural: false,
    long: activity.do === activity.verb ? undefined : "activity",
  };
  const object = objectOf(activity)?.slots;
  const label = [activity.doing, coreOf({ ...activity, do: activity.doing }) ?? ""].find(
    (text, at) => text.split(" ").length <= LONGEST_LABEL && (at === 0 || text.includes(" ")),
  );
  const isAbstention = activity.verb === "stop" && activity.doing.startsWith("not ");
  const isUnwieldy = HOLDS_A_VERB.test(activity.do) || activity.do.split(" ").length > LONGEST_AS_A_NOUN;
  const names = { label, ...shortLabels(activity, object) };
  const asNoun = isUnwieldy ? { topic: { ...doing, long: "clause" as const } } : { doing, topic: doing };
  return { object: object?.one, do: activity.do, ...(!isAbstention && { ...asNoun, ...names }) };
}

/** "get more reviews" of "get more reviews for a barbershop". */
function coreOf({ do: whole, verb, object }: Activity): string | undefined {
  if (NEEDS_ITS_TAIL.test(verb)) return undefined;
  const objectAt = object ? whole.lastIndexOf(object) : verb.length;
  const tail = [...whole.matchAll(TAIL)].find(
    ({ 0: link, index }) => index > objectAt && !COMPLETES_THE_OBJECT.test(link),
  );
  return tail && whole.split(" ").length > LONGEST_LABEL ? whole.slice(0, tail.index) : undefined;
}

/** Where the activity is simply what one does with its object: "make ramen" takes the lines of "ramen". */
function objectAngles(activity: Activity, { do: plain, doing }: Slots): Angle[] {
  const { kind, slots } = objectOf(activity) ?? readNoun(activity.doing);
  const isTheThing = activity.object
    ? listed(kind?.verbs).some((verb) => activity.do.startsWith(`${verb} ${activity.object}`)) &&
      !MAKES_SOMEONE_ACT.test(activity.do)
    : activity.do === activity.verb && !activity.kind;
  const isOne = slots.mod !== undefined && /^(?:an?|your) /.test(slots.x.text);
  const topic = isOne ? { text: `your ${slots.mod}`, plural: false } : slots.topic;
  return isTheThing ? kindAngles(kind, { ...slots, topic, do: plain, doing }) : [];
}

/** A long topic would be tiresome in every line, so about half of its lines leave out the tail. */
function coreAngles({ do: whole }: Activity, core: string, goal: boolean): Angle[] {
  const owner = OWN_TRADE.exec(whole.slice(core.length))?.[1];
  const address = owner?.replace(/(?<!\S)\S+$/, toPlural);
  return demote(activityAngles(core, goal), whole.split(" ").length > LONGEST_REPEATED ? PARTIAL / 4 : PARTIAL / 2).map(
    (angle) => (address ? { ...angle, address } : angle),
  );
}

/** For something to do. It is a `goal` when the topic said "how to" or names an aim ("more", "without crying"), and may otherwise be an experience. */
export function activityAngles(typed: string, saidHowTo: boolean): Angle[] {
  // Nobody sets out to "sell on eBay for beginners".
  const phrase = typed.replace(FOR_BEGINNERS, "");
  const goal =
    saidHowTo ||
    (/ (?:without \w+ing|more|less|better|faster)\b/.test(phrase) && !BEFALLS.test(readActivity(phrase).do));
  const activity = readActivity(phrase);
  const caption = captionOf(saidHowTo ? `how to ${activity.do}` : undefined, activity.doing);
  const slots = activitySlots(activity);
  const topic = slots.topic ?? activity.doing.replace(/^not /, "");
  const general = {
    patterns: ANY_SUBJECT,
    slots: { topic, label: slots.label },
    merit: MERIT.filler,
  };
  if (!goal && BEFALLS.test(activity.do))
    return [{ patterns: EXPERIENCE, slots: { ...slots, doing: activity.doing }, merit: MERIT.family }, general];
  if (!goal && !activity.kind && ONLY_A_SETTING.test(phrase))
    return [{ ...general, slots: { topic: activity.doing, label: slots.label } }];
  const core = coreOf(activity);
  const isRecast = RECASTS_THE_VERB.test(activity.do);
  const ofObject = isRecast ? [] : objectAngles(activity, slots);
  const ofVerb = isRecast ? [] : kindAngles(activity.kind, slots);
  const tailored = [...ofObject, ...demote(ofVerb, ofObject.length > 0 ? PARTIAL : 0)];
  const untailored = [
    // Only the verb and its object's head tell the field: "get dog hair off the couch" is no lesson for a dog.
    ...fieldAngles(`${activity.verb} ${activity.do.split(TAIL, 1)[0]?.split(" ").at(-1)}`.replace(/\bgo\b/g, ""), {
      do: slots.do,
      label: slots.label,
    }),
    { patterns: ANY_ACTIVITY, slots, merit: goal ? MERIT.family : MERIT.general },
    { ...general, patterns: PRACTICAL },
    ...(goal ? [] : [{ patterns: ANY_DEED, slots, merit: MERIT.family }]),
    ...(LARGE_STEP.test(activity.do)
      ? [{ patterns: UNDERTAKING, slots, merit: goal ? MERIT.general : MERIT.close }]
      : []),
  ];
  const whole = [...tailored, ...demote(untailored, tailored.length > 0 ? PARTIAL : 0), general];
  const { label, shortLabel, headLabel } = slots;
  const angles = [...whole, ...(core ? coreAngles(activity, core, goal) : [])];
  return withSlots(angles, { label, shortLabel, headLabel, ...(caption && { caption }) });
}
