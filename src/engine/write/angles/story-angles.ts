import { findTerm } from "../kinds/lexicon.ts";
import {
  ACHIEVED,
  ANY_STORY,
  BEFELL,
  CHANGED,
  CHOSEN,
  ONGOING,
  OWN_TITLE,
  OWN_VIEW,
  TENURE,
} from "../patterns/stories.ts";
import { isFunctionWord, isPast } from "../sentence/lexicon.ts";
import { LATE_ADVERBS } from "../sentence/word-lists.ts";
import { captionOf } from "../topic/caption-of.ts";
import { fromPast, toSecondPerson } from "../topic/inflect.ts";
import { type Activity, readActivity } from "../topic/read-activity.ts";
import { type Clause, splitClause } from "../topic/split-clause.ts";
import { activityAngles } from "./activity-angles.ts";
import { type Angle, demote, MERIT } from "./angle.ts";
import { anyQuestionAngles, ownProblemAngles } from "./question-angles.ts";
import { CLIPPED_FAULT, RESULT, UNWILLED, WILLED } from "./shape-cues.ts";

const SECOND_DEED =
  /^(?:(?:started|began)(?! (?:sleep|feel|los|gett|notic|see|enjoy|mak|sav)ing| \w+ again)|moved|bought|went|opened|switched|took|joined)\b/;
const COMPLAINT =
  /n't\b|\b(?:keeps?|only|too|never|refuses?|hates?|hurts?|cracks?|clicks?|always|smells?|stinks?|leaks?|loud|noisy|slow|stuck)\b/;
