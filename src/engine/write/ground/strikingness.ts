import { EVERYDAY_WORDS } from "../topic/dictionary.ts";
import { ANNOUNCEMENT, BACKGROUND_FIGURE, INQUIRY, REACTION, REVEAL, SIGNALS, TENSIONS } from "./signals.ts";

const FIGURE = /\p{Nd}[\p{Nd},.]*/gu;
const POINTS = {
  figure: 1,
  loneFigure: -1,
  wideGap: 0.5,
  secondFigure: 1,
  exactFigure: 0.75,
  vividWord: 0.4,
};
const PLACE = { edge: -1.5, early: -1, middle: 1, framed: 1.25, revealed: 3, inquiry: -1.5, fullest: 1 };
const MOST_VIVID_WORDS = 4;
/** One figure is this many times another. */
const WIDE_GAP = 7;
const NEIGHBOURS = 4;
const SHORTEST_FULL = 60;
const FULL_LENGTH = 110;
/** Shorter scripts have no greeting to skip and no middle to bury a line in. */
const FEWEST_SENTENCES = 5;

let plainWords: ReadonlySet<string> | undefined;

/** How likely a sentence is to stop someone scrolling, from signals that need no parsing. Routine scores below 2. */
export function strikingness(sentence: string): number {
  plainWords ??= new Set(EVERYDAY_WORDS[0]);
  const figures = sentence.replace(BACKGROUND_FIGURE, "").match(FIGURE) ?? [];
  // A sum is far from another sum, but not from a head count.
  const sums = sentence.match(/(?<=\p{Sc})\d[\d,.]*/gu);
  const sizes = (sums ?? figures).map((figure) => Number.parseFloat(figure.replaceAll(",", "")) || 1);
  // 41 reads as counted, 40 as guessed.
  const exact = figures.some((figure) => /^\d[\d,.]*[1-9][,.]?$/.test(figure) || figure.length > 3);
  const vivid =
    sentence
      .toLowerCase()
      .match(/(?<!\S)\p{L}{3,}(?!['\p{L}])/gu)
      ?.filter((word) => !plainWords?.has(word)) ?? [];
  const pointsFrom = (signals: typeof SIGNALS): number =>
    signals.reduce((sum, [signal, points]) => sum + (signal.test(sentence) ? points : 0), 0);
  const tension = pointsFrom(TENSIONS);
  return (
    tension +
    pointsFrom(SIGNALS) +
    // One figure with nothing to set it against is a price, a date or a size.
    (tension === 0 && figures.length === 1 ? POINTS.loneFigure : 0) +
    (figures.length > 0 ? POINTS.figure : 0) +
    (figures.length > 1 ? POINTS.secondFigure : 0) +
    (Math.max(...sizes) >= WIDE_GAP * Math.min(...sizes) ? POINTS.wideGap : 0) +
    (exact ? POINTS.exactFigure : 0) +
    POINTS.vividWord * Math.min(vivid.length, MOST_VIVID_WORDS) +
    Math.min(sentence.length, FULL_LENGTH) / FULL_LENGTH
  );
}

/** True where a sentence sets one thing against another, or against what is expected. */
export function hasTension(sentence: string): boolean {
  return TENSIONS.some(([signal]) => signal.test(sentence));
}

/** What a sentence's place in a script says about it: talks warm up, make their point, react to it and wind down. */
export function placePoints(sentences: readonly string[], at: number): number {
  if (sentences.length < FEWEST_SENTENCES) return 0;
  const share = at / (sentences.length - 1);
  const [before = "", text = "", after = ""] = [sentences[at - 1], sentences[at], sentences[at + 1]];
  const neighbours = sentences.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1);
  const cues: readonly (readonly [boolean, number])[] = [
    [share === 0 || share === 1, PLACE.edge],
    [share > 0 && share < 0.3, PLACE.early],
    [share > 0.35 && share < 0.8, PLACE.middle],
    [
      ANNOUNCEMENT.test(text) || ANNOUNCEMENT.test(before.slice(-40)) || INQUIRY.test(before) || REACTION.test(after),
      PLACE.framed,
    ],
    [REVEAL.test(text), PLACE.revealed],
    [INQUIRY.test(text) && !/\d/.test(text), PLACE.inquiry],
    // A speaker often slows down for the point, and tells it at greater length than what is around it.
    [
      share > 0.3 &&
        share < 0.9 &&
        text.length >= SHORTEST_FULL &&
        neighbours.every(({ length }) => length <= text.length),
      PLACE.fullest,
    ],
  ];
  return cues.reduce((sum, [holds, points]) => sum + (holds ? points : 0), 0);
}
