import { FIELDS } from "../kinds/fields.ts";
import { hasCount, isFunctionWord } from "../sentence/lexicon.ts";
import { isQuestion, keyAt, keys, say, type Words } from "../sentence/words.ts";
import { type Cut, cutSentence, inSimplePast } from "./cut-sentence.ts";
import { SOMEONE } from "./find-person.ts";
import { withFullNames } from "./full-names.ts";
import { namesSubject, withSubjectNamed } from "./name-subject.ts";
import { isSomeone, PETS } from "./people.ts";
import { earlierWords, type Sentence, takesUpAThing } from "./read-passage.ts";
import { resolveReferences, withAllCounted, withPlaceKnown } from "./resolve-references.ts";
import type { Setting } from "./setting.ts";
import { PICKS_ONE_OUT } from "./signals.ts";
import { standsAlone } from "./stands-alone.ts";

/** A way to say one of the creator's sentences so that it needs no other. */
export interface Form {
  /** One sentence or two. */
  beats: readonly Words[];
  /** The places of the sentences that it uses. */
  places: readonly number[];
  /** The chance that it needs another sentence after all. */
  doubt?: number;
}

type Costed = Form & Cut;

const EARLIER = 4;
const FEWEST_WORDS = { any: 3, ifThin: 8, ofAPart: 9 };
const CHARACTERS = { comfortable: 100, most: 160 };
/** In the units of a cut's loss. */
const LOSS = {
  unnamed: 0.5,
  perExtraCharacter: 0.03,
  overLimit: 2,
  figure: 1,
  stump: 4,
  borrowed: 1.5,
  vague: 1,
  unexplained: 3,
  perLeaning: 4,
};
/** From this chance of leaning on another, a sentence is not trusted to stand alone even where no rule objects. */
const LEANS = { lead: 0.6, other: 0.35 };
/** Three clauses with only commas between them. */
const RAMBLES = /(?:, (?:i|we|he|she|it|they) [^,]+){2}/;
const LEAVES_OUT_THE_DEED = /^(?:when|once|after) (?:i|we) (?:finally )?did,/;
/** A sentence with this chance of being the best line is wanted for its own hook. */
const LIKELY_LEAD = 0.5;
const POINT_LOST = 1.5;

const figuresIn = (words: Words): number => words.filter(({ key }) => /\d/.test(key)).length;

/** The forms of a sentence, best first; none where it cannot be made to stand alone. */
export function readForms(sentence: Sentence, isLead: boolean, setting: Setting): Form[] {
  const { words, place, roles, spoken } = sentence;
  if (isQuestion(words) || RAMBLES.test(keys(words))) return [];
  // "So now we ..." leans on its reason, which is the very thing that a hook holds back.
  const isChange = roles.change >= LEANS.lead;
  const earlier = earlierWords(sentence, EARLIER);
  const cuts = cutSentence(withPlaceKnown(withAllCounted(words, earlier), earlier)).flatMap(
    ({ beats: [first = [], ...rest], loss }) => {
      const opens = first[0] === words[0] && first[1]?.key === words[1]?.key;
      // "17 people brought dinner" is true, but means nothing without the rest of its sentence.
      const left = [first, ...rest].flat();
      const isStump = loss >= 1 && left.length < FEWEST_WORDS.ofAPart && !/[$€£]/.test(keys(left));
      const cut = {
        first,
        rest,
        opens,
        loss: loss + (isStump ? LOSS.stump : 0) + LOSS.figure * (figuresIn(words) - figuresIn(left)),
      };
      const named = withFullNames(first, earlier);
      return named === first
        ? cut
        : [
            { ...cut, first: named },
            { ...cut, loss: cut.loss + LOSS.vague },
          ];
    },
  );
  const forms = cuts.flatMap(({ first, rest, opens, loss }): Costed[] => {
    // In a script, or in the middle of a sentence, an "it" may stand for anything, so the topic is not offered for it.
    const subject = { ...setting.subject, isThing: opens && !spoken && setting.subject.isThing };
    const resolved = resolveReferences(first, opens ? earlier : [words, ...earlier], subject);
    const alone = { beats: [resolved, ...rest], places: [place], loss };
    const stands = standsAlone(alone.beats);
    const isLeaning = takesUpAThing(sentence) || roles.leans >= (isLead || !spoken ? LEANS.lead : LEANS.other);
    const mayLean = resolved === first && !isChange && isLeaning;
    if (stands && !mayLean) return [alone];
    // A story may open on a "she" whom it has yet to introduce, which beats losing its best line or a fact.
    const isTellable =
      opens &&
      loss <= 0 &&
      (stands ||
        (spoken ? isLead && !LEAVES_OUT_THE_DEED.test(keys(first)) : isExplainedByTopic(alone.beats, setting)));
    const mayBorrow =
      opens &&
      rest.length === 0 &&
      (spoken || !PICKS_ONE_OUT.test(keys(first))) &&
      loss < POINT_LOST &&
      (isLead || (sentence.previous?.roles.point ?? 0) < LIKELY_LEAD);
    return [
      ...(mayBorrow ? withPrevious({ beats: [first], loss }, sentence, earlier, setting) : []),
      ...(isTellable
        ? [{ ...alone, doubt: roles.leans, loss: loss + LOSS.unexplained + LOSS.perLeaning * roles.leans }]
        : []),
    ];
  });
  return forms.flatMap((form) => finished(form, setting)).sort((a, b) => a.loss - b.loss);
}

