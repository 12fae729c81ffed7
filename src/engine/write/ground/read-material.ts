import { isFunctionWord, isNumber, isPerson, isPlural } from "../sentence/lexicon.ts";
import { isQuestion, keyAt, say, type Words } from "../sentence/words.ts";
import { type Cut, cutSentence, inSimplePast } from "./cut-sentence.ts";
import { namesSubject, withSubjectNamed } from "./name-subject.ts";
import { resolveReferences } from "./resolve-references.ts";
import type { Setting } from "./setting.ts";
import { PETS, standsAlone } from "./stands-alone.ts";
import { strikingness } from "./strikingness.ts";

/** One thing that the creator said, cut to hook length and able to stand alone. */
export interface Material {
  /** One sentence or two. */
  beats: readonly Words[];
  strength: number;
  /** Where its sentences stood among the facts, or after them in the script. */
  places: readonly number[];
  /** Nothing but a run-up or an aside was cut. */
  keepsPoint?: boolean;
  /** The sentence before it was cut, whose setup may make a teaser. */
  uncut?: Words;
}

const FEWEST_WORDS = 3;
const CHARACTERS = { comfortable: 90, most: 160 };
const POINTS = { subject: 1, perExtraCharacter: -0.03, overLimit: -4, borrowed: -1, thin: -3 };
/** A second form of a sentence is kept if it is nearly as strong as the first. */
const RUNNER_UP_GAP = 4;
const POINT_LOST = 1.5;

/** The best form of a sentence and perhaps a runner-up; none where it cannot be made to stand alone. */
export function readMaterial(words: Words, place: number, earlier: readonly Words[], setting: Setting): Material[] {
  if (isQuestion(words)) return [];
  const [previous] = earlier;
  const forms = cutSentence(words).flatMap(({ beats, loss }): Material[] => {
    const [first = [], ...rest] = beats;
    const opens = first[0] === words[0];
    // A pronoun in the middle of the sentence may stand for something in its start.
    const resolved = resolveReferences(first, opens ? earlier : [words, ...earlier], {
      ...setting.subject,
      isThing: opens && setting.subject.isThing,
    });
    if (standsAlone([resolved, ...rest])) return materialOf({ beats: [resolved, ...rest], loss }, [place], setting);
    // Under "Toddler sleep:", a late "she" explains itself.
    const someone = setting.subject.words.find(
      ({ key }) => PETS.test(key) || (isPerson(key.replace(/'s$/, "")) && !isPlural(key.replace(/'s$/, ""))),
    );
    const isExplained =
      someone &&
      (PETS.test(someone.key) || /^(?:i|we|the|\w+ing)$/.test(keyAt(first, 0))) &&
      standsAlone([first.toSpliced(/^s?he$/.test(keyAt(first, 0)) ? 0 : 1, 0, someone), ...rest]);
    if (isExplained && setting.subject.openings.length > 0)
      return materialOf({ beats, loss: loss - POINTS.borrowed }, [place], setting);
    if (!opens || rest.length > 0 || !previous || isQuestion(previous)) return [];
    // Whoever "of them" means may be named in the part that a cut would drop.
    const mostLoss = / of them\b/.test(say(first)) ? POINT_LOST / 2 : POINT_LOST;
    return cutSentence(previous)
      .filter((lead) => lead.beats.length === 1 && lead.loss <= mostLoss)
      .filter((lead) => standsAlone([...lead.beats, first]))
      .flatMap((lead) =>
        materialOf({ beats: [...lead.beats, first], loss: lead.loss / 2 + loss }, [place - 1, place], setting),
      );
  });
  const [best, ...others] = forms.sort((a, b) => b.strength - a.strength);
  const size = ({ beats }: Material): number => beats.flat().length;
  const runnerUp =
    best &&
    others.find(
      (other) =>
        size(other) > 5 &&
        size(other) < size(best) * 0.75 &&
        other.strength > best.strength - RUNNER_UP_GAP &&
        other.keepsPoint,
    );
  return [best ? { ...best, uncut: words } : [], runnerUp ?? []].flat();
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
    !words.some(({ key }) => isNumber(key) && key !== "one");
  const points =
    (named ? POINTS.subject : 0) +
    (thin ? POINTS.thin : 0) +
    (length > room ? POINTS.overLimit : 0) +
    POINTS.perExtraCharacter * Math.max(0, length - CHARACTERS.comfortable) +
    (places.length > 1 && !/\d/.test(say(beats.at(-1) ?? [])) ? POINTS.borrowed : 0);
  return [{ beats, places, keepsPoint: loss < POINT_LOST, strength: strikingness(text) + points - loss }];
}
