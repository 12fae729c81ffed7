import { ADVICE, ANY_CLAIM, BAD_NEWS, CLAIM_FRAMES, MOST } from "../patterns/claims.ts";
import { findAngles } from "../remix/find-angles.ts";
import { isPlural } from "../sentence/lexicon.ts";
import { readWords } from "../sentence/read-words.ts";
import { NEGATED_AUXILIARIES } from "../sentence/word-lists.ts";
import { isViewer } from "../topic/address-of.ts";
import { fromThirdPerson } from "../topic/inflect.ts";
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
const SUREST_TURN = 3;
const OFF_THE_CLAIM = 28;

/** "do most dashboards never get opened", which follows "Why" or stands as a question. */
function inverted({ subject, verb, rest }: Clause): string | undefined {
  if (verb.tags.has("PastTense") || /^(?:has|have|had|do|does|did)$/.test(verb.lower)) return undefined;
  if (AUXILIARY.test(verb.lower)) return `${verb.lower} ${subject} ${rest}`;
  const [auxiliary, plain] = verb.lower.endsWith("s") ? ["does", fromThirdPerson(verb.lower)] : ["do", verb.lower];
  return `${auxiliary} ${subject} ${plain} ${rest}`.trim();
}

/** What the rest do, where most do the claim's thing: "don't" for "most diets fail", "do" for "most never get read". */
function exceptionOf({ subject, verb, rest }: Clause): string | undefined {
  if (verb.tags.has("PastTense") || /\b(?:only|rarely|not|no|nothing)\b/.test(`${subject} ${rest}`)) return undefined;
  const helper = AUXILIARY.test(verb.lower) && verb.lower !== "have" ? verb.lower : "do";
  const affirmed = NEGATED_AUXILIARIES.get(helper);
  if (affirmed || subject.endsWith(" never") || rest.startsWith("never ")) return affirmed ?? helper;
  return [...NEGATED_AUXILIARIES].find(([, plain]) => plain === helper)?.[0];
}

/** The remixer's surest turns of the claim: "Who reads your cover letter? Nobody." */
function turnAngles(claim: string): Angle[] {
  return findAngles([readWords(claim, claim)])
    .filter(({ strength }) => strength === SUREST_TURN)
    .map(({ archetype, text }, at) => ({
      patterns: `${archetype} | {turn${at}}`,
      slots: { [`turn${at}`]: text },
      merit: MERIT.exact,
    }));
}

/** For a claim about the world: "Most dashboards never get opened twice". */
export function claimAngles(claim: string, clause: Clause): Angle[] {
  const subject = clause.subject.replace(TRAILING_ADVERB, "");
  const noun = subject.replace(QUANTIFIER, "");
  const isMost = subject.startsWith("most ") && isPlural(noun.split(" ").at(-1) ?? "");
  const turned = COMPOUND.test(claim) ? undefined : inverted(clause);
  const frame = CLAIM_FRAMES.find(({ match }) => match.test(claim));
  const label = noun.split(" ").length <= 3 && !NO_SUBJECT.test(noun) ? noun : undefined;
  const slots = {
    ...frame?.match.exec(claim)?.groups,
    claim,
    turned,
    label,
  };
  const most = {
    ...slots,
    all: claim.replace(QUANTIFIER, ""),
    exception: exceptionOf(clause),
    [isViewer(noun) ? "mostPeople" : "mostThings"]: claim,
  };
  const about = readNoun(noun);
  return [
    ...turnAngles(claim),
    ...(isMost && turned ? [{ patterns: MOST, slots: most, merit: MERIT.exact }] : []),
    ...(frame ? [{ patterns: frame.patterns, slots, merit: MERIT.close }] : []),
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
  const slots = { advice, do: habit?.do, doing: habit?.doing };
  return [...turnAngles(advice), { patterns: ADVICE, slots, merit: MERIT.tailored }];
}
