import { contradicts } from "./contradiction.ts";
import { COMPARING_WORDS, MONEY_VERBS } from "./data/claim-words.ts";
import { FUNCTION_WORDS } from "./data/grammar-words.ts";
import { CURRENCIES } from "./data/number-words.ts";
import type { Evidence, StatedFigure } from "./evidence.ts";
import type { Figure } from "./figures.ts";
import type { Line } from "./line.ts";
import { stem, subjectStem } from "./stem.ts";

/** Bounds the work for a script that repeats one number without end. */
const MOST_CANDIDATES = 20;
/** And for one with no full stops, whose figures all stand in one sentence. */
const NEIGHBOURS = 3;

/** What a line says around one of its figures, in stems. */
interface Use {
  figure: Figure;
  figures: readonly Figure[];
  counted: string[];
  /** "78% of managers". */
  isShare: boolean;
  /** The figure's clause without its grammar words; the subjects of that clause; the subjects of the whole line. */
  clause: string[];
  near: string[];
  all: string[];
}

/** The figure in the brief that has the same value, in the same unit, about the same thing. */
export function sourceOf(
  { words }: Line,
  figure: Figure,
  figures: readonly Figure[],
  evidence: Evidence,
): StatedFigure | undefined {
  const candidates = evidence.byValue.get(figure.value);
  if (!candidates) return undefined;
  const clause = words.filter((word) => word.clause === words[figure.from]?.clause);
  const use: Use = {
    figure,
    figures,
    counted: figure.counted.map(stem),
    isShare: figure.unit === "%" && words[figure.to]?.text === "of",
    clause: clause.filter(({ text }) => !FUNCTION_WORDS.has(text)).map(({ text }) => stem(text)),
    near: clause.flatMap(({ text }) => subjectStem(text) ?? []),
    all: words.flatMap(({ text }) => subjectStem(text) ?? []),
  };
  return candidates
    .slice(0, MOST_CANDIDATES)
    .find(
      (given) =>
        hasSameUnit(use, given, evidence) &&
        !isSwapped(use, given) &&
        hasSameSubject(use, given, evidence) &&
        !contradicts(clause, given.statement.stems),
    );
}

function hasSameUnit({ figure, counted, all }: Use, given: StatedFigure, { topic }: Evidence): boolean {
  const { units, stems, previous } = given.statement;
  const isRateImplied = (per: string): boolean => !given.per && (units.has(per) || !!previous?.units.has(per));
  if (figure.per && figure.per !== given.per && !isRateImplied(figure.per)) return false;
  if (figure.direction && given.direction && figure.direction !== given.direction) return false;
  const givenCounted = given.counted.map(stem);
  // A speaker drops a unit already said: "four dollars for the box, and the nib was worth three hundred".
  if (figure.unit) return given.unit ? figure.unit === given.unit : givenCounted.length === 0 && units.has(figure.unit);
  if (counted.length === 0 || counted.some((noun) => givenCounted.includes(noun))) return true;
  if (given.unit) return false;
  if (givenCounted.length === 0) return counted.some((noun) => stems.has(noun) || topic.has(noun));
  // "22 bottles" may become "22 olive oils" or "22 supermarket bottles", but not "22 supermarkets".
  const isTopic =
    counted.some((noun) => topic.has(noun)) && counted.every((noun) => topic.has(noun) || stems.has(noun));
  return isTopic || (counted.some((noun) => stems.has(noun)) && givenCounted.some((it) => all.includes(it)));
}

/** Whether the line gives the figure what the same sentence says of another: "the $34 tin" for "the $11 tin". */
function isSwapped({ counted, near, figures }: Use, given: StatedFigure): boolean {
  const [noun] = counted;
  const isOwnNoun = given.counted.some((word) => counted.includes(stem(word)));
  const around = given.statement.figures.slice(Math.max(0, given.index - NEIGHBOURS), given.index + NEIGHBOURS + 1);
  return around.some((other) => {
    if (other.value === given.value || (other.unit && given.unit && other.unit !== given.unit)) return false;
    if (given.counted.length > 0 && !isOwnNoun && other.counted[0] && stem(other.counted[0]) === noun) return true;
    if (figures.some(({ value }) => value === other.value)) return false;
    return !near.some((it) => given.near.has(it)) && near.some((it) => other.near.has(it) && it !== noun);
  });
}

function hasSameSubject(use: Use, given: StatedFigure, { topic, topicWords, byStem }: Evidence): boolean {
  const { counted, near, all } = use;
  const { stems, previous } = given.statement;
  if (given.counted[0] && stem(given.counted[0]) === counted[0]) return true;
  const shared = near.filter((subject) => stems.has(subject)).length;
  const isNamed = (noun: string): boolean =>
    stems.has(noun) || (given.counted.length === 0 && !!previous?.stems.has(noun));
  if (use.isShare && counted.length + given.counted.length > 0 && !counted.slice(0, 2).some(isNamed))
    return shared >= 2;
  const ownLength = use.figure.to - use.figure.from;
  if (shared > 0 || use.clause.filter((it) => stems.has(it)).length - ownLength > (use.figure.per ? 2 : 1)) return true;
  if (CURRENCIES.has(given.unit ?? "") && isOtherWayRound(use.clause, [...given.near])) return false;
  // In a comparison each side is a topic word, so naming the wrong one moves the figure.
  const namesSide = [...topic].some((word) => stems.has(word) && subjectStem(word));
  if (namesSide && topicWords.some((word) => COMPARING_WORDS.has(word)) && near.some((it) => topic.has(it)))
    return false;
  const belongsElsewhere = (subject: string): boolean =>
    (namesSide || !topic.has(subject)) &&
    !previous?.stems.has(subject) &&
    (byStem.get(subject) ?? []).some((other) => other.vouched && other.figures.length > 0);
  if (near.some(belongsElsewhere)) return false;
  return near.length === 0 || all.some((it) => stems.has(it) || topic.has(it) || previous?.stems.has(it));
}

function isOtherWayRound(used: readonly string[], given: readonly string[]): boolean {
  const [ours, theirs] = [used, given].map((stems) => stems.map((it) => MONEY_VERBS.get(it)).find(Boolean));
  return ours !== undefined && theirs !== undefined && ours !== theirs;
}
