import { ADVICE, ANY_CLAIM, BAD_NEWS, CLAIM_FRAMES, DENIAL } from "../patterns/claims.ts";
import { isPlural } from "../sentence/lexicon.ts";
import { isViewer } from "../topic/address-of.ts";
import { fromThirdPerson, toThirdPerson } from "../topic/inflect.ts";
import { readActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { AUXILIARY, type Clause } from "../topic/split-clause.ts";
import { type Angle, demote, MERIT } from "./angle.ts";
import { subjectAngles } from "./subject-angles.ts";
import { kindAngles } from "./thing-angles.ts";

const TRAILING_ADVERB = / (?:never|always|still|rarely|just|only|usually|actually|really|often)$/;
const QUANTIFIER = /^(?:most|many|all|some|your|every) (?:of )?/;
const NO_SUBJECT = /^(?:you|it|we|they|there|people|nobody|everyone|no one)$/;
const COMPOUND = /[,;]|\b(?:and|but|because|if|nobody|everyone|no one)\b/;
const AFFIRMATIVE: Record<string, string> = { "won't": "will", "can't": "can", "isn't": "is", "aren't": "are" };
const OFF_THE_CLAIM = 24;

/** "do most dashboards never get opened", which follows "Why" or stands as a question. */
function inverted({ subject, verb, rest }: Clause): string | undefined {
  if (verb.tags.has("PastTense") || /^(?:has|have|had|do|does|did)$/.test(verb.lower)) return undefined;
  if (AUXILIARY.test(verb.lower)) return `${verb.lower} ${subject} ${rest}`;
  const [auxiliary, plain] = verb.lower.endsWith("s") ? ["does", fromThirdPerson(verb.lower)] : ["do", verb.lower];
  return `${auxiliary} ${subject} ${plain} ${rest}`.trim();
}

/** The belief that a negative claim denies. Only a plain denial has one: not "X isn't A, it's B" or "most don't". */
function oppositeOf({ subject, verb, rest }: Clause): string | undefined {
  if (/[,;]|\b(?:any\w*|but|because|even|enough|yet|until|unless)\b/.test(rest) || /^(?:most|many|some) /.test(subject))
    return undefined;
  if (/^(?:nobody|no one)$/.test(subject))
    return verb.tags.has("PastTense") || AUXILIARY.test(verb.lower)
      ? undefined
      : `people ${fromThirdPerson(verb.lower)} ${rest}`;
  if (verb.lower === "don't") return `${subject} ${rest}`;
  if (verb.lower === "doesn't")
    return `${subject} ${rest.replace(/^(?:really |actually )?(\S+)/, (_, plain) => toThirdPerson(plain))}`;
  return Object.hasOwn(AFFIRMATIVE, verb.lower) ? `${subject} ${AFFIRMATIVE[verb.lower]} ${rest}` : undefined;
}

/** For a claim about the world: "Most dashboards never get opened twice". */
export function claimAngles(claim: string, clause: Clause): Angle[] {
  const subject = clause.subject.replace(TRAILING_ADVERB, "");
  const noun = subject.replace(QUANTIFIER, "");
  const isMost = /^(?:most|many) /.test(subject) && isPlural(noun);
  const turned = COMPOUND.test(claim) ? undefined : inverted(clause);
  const frame = CLAIM_FRAMES.find(({ match }) => match.test(claim));
  const label = noun.split(" ").length <= 3 && !NO_SUBJECT.test(noun) ? noun : undefined;
  const slots = {
    ...frame?.match.exec(claim)?.groups,
    claim,
    turned,
    label,
    opposite: subject === "you" || claim.includes("regrets") ? undefined : oppositeOf(clause),
    mostThings: isMost && !isViewer(noun) ? claim : undefined,
    mostPeople: isMost && isViewer(noun) ? claim : undefined,
  };
  const about = readNoun(noun);
  return [
    { patterns: `${DENIAL}${frame?.patterns ?? ""}`, slots, merit: MERIT.tailored },
    { patterns: ANY_CLAIM, slots, merit: MERIT.family },
    // Where the claim attacks a kind of thing, that kind's own lines take the same side.
    ...(frame?.patterns === BAD_NEWS ? kindAngles(about.kind, about.slots, MERIT.general) : []),
    ...(label ? demote(subjectAngles(label), OFF_THE_CLAIM) : []),
  ];
}

/** For an order: "Stop buying cheap knives". */
export function adviceAngles(advice: string): Angle[] {
  const dropped = /^(?:stop|quit|never|don't|do not) (.+)/.exec(advice)?.[1];
  const habit = dropped ? readActivity(dropped) : undefined;
  return [{ patterns: ADVICE, slots: { advice, do: habit?.do, doing: habit?.doing }, merit: MERIT.tailored }];
}