const MISHAP = /^(?:got|lost|failed|broke|missed|forgot|wasted|crashed|dropped|locked)$/;
const PERIOD = /\b(?:first|(?:day|week|month|year)s?|trip|season)\b/;
/** "I don't own a TV" is a way of life, where "I can't sleep" is a complaint. */
const OWN_HABIT = /^(?:I|we) (?:don't|only|never|hate|refuse)\b/;
const PAST_TIME = / (?:last \w+|this (?:year|month|week)|yesterday|\S+ \w+ ago|in 20\d\d)\b/;
const AT_AN_AGE = /(?<!(?:up|bed|dinner|eat|eating|work)) at (?:[2-9]\d|(?:twen|thir|for|fif|six|seven)ty(?:-\w+)?)$/;
/** The viewer has no "son's Portuguese" to stop correcting. */
const ONLY_THEIRS = /\b(?:my|our) \w+'s /;
const BOAST = /\b(?:more than|better|best(?! friend| man)|loves?|finally|happier)\b/;
const TAKES_MORE = /^(?:stop|keep|hold|get|stay|mak|tak|go|let|turn|blow|an?$|the$|so$|too$|very$)/;
const OPINION =
  /^(?:I'm|I am|we're) an? .* (?:and|but) |^(?:I|we) (?:never|refuse|no longer|don't (?!know|have|feel|understand|get|sleep)\w+|regret)\b/;
/** Opens an outcome with no subject of its own, as the "processed" of "I quit sugar and processed food" does not. */
const GAINED =
  /^(?:got|lost|saved|felt|slept|made|gained|started|stopped|found|doubled|read|earned|became|grew) |^\w+ed (?:faster|better|more|less)\b/;
const CHANGE = /\S (?:went (?:up|down)|doubled|tripled|halved|dropped)$/;
/** An outcome that cannot be told before its cause. */
const POINTS_BACK = /^(?:now|then)\b|\b(?:it|they|them|that|there|one)\b/;
const OFF_THE_STORY = 40;

function opensInThePast(phrase: string): boolean {
  return isPast(phrase.split(" ", 1)[0] ?? "") || /^(?:was|were|did)(?:n't)? /.test(phrase);
}

/** What the creator chose to do, as something that the viewer could do: "sell your car", "start biking". */
function deedsOf({ subject, verb, rest }: Clause): Activity[] {
  if (!/^(?:I|we)$/.test(subject) || UNWILLED.test(verb.lower)) return [];
  const [first = "", second = ""] = `${verb.lower} ${rest}`.split(/,? (?:and|but|so) |, /);
  const parts = SECOND_DEED.test(second) ? [first, second] : [first];
  return opensInThePast(first) && WILLED.test(first) && !ONLY_THEIRS.test(first)
    ? parts.map((part) =>
        readActivity(
          part
            .replace(/^tried (?=\w+ing )|^\S+/, (verb) => (verb.endsWith(" ") ? "" : fromPast(verb)))
            .replace(/(\d \w+) last (year|month|week)$/, "$1 in a $2")
            .replace(PAST_TIME, "")
            .replace(AT_AN_AGE, ""),
        ),
      )
    : [];
}

function patternsFor(story: string, { verb, rest }: Clause, deed?: string): string {
  if (deed) return RESULT.test(deed) ? ACHIEVED : CHOSEN;
  if (/^(?:I|we)(?:'ve| have) .* for \S+ years$/.test(story)) return TENURE;
  if (BOAST.test(story) && !OPINION.test(story)) return ANY_STORY;
  // "I taught myself to weld" is not something that could happen to the viewer.
  const isOwnDoing = /^(?:I|we)\b/.test(story) && !MISHAP.test(verb.lower);
  if (opensInThePast(`${verb.lower} ${rest}`.replace(/^(?:\w+ly|almost|just|once) /, "")))
    return isOwnDoing ? ANY_STORY : BEFELL;
  return OPINION.test(story) ? OWN_VIEW : ONGOING;
}

/** "Your car won't start" of "your car won't start clicking noise": bare words after a fault are more symptoms. */
function withoutLooseWords(problem: string): string {
  const words = problem.split(" ");
  const verbEnd = words.findIndex((word) => word.endsWith("n't") || /^(?:is|are|keeps?)$/.test(word)) + 2;
  const end = verbEnd + (LATE_ADVERBS.has(words[verbEnd] ?? "") ? 1 : 0);
  const loose = words.slice(end);
  const areLoose =
    verbEnd > 1 && loose.length > 1 && !loose.some(isFunctionWord) && !findTerm(loose)?.text.includes(" ");
  return areLoose && !TAKES_MORE.test(words[end - 1] ?? "") ? words.slice(0, end).join(" ") : problem;
}

/** "My kid won't sleep" is a problem that the viewer may have too. */
export function problemAngles(typed: string): Angle[] {
  const problem = withoutLooseWords(typed);
  const slots = { problem, embedded: `why ${problem}`, caption: captionOf(`${problem}?`) };
  return [...ownProblemAngles(slots), ...anyQuestionAngles(slots, 0)];
}

/** For the creator's own experience: "I quit drinking and my weekends got longer". */
export function storyAngles(story: string, clause: Clause): Angle[] {
  const [, cause, after = ""] = /^(.{8,200}?),? (?:and|so) (.+)/.exec(story) ?? [];
  const deeds = deedsOf(clause);
  const deed = deeds.map((each) => each.do).join(" and ") || undefined;
  const doing = /^(?!not ).+/.exec(deeds.map((each) => each.doing).join(" and "))?.[0];
  const outcome = GAINED.test(after) ? `${clause.subject} ${after}` : after;
  const isClause = CHANGE.test(outcome) || splitClause(outcome) !== undefined;
  const effect = deeds.length === 1 && isClause && !POINTS_BACK.test(outcome) ? outcome : undefined;
  const slots = {
    ...(/^(?:we|our)\b/.test(story) ? { I: "we", my: "our", me: "us" } : { I: "I", my: "my", me: "me" }),
    story,
    yours: toSecondPerson(story),
    cause,
    effect,
    do: deed,
    doing,
    label: doing,
    caption: captionOf(story, cause, doing) ?? captionOf(story.split(" for ", 1)[0]),
  };
  const patterns = patternsFor(story, clause, deed);
  const isFault =
    COMPLAINT.test(story.split(/ (?:that|who) /, 1)[0] ?? "") || CLIPPED_FAULT.test(story.replace(/ (?:is|are) /, " "));
  const isProblem = patterns === ONGOING && !cause && isFault && !OWN_HABIT.test(story);
  return [
    ...(effect ? [{ patterns: CHANGED, slots, merit: MERIT.exact }] : []),
    { patterns, slots, merit: isProblem || effect ? MERIT.family : MERIT.tailored },
    ...(isProblem ? problemAngles(slots.yours) : []),
    { patterns: ANY_STORY, slots, merit: MERIT.general },
    ...(deed || [TENURE, OWN_VIEW, ANY_STORY].includes(patterns)
      ? []
      : anyQuestionAngles({ embedded: `what to do if ${slots.yours}` }, 0)),
    ...(deed ? demote(activityAngles(deed, true), OFF_THE_STORY) : []),
  ];
}

/** For a title with no main verb: "my first marathon", "why I quit teaching". */
export function titleAngles(title: string): Angle[] {
  const isAccount = /^(?:why|how|what) /.test(title);
  const period = !isAccount && PERIOD.test(title) ? title : undefined;
  const isOneStory = !/ (?:stories|confessions)\b/.test(title);
  const slots = { title, period, [isAccount ? "account" : "named"]: isOneStory ? title : undefined };
  return [{ patterns: OWN_TITLE, slots, merit: MERIT.tailored }];
}
