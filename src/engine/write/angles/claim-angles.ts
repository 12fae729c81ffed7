import { CLAIM_FRAMES } from "../patterns/claim-frames.ts";
import { ADVICE, ANY_CLAIM, MOST } from "../patterns/claims.ts";
import type { Slots } from "../patterns/fill-pattern.ts";
import { findAngles } from "../remix/find-angles.ts";
import { isPerson, isPlural } from "../sentence/lexicon.ts";
import { readWords } from "../sentence/read-words.ts";
import { NEGATED_AUXILIARIES } from "../sentence/word-lists.ts";
import { isViewer } from "../topic/address-of.ts";
import { captionOf } from "../topic/caption-of.ts";
import { readActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { AUXILIARY, type Clause } from "../topic/split-clause.ts";
import { LIVING } from "../topic/word-classes.ts";
import { type Angle, demote, MERIT, withSlots } from "./angle.ts";
import { subjectAngles } from "./subject-angles.ts";
import { thingAngles } from "./thing-angles.ts";

const TRAILING_ADVERB = / (?:never|always|still|rarely|just|only|usually|actually|really|often)$/;
const QUANTIFIER = /^(?:most|many|all|some|your|every) (?:of )?/;
const NO_SUBJECT = /^(?:you|it|we|they|there|people|nobody|everyone|no one)$/;
const NO_ONE_THING =
  /^(?:most|many|all|some|every\w*|no|nothing|few|half|more|less|this|that|what|how)\b|^the (?:best|worst|only|real|\w+est) /;
const COMPOUND = /[,;]|\b(?:and|but|because|if|nobody|everyone|no one)\b/;
const SUREST_TURN = 3;
const OFF_THE_CLAIM = 50;

/** What the rest do, where most do the claim's thing: "don't" for "most diets fail", "do" for "most never get read". */
function exceptionOf({ subject, verb, rest }: Clause): string | undefined {
  // Nothing sets apart the pots that are not too big, but their size.
  if (
    verb.lower === "are" ||
    verb.tags.has("PastTense") ||
    /\b(?:only|rarely|not|no|nothing)\b/.test(`${subject} ${rest}`)
  )
    return undefined;
  const helper = AUXILIARY.test(verb.lower) && verb.lower !== "have" ? verb.lower : "do";
  const affirmed = NEGATED_AUXILIARIES.get(helper);
  if (affirmed || subject.endsWith(" never") || rest.startsWith("never ")) return affirmed ?? helper;
  return [...NEGATED_AUXILIARIES].find(([, plain]) => plain === helper)?.[0];
}

/** "Discounts" and "they train customers to wait", so that a line can name the subject first. */
function restated({ subject: withAdverb, verb, rest }: Clause, subject: string): Slots {
  if (NO_SUBJECT.test(subject) || NO_ONE_THING.test(subject) || /\b(?:it|its|they|them|their)\b/.test(rest)) return {};
  const plural =
    /^(?:are|aren't|don't)$/.test(verb.lower) || (!/s(?:n't)?$/.test(verb.lower) && readNoun(subject).slots.x.plural);
  const noun = subject.split(" ").at(-1) ?? "";
  if (!plural && (isPerson(noun) || LIVING.test(noun))) return {};
  const said = `${plural ? "they" : "it"}${withAdverb.slice(subject.length)} ${verb.lower} ${rest}`.trim();
  return { about: subject, restated: said.replace(/^it is /, "it's ").replace(/^they are /, "they're ") };
}

/** The remixer's surest turn of the claim: "Who reads your cover letter? Nobody." */
function turnAngles(claim: string): Angle[] {
  // A mere reordering would make every other line on the claim look like its duplicate.
  const addsAWord = (turn: string): boolean =>
    turn
      .toLowerCase()
      .split(/[ ,.?:]/)
      .some((word) => !claim.toLowerCase().includes(word));
  return findAngles([readWords(claim, claim)])
    .filter(({ strength, text }) => strength === SUREST_TURN && addsAWord(text) && !claim.endsWith(" ones"))
    .slice(0, 1)
    .map(({ archetype, text }) => ({ patterns: `${archetype} | {turn}`, slots: { turn: text }, merit: MERIT.exact }));
}

/** For a claim about the world: "Most dashboards never get opened twice". */
export function claimAngles(claim: string, clause: Clause): Angle[] {
  const subject = clause.subject.replace(TRAILING_ADVERB, "");
  const noun = subject.replace(QUANTIFIER, "");
  const isMost = subject.startsWith("most ") && isPlural(noun.split(" ").at(-1) ?? "");
  const isSimple = !COMPOUND.test(claim) && !clause.verb.tags.has("PastTense");
  const frame = CLAIM_FRAMES.find(({ match }) => match.test(claim));
  const label = noun.split(" ").length <= 3 && !NO_SUBJECT.test(noun) && !NO_ONE_THING.test(noun) ? noun : undefined;
  const slots = {
    ...frame?.match.exec(claim)?.groups,
    claim,
    caption: captionOf(claim),
    ...(isSimple && restated(clause, subject)),
  };
  const most = {
    ...slots,
    exception: exceptionOf(clause),
    [isViewer(noun) ? "mostPeople" : "mostThings"]: claim,
  };
  const angles = [
    ...turnAngles(claim),
    ...(isSimple && isMost ? [{ patterns: MOST, slots: most, merit: MERIT.tailored }] : []),
    ...(frame ? [{ patterns: frame.patterns, slots, merit: MERIT.close }] : []),
    { patterns: ANY_CLAIM, slots, merit: MERIT.family },
    ...(label ? demote(isMost ? thingAngles(label) : subjectAngles(label), OFF_THE_CLAIM) : []),
  ];
  return withSlots(angles, { caption: slots.caption });
}

/** For an order: "Stop buying cheap knives". */
export function adviceAngles(advice: string): Angle[] {
  const dropped = /^(?:stop|quit|never|don't|do not) (.+)/.exec(advice)?.[1];
  const habit = dropped ? readActivity(dropped) : undefined;
  const slots = {
    advice,
    do: habit?.do,
    doing: habit?.doing,
    habit: /^(?:stop|quit) /.test(advice) ? habit?.doing : undefined,
  };
  return [...turnAngles(advice), { patterns: ADVICE, slots, merit: MERIT.tailored }];
}
