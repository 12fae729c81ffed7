import { ADVICE, ANY_CLAIM, BAD_NEWS, GOOD_NEWS, OWN_STORY } from "../patterns/statements.ts";
import { fromPast, fromThirdPerson, isPlural } from "../topic/inflect.ts";
import { readActivity } from "../topic/read-activity.ts";
import { AUXILIARY, type Clause } from "../topic/split-clause.ts";
import { type Angle, demote, MERIT } from "./angle.ts";
import { subjectAngles } from "./subject-angles.ts";

const NEGATIVE =
  /n't\b|\b(?:never|no|nobody|rarely|fail\w*|kill\w*|wast\w+|ruin\w*|broken|dead|dying|overrated|scam|wrong|bad|worse|too|lie|lying|hurt\w*|useless|myth|trap|ignor\w+|lose|losing|quit|destroy\w*|problem|not)\b/;
const PEOPLE =
  /\b(?:people|men|women|kids|teams|(?:\w+(?:ist|ent|ee)|manager|founder|leader|owner|developer|engineer|marketer|designer|teacher|beginner|runner|buyer|creator|freelancer|writer|recruiter|investor|adult)s)$/;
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
    mostThings: isMost && !PEOPLE.test(noun) ? claim : undefined,
    mostPeople: isMost && PEOPLE.test(noun) ? claim : undefined,
    label:
      noun.split(" ").length <= 3 && !/^(?:you|it|we|they|there|people|nobody|everyone|no one)$/.test(noun)
        ? noun
        : undefined,
  };
  return [
    { patterns: NEGATIVE.test(claim) ? BAD_NEWS : GOOD_NEWS, slots, merit: MERIT.tailored },
    { patterns: ANY_CLAIM, slots, merit: MERIT.family },
    ...(slots.label ? demote(subjectAngles(noun), OFF_THE_CLAIM) : []),
  ];
}

/** For the creator's own experience: "I quit drinking and my weekends got longer". Adds no event to it. */
export function storyAngles(story: string, clause?: Clause): Angle[] {
  const [, cause, effect] = /^(.{8,}?),? (?:and|so) ((?:I|we|my|our|it|now|the|nobody) .+)$/.exec(story) ?? [];
  const past = clause?.verb.tags.has("PastTense") || /^(?:quit|cut|put|read|let|set)$/.test(clause?.verb.lower ?? "");
  const chosen = clause && past && /^(?:I|we)$/.test(clause.subject) && !UNWILLED.test(clause.verb.lower);
  const deed = chosen
    ? readActivity(`${fromPast(clause.verb.lower)} ${clause.rest.split(/,| (?:and|but|so) /, 1)[0]}`)
    : undefined;
  const slots = {
    story: clause ? story : undefined,
    title: clause ? undefined : story,
    chose: deed ? story : undefined,
    cause,
    effect: /^(?:it|now) /.test(effect ?? "") ? undefined : effect,
    do: deed?.do,
    doing: deed?.doing,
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
