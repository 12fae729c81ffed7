import { ABOUT_YOU, ADVICE, ANY_CLAIM, BAD_NEWS, GOOD_NEWS, OWN_STORY } from "../patterns/statements.ts";
import { isViewer } from "../topic/address-of.ts";
import { fromPast, fromThirdPerson, isPlural } from "../topic/inflect.ts";
import { type Activity, readActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { AUXILIARY, type Clause, splitClause } from "../topic/split-clause.ts";
import { tagWords } from "../topic/tag-words.ts";
import { type Angle, demote, MERIT, PARTIAL } from "./angle.ts";
import { subjectAngles } from "./subject-angles.ts";
import { fieldAngles, kindAngles } from "./thing-angles.ts";

const NEGATIVE =
  /n't\b|\b(?:never|no|nobody|rarely|fail\w*|kill\w*|wast\w+|ruin\w*|broken|dead|dying|overrated|scam|wrong|bad|worse|too|lie|lying|hurt\w*|useless|myth|trap|ignor\w+|lose|losing|quit|destroy\w*|problem|not)\b/;
const POSITIVE =
  /\b(?:better|beats?|works?|helps?|matters?|more|saves?|builds?|underrated|good|great|wins?|pays? off|worth|faster|easier|enough|the best)\b/;
const UNWILLED =
  /^(?:got|was|were|had|lost|failed|felt|broke|missed|forgot|thought|used|wanted|hated|loved|almost|never)$/;
const OFF_THE_CLAIM = 16;

/** "do most dashboards never get opened", which follows "Why" or stands as a question. */
function inverted({ subject, verb, rest }: Clause): string | undefined {
  if (AUXILIARY.test(verb.lower) && !/^(?:has|have|had|do|does|did)$/.test(verb.lower))
    return `${verb.lower} ${subject} ${rest}`;
  if (verb.tags.has("PastTense") || AUXILIARY.test(verb.lower)) return undefined;
  const [auxiliary, plain] = verb.lower.endsWith("s") ? ["does", fromThirdPerson(verb.lower)] : ["do", verb.lower];
  return `${auxiliary} ${subject} ${plain} ${rest}`.trim();
}

/** For a claim about the world: "Most dashboards never get opened twice". */
export function claimAngles(claim: string, clause: Clause): Angle[] {
  const subject = clause.subject.replace(/ (?:never|always|still|rarely|just|only|usually|actually|really|often)$/, "");
  const noun = subject.replace(/^(?:most|many|all|some|your|every) (?:of )?/, "");
  const isMost = /^(?:most|many) /.test(subject) && isPlural(noun);
  const isSimple = !/[,;]|\b(?:and|but|because|if|nobody|everyone|no one)\b/.test(claim);
  const turned = isSimple ? inverted(clause) : undefined;
  const slots = {
    claim,
    turned,
    yesNo: /n't|\b(?:never|not|no)\b/.test(claim) ? undefined : turned,
    mostThings: isMost && !isViewer(noun) ? claim : undefined,
    mostPeople: isMost && isViewer(noun) ? claim : undefined,
    label:
      noun.split(" ").length <= 3 && !/^(?:you|it|we|they|there|people|nobody|everyone|no one)$/.test(noun)
        ? noun
        : undefined,
  };
  const isBadNews = NEGATIVE.test(claim);
  const tone =
    /^your?\b/.test(claim) && !/n't (?:need|have to)/.test(claim)
      ? ABOUT_YOU
      : isBadNews
        ? BAD_NEWS
        : POSITIVE.test(claim) && GOOD_NEWS;
  const about = readNoun(slots.label ?? clause.rest.replace(/^(?:your|the) /, ""));
  return [
    ...(tone ? [{ patterns: tone, slots, merit: MERIT.tailored }] : []),
    ...fieldAngles(claim, { ...slots, badNews: tone === BAD_NEWS ? claim : undefined }, MERIT.tailored),
    { patterns: ANY_CLAIM, slots, merit: MERIT.family + 2 },
    ...demote(kindAngles(about.kind, about.slots), isBadNews && !subject.startsWith("your ") ? PARTIAL : OFF_THE_CLAIM),
    ...(slots.label ? demote(subjectAngles(noun), OFF_THE_CLAIM) : []),
  ];
}

/** What the creator chose to do, as something that the viewer could do: "sell your car and start biking". */
function deedsOf({ subject, verb, rest }: Clause): Activity[] {
  if (!/^(?:I|we)$/.test(subject) || UNWILLED.test(verb.lower)) return [];
  const parts = `${verb.lower} ${rest}`.split(/,? (?:and|but|so) /).slice(0, 2);
  return parts.flatMap((part, at) => {
    const [, first = "", after = ""] = /^(\S*)(.*)/.exec(part) ?? [];
    const isPast = tagWords(`I ${part}`)[1]?.tags.has("PastTense") || /^(?:quit|cut|put|read|let|set)$/.test(first);
    const isOutcome = at > 0 && !/^(?:started|moved|bought|went|became|opened|switched|began|took|joined)$/.test(first);
    return isPast && !isOutcome ? readActivity(fromPast(first) + after) : [];
  });
}

/** For the creator's own experience: "I quit drinking and my weekends got longer". Adds no event to it. */
export function storyAngles(story: string, clause?: Clause): Angle[] {
  const [, cause, after = ""] = /^(.{8,}?),? (?:and|so) (.+)$/.exec(story) ?? [];
  const effect = splitClause(after) && !/^(?:it|now|then|they) /.test(after) ? after : undefined;
  const isOurs = /^(?:we|our)\b/.test(story);
  const deeds = clause ? deedsOf(clause) : [];
  const deed =
    deeds.length > 0
      ? { do: deeds.map((it) => it.do).join(" and "), doing: deeds.map((it) => it.doing).join(" and ") }
      : undefined;
  const isAnOutcome = /\d|^(?:save|pay off|make|earn|grow|win|hit|reach|double)\b/.test(deed?.do ?? "");
  const slots = {
    story: clause ? story : undefined,
    title: clause ? undefined : story,
    chose: deed && !isAnOutcome ? story : undefined,
    cause,
    effect,
    I: isOurs ? "we" : "I",
    my: isOurs ? "our" : "my",
    do: deed?.do,
    doing: isAnOutcome ? undefined : deed?.doing,
    option: isAnOutcome ? undefined : deed?.do,
    label: deed?.doing,
  };
  return [{ patterns: OWN_STORY, slots, merit: MERIT.tailored }];
}

/** For an order: "Stop buying cheap knives". */
export function adviceAngles(advice: string): Angle[] {
  const dropped = /^(?:stop|quit|never|don't|do not) (.+)/.exec(advice)?.[1];
  const habit = dropped ? readActivity(dropped) : undefined;
  return [{ patterns: ADVICE, slots: { advice, do: habit?.do, doing: habit?.doing }, merit: MERIT.tailored }];
}
