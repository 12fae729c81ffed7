import { hasCount, isFunctionWord, isPast } from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { hasWord, isQuestion, keyAt, keys, say, type Words } from "../sentence/words.ts";
import { type Cut, cutSentence, inSimplePast } from "./cut-sentence.ts";
import { withFullNames } from "./full-names.ts";
import { namesSubject, withSubjectNamed } from "./name-subject.ts";
import { resolveReferences } from "./resolve-references.ts";
import type { Setting } from "./setting.ts";
import { standsAlone } from "./stands-alone.ts";
import { strikingness } from "./strikingness.ts";

/** One thing that the creator said, cut to hook length and able to stand alone. */
export interface Material {
  /** One sentence or two. */
  beats: readonly Words[];
  strength: number;
  /** Where its sentences stood among the facts, or after them in the script. */
  places: readonly number[];
  /** It comes from the script, and not from the facts. */
  spoken?: boolean;
  /** Nothing but a run-up or an aside was cut. */
  keepsPoint?: boolean;
  /** The sentence before it was cut, whose setup may make a teaser. */
  uncut?: Words;
}

const FEWEST_WORDS = 3;
const LONGEST_PAYOFF = 9;
const FEWEST_WORDS_IF_THIN = 8;
const CHARACTERS = { comfortable: 90, most: 160 };
const POINTS = { subject: 1, perExtraCharacter: -0.04, overLimit: -1.5, borrowed: -1, payoff: 2, thin: -3 };
const RUNNER_UP = { fewestWords: 6, share: 0.75, gap: 4 };
const POINT_LOST = 1.5;
/** The loss from saying "the box" where an earlier sentence said which. */
const VAGUENESS = 1;

/** The best form of a sentence and perhaps a runner-up; none where it cannot be made to stand alone. */
export function readMaterial(words: Words, place: number, earlier: readonly Words[], setting: Setting): Material[] {
  if (isQuestion(words)) return [];
  const cuts = cutSentence(words).flatMap(({ beats: [first = [], ...rest], loss }) => {
    const opens = first[0] === words[0] && first[1]?.key === words[1]?.key;
    const named = withFullNames(first, earlier);
    const asSaid = { first, rest, opens, loss };
    return named === first
      ? asSaid
      : [
          { ...asSaid, first: named },
          { ...asSaid, loss: loss + VAGUENESS },
        ];
  });
  const forms = cuts.flatMap(({ first, rest, opens, loss }): Material[] => {
    // A pronoun in the middle of the sentence may stand for something in its start.
    const resolved = resolveReferences(first, opens ? earlier : [words, ...earlier], {
      ...setting.subject,
      isThing: opens && setting.subject.isThing,
    });
    // A sentence that opens on "she" carries on from another, and is seldom the point.
    const carriesOn = /^s?he (?:is|says|was|has|does|comes|still)\b/.test(keys(first));
    const alone = { beats: [resolved, ...rest], loss: loss - (carriesOn ? POINTS.borrowed : 0) };
    const stands = standsAlone(alone.beats);
    // "It had 6 beers in it" can be spelled out, but is the punch line of the sentence before.
    const isPunchLine =
      hasWord(first, "it") && resolved !== first && followUpPoints(first) > 0 && readStatement(earlier[0] ?? []);
    const leansBack = (!stands || isPunchLine) && opens && rest.length === 0;
    return [
      ...(stands ? materialOf(alone, [place], setting) : []),
      ...(leansBack ? withPrevious({ beats: [first], loss }, earlier, setting) : []).flatMap((cut) =>
        materialOf(cut, [place - 1, place], setting),
      ),
    ];
  });
  const [best, ...others] = forms.sort((a, b) => b.strength - a.strength);
  if (!best) return [];
  const runnerUp = others.find((other) => isRunnerUp(other, best));
  return [{ ...best, uncut: withFullNames(words, earlier) }, ...(runnerUp ? [runnerUp] : [])];
}

/** A much shorter form that keeps the point and most of the strength. */
function isRunnerUp(other: Material, best: Material): boolean {
  const size = other.beats.flat().length;
  const isShorter = size >= RUNNER_UP.fewestWords && size < best.beats.flat().length * RUNNER_UP.share;
  return isShorter && other.strength > best.strength - RUNNER_UP.gap && other.keepsPoint === true;
}

/** The sentence after each short form of the one before, where that explains it. */
function withPrevious(
  { beats: [words = []], loss }: Cut,
  [previous, ...others]: readonly Words[],
  { subject }: Setting,
): Cut[] {
  if (!previous || isQuestion(previous)) return [];
  // The "it" after "an inspection is $90" is seldom the inspection.
  if (keyAt(words, 0) === "it" && /\bis [$€£]\d[\d,.]{0,9}$/.test(keys(previous))) return [];
  // What "took 3 years" is some deed, and "I didn't open my mail" is none.
  if (/^it (?:took|cost) /.test(keys(words)) && /n't|\bnever\b/.test(keys(previous))) return [];
  // Whoever "of them" means may be named in the part that a cut would drop.
  const mostLoss = / of them\b/.test(say(words)) ? POINT_LOST / 2 : POINT_LOST;
  return cutSentence(resolveReferences(previous, others, subject))
    .filter((lead) => lead.beats.length === 1 && lead.loss <= mostLoss && standsAlone([...lead.beats, words]))
    .map((lead) => ({ beats: [...lead.beats, words], loss: lead.loss / 2 + loss }));
}

function materialOf(
  { beats: [first = [], ...rest], loss }: Cut,
  places: number[],
  { subject, room }: Setting,
): Material[] {
  const opening = withSubjectNamed(inSimplePast(first), subject);
  const beats = [
    opening,
    ...rest.map((beat) => (namesSubject(opening, subject) ? beat : withSubjectNamed(beat, subject))),
  ];
  const words = beats.flat();
  const text = say(words);
  if (first.length < FEWEST_WORDS || text.length > CHARACTERS.most) return [];
  const named = namesSubject(words, subject);
  const length = text.length + 1;
  // "Nobody complained" is grammatical alone, but nobody knows about what.
  const thin =
    words.filter(({ key }) => !isFunctionWord(key)).length < 4 &&
    !named &&
    words.length < FEWEST_WORDS_IF_THIN &&
    !hasCount(words);
  const points =
    (named ? POINTS.subject : 0) +
    (thin ? POINTS.thin : 0) +
    (length > room ? POINTS.overLimit : 0) +
    POINTS.perExtraCharacter * Math.max(0, length - CHARACTERS.comfortable) +
    (places.length > 1 ? followUpPoints(beats.at(-1) ?? []) : 0);
  // A plain sentence that only sets up the point takes nothing from it.
  const striking = Math.max(strikingness(text), places.length > 1 ? strikingness(say(beats.at(-1) ?? [])) : -Infinity);
  return [{ beats, places, keepsPoint: loss < POINT_LOST, strength: striking + points - loss }];
}

/** A short sentence with a figure is the payoff of the one before. One with none is mostly a comment on it. */
function followUpPoints(words: Words): number {
  if (!/\d/.test(say(words))) return POINTS.borrowed;
  return words.length <= LONGEST_PAYOFF &&
    words.every(({ mark }) => mark !== ",") &&
    keyAt(words, 0) !== "that" &&
    words.some(({ key }) => isPast(key))
    ? POINTS.payoff
    : 0;
}
