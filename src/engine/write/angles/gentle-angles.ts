import { HARDSHIPS, type Hardship, NOT_HARDSHIP } from "../kinds/hardships.ts";
import type { Slots } from "../patterns/fill-pattern.ts";
import { GENTLE, SUPPORTING } from "../patterns/gentle.ts";
import { toSecondPerson } from "../topic/inflect.ts";
import { isActivity, readActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { restoreCase } from "../topic/restore-case.ts";
import { splitClause } from "../topic/split-clause.ts";
import { type Angle, demote, MERIT, PARTIAL } from "./angle.ts";
import { sidesOf } from "./comparison-angles.ts";
import { isQuestion, questionSlots } from "./question-angles.ts";

const FOR_SOMEONE_ELSE =
  /\b(?:support|help|comfort|talk|lov|be there)\w* (?:to |for )?(?:an? |your |my )?(?:\w+ )?(?:someone|friend|partner|loved one|spouse|child|kid|teen|parent|coworker|colleague)|\bwhat (?:not )?to say\b|\b(?:friend|partner|husband|wife|son|daughter|teen)(?:'s| has| is| with) (?!death|funeral|dead|gone)/;

const NOUN_ENDING =
  /(?:ion|ety|ism|disorders?|grief|cancer|chemo|ia|ility|ence|orce|ptcy|debt|abuse|ness|iage|trauma|ptsd|ocd|ivf|attacks?|loss|birth|harm|pain|offs)$/;

/** What makes a topic sensitive, if anything does. */
export function hardshipOf(text: string): Hardship | undefined {
  const plain = text.toLowerCase().replace(NOT_HARDSHIP, " ");
  return HARDSHIPS.find(({ cue }) => cue.test(plain));
}

function gentleSlots(topic: string, hardship: Hardship): Slots {
  const goal = /^how (?:to|do I|do you|can I) (.+?)\??$/.exec(topic)?.[1];
  if (!goal && isQuestion(topic))
    return /^\w+ I /.test(topic) && !/^\w+ I .*\?$/.test(topic) && /^(?:why|how|what)/.test(topic)
      ? { heading: topic }
      : questionSlots(topic);
  const sides = sidesOf(topic);
  if (sides?.length === 2) return { heading: topic, and: sides.join(" and ") };
  if (/^\d|, | vs |^(?:signs|things|myths|ways) /.test(topic)) return { heading: topic };
  if (goal || isActivity(topic)) {
    const { do: plain, doing } = readActivity(goal ?? topic);
    const isUnderWay = !/^(?:lose|get|be|have|find out) /.test(plain);
    return {
      topic: { text: doing, plural: false, long: "activity" },
      do: goal && plain,
      facing: isUnderWay ? doing : undefined,
    };
  }
  if (splitClause(topic) || /^(?:stop|never|don't) /.test(topic))
    return /^(?:I|we|my|our)\b/.test(topic) ? { story: topic } : { claim: topic };
  const { x, label } = readNoun(
    topic.replace(/^(?:my|our) (.+) (?:story|journey|experience)$|^my (?:story|journey|experience) with (.+)/, "$1$2"),
  ).slots;
  const isOwn = toSecondPerson(topic) !== topic;
  const isOrdeal =
    !/'s /.test(isOwn ? topic : "") &&
    hardship.cue.test(String(label).toLowerCase().split(" ").slice(-2).join(" ")) &&
    !/(?:recovery|awareness|support|prevention|care|treatment|signs|symptoms)$/.test(String(label));
  return {
    topic: x,
    mine: isOwn ? topic : undefined,
    issue: isOwn ? undefined : x,
    facing: isOrdeal || topic.startsWith("the first ") ? `${isOrdeal ? hardship.verb : "facing"} ${x.text}` : undefined,
    label: topic.includes(" ") && label !== topic ? undefined : label,
  };
}

/** The hardship as a noun, where the topic has one: "depression" of "5 signs of depression". */
function namedIn(topic: string, { cue }: Hardship): string | undefined {
  const word = cue.exec(topic.toLowerCase())?.[0] ?? "";
  return NOUN_ENDING.test(word) ? restoreCase(word.replace(/(?:disorder|attack)$/, "$&s")) : undefined;
}

/** A sensitive topic gets these angles and no others. */
export function gentleAngles(topic: string, hardship: Hardship): Angle[] {
  const slots = gentleSlots(topic, hardship);
  if (FOR_SOMEONE_ELSE.test(topic)) return [{ patterns: SUPPORTING, slots, merit: MERIT.tailored }];
  const anglesWith = (filling: Slots): Angle[] => [
    { patterns: hardship.patterns, slots: filling, merit: MERIT.tailored },
    { patterns: GENTLE, slots: filling, merit: MERIT.family + 3 },
  ];
  const named = namedIn(topic, hardship);
  return [...anglesWith(slots), ...(named ? demote(anglesWith(gentleSlots(named, hardship)), PARTIAL / 2) : [])];
}