/** Under the topic's heading, a "she" or the 57 of "I've fostered 57" needs no more. */
function isExplainedByTopic(beats: readonly Words[], { subject }: Setting): boolean {
  const namesSomeone =
    [...subject.stems].some((key) => isSomeone(key) || PETS.has(key)) || subject.field === FIELDS.pets;
  // "Took him 11" has dropped a unit, which no heading supplies.
  if (/\btook (?:\w+ ){0,2}\d+$/.test(keys(beats.flat()))) return false;
  return standsAlone(
    beats.map((beat) =>
      beat.map((each) =>
        (namesSomeone && SOMEONE.test(each.key)) || /^\d+$/.test(each.key) ? { ...each, key: "my" } : each,
      ),
    ),
  );
}

/** The sentence after each short form of the one before, where that explains it. */
function withPrevious(
  { beats: [words = []], loss }: Cut,
  { place, previous: before }: Sentence,
  [previous, ...others]: readonly Words[],
  { subject }: Setting,
): Costed[] {
  if (!previous || isQuestion(previous) || (before?.roles.leans ?? 0) >= LEANS.other) return [];
  // The "it" after "an inspection is $90" is seldom the inspection.
  if (keyAt(words, 0) === "it" && /\bis [$€£]\d[\d,.]{0,9}$/.test(keys(previous))) return [];
  // What "took 3 years" is some deed, and "I didn't open my mail" is none.
  if (/^it (?:took|cost) /.test(keys(words)) && /n't|\bnever\b/.test(keys(previous))) return [];
  // Whoever "of them" means may be named in the part that a cut would drop.
  const mostLoss = / of them\b/.test(say(words)) ? POINT_LOST / 2 : POINT_LOST;
  return cutSentence(resolveReferences(previous, others, subject))
    .filter((lead) => lead.beats.length === 1 && lead.loss <= mostLoss && standsAlone([...lead.beats, words]))
    .map((lead) => ({
      beats: [...lead.beats, words],
      places: [place - 1, place],
      loss: LOSS.borrowed + lead.loss / 2 + loss,
    }));
}

/** The form with its subject named where it can be, and with what it loses by its length. */
function finished({ beats: [first = [], ...rest], loss, ...form }: Costed, { subject, room }: Setting): Costed[] {
  const opening = withSubjectNamed(inSimplePast(first), subject);
  const beats = [
    opening,
    ...rest.map((beat) => (namesSubject(opening, subject) ? beat : withSubjectNamed(beat, subject))),
  ];
  const words = beats.flat();
  const length = say(words).length + 1;
  const named = namesSubject(words, subject);
  // "Nobody complained" is grammatical alone, but nobody knows about what.
  const isThin =
    words.filter(({ key }) => !isFunctionWord(key)).length < 4 &&
    words.length < FEWEST_WORDS.ifThin &&
    !named &&
    !hasCount(words);
  if (isThin || first.length < FEWEST_WORDS.any || length > CHARACTERS.most) return [];
  const ofLength =
    (length > room ? LOSS.overLimit : 0) + LOSS.perExtraCharacter * Math.max(0, length - CHARACTERS.comfortable);
  return [{ ...form, beats, loss: loss + ofLength + (named ? 0 : LOSS.unnamed) }];
}
