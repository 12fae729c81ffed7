import { OWN_PROBLEM } from "../patterns/questions.ts";
import { ACHIEVED, ANY_STORY, BEFELL, CHOSEN, ONGOING, OWN_TITLE, TENURE } from "../patterns/stories.ts";
import { fromPast, toSecondPerson } from "../topic/inflect.ts";
import { type Activity, readActivity } from "../topic/read-activity.ts";
import { type Clause, splitClause } from "../topic/split-clause.ts";
import { tagWords } from "../topic/tag-words.ts";
import { activityAngles } from "./activity-angles.ts";
import { type Angle, demote, MERIT } from "./angle.ts";
import { anyQuestionAngles } from "./question-angles.ts";
import { RESULT, UNWILLED, WILLED } from "./shape-cues.ts";
import { fieldAngles } from "./thing-angles.ts";

const UNCHANGED_PAST = /^(?:quit|cut|put|read|let|set|hit)$/;
const SECOND_DEED = /^(?:started|moved|bought|went|became|opened|switched|began|took|joined)$/;
const COMPLAINT =
  /n't\b|\b(?:keeps?|only|too|never|refuses?|hates?|hurts?|always|smells?|stinks?|leaks?|loud|noisy|slow|stuck)\b/;
const PAST_TIME = / (?:last \w+|this (?:year|month|week)|yesterday|\S+ \w+ ago|in 20\d\d)\b/;
const BOAST = /\b(?:more than|better|best|loves?|finally|happier)\b/;
const OFF_THE_STORY = 18;

function isPast(phrase: string): boolean {
  return (
    UNCHANGED_PAST.test(phrase.split(" ", 1)[0] ?? "") || tagWords(`I ${phrase}`)[1]?.tags.has("PastTense") === true
  );
}

/** What the creator chose to do, as something that the viewer could do: "sell your car", "start biking". */
function deedsOf({ subject, verb, rest }: Clause): Activity[] {
  if (!/^(?:I|we)$/.test(subject) || UNWILLED.test(verb.lower)) return [];
  const [first = "", second = ""] = `${verb.lower} ${rest}`.split(/,? (?:and|but|so) |, /);
  const parts = SECOND_DEED.test(second.split(" ", 1)[0] ?? "") ? [first, second] : [first];
  return isPast(first) && WILLED.test(first)
    ? parts.map((part) =>
        readActivity(
          part
            .replace(/^tried (?=\w+ing )|^\S+/, (verb) => (verb.endsWith(" ") ? "" : fromPast(verb)))
            .replace(/(\d \w+) last (year|month|week)$/, "$1 in a $2")
            .replace(PAST_TIME, ""),
        ),
      )
    : [];
}

function patternsFor(story: string, { verb, rest }: Clause, deed?: string): string {
  if (deed) return RESULT.test(deed) ? ACHIEVED : CHOSEN;
  if (/^(?:I|we)(?:'ve| have) been .* for \S+ years$/.test(story)) return TENURE;
  if (isPast(`${verb.lower} ${rest}`.replace(/^\w+ly /, ""))) return BEFELL;
  return BOAST.test(story) ? ANY_STORY : ONGOING;
}

/** "My kid won't sleep" is a problem that the viewer may have too. */
export function problemAngles(problem: string): Angle[] {
  const general = {
    patterns: OWN_PROBLEM,
    slots: { problem, embedded: `why ${problem}`, caption: `${problem}?` },
    merit: MERIT.close,
  };
  return [general, ...fieldAngles(problem, general.slots, MERIT.exact), ...anyQuestionAngles(general.slots, 0)];
}

/** For the creator's own experience: "I quit drinking and my weekends got longer". */
export function storyAngles(story: string, clause: Clause): Angle[] {
  const [, cause, after = ""] = /^(.{8,}?),? (?:and|so) (.+)$/.exec(story) ?? [];
  const deeds = deedsOf(clause);
  const deed = deeds.map((each) => each.do).join(" and ") || undefined;
  const doing = deeds.map((each) => each.doing).join(" and ") || undefined;
  const slots = {
    ...(/^(?:we|our)\b/.test(story) ? { I: "we", my: "our", me: "us" } : { I: "I", my: "my", me: "me" }),
    story,
    yours: toSecondPerson(story),
    cause,
    effect: after && splitClause(after) && !/^(?:it|now|then|they|that)\b/.test(after) ? after : undefined,
    do: deed,
    doing,
    label: doing,
  };
  const patterns = patternsFor(story, clause, deed);
  return [
    { patterns, slots, merit: MERIT.tailored },
    ...(patterns === ONGOING && !cause && COMPLAINT.test(story) ? problemAngles(slots.yours) : []),
    { patterns: ANY_STORY, slots, merit: MERIT.general },
    ...(deed || patterns === TENURE || patterns === ANY_STORY
      ? []
      : anyQuestionAngles({ embedded: `what to do if ${slots.yours}` }, 0)),
    ...(deed ? demote(activityAngles(deed, true), OFF_THE_STORY) : []),
  ];
}

/** For a title with no main verb: "my first marathon", "why I quit teaching". */
export function titleAngles(title: string): Angle[] {
  return [{ patterns: OWN_TITLE, slots: { title }, merit: MERIT.tailored }];
}
