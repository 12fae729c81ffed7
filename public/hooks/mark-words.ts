import type { Attribution } from "../../src/engine/vocabulary.ts";

const MOST_MARKS = 3;
/** Marking every small movement would mark the whole line. */
const LEAST_POINTS = 3;
/** A mark on "a" or "of" gives a writer nothing to act on. */
const TINY_WORD = /^\p{L}{0,2}$/u;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

export interface Stretch {
  start: number;
  text: string;
  /** What these words did to the dimensions, summed. Absent for the text between marks. */
  points?: number;
}

/** All of it, or all but the marks at its ends. */
export function isWholeLine(text: string, quote: string): boolean {
  return !WORD_CHARACTER.test(text.replace(quote, ""));
}

function findWords(text: string, quote: string): number {
  for (let at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + 1)) {
    if (!WORD_CHARACTER.test(text.charAt(at - 1) + text.charAt(at + quote.length))) return at;
  }
  return text.indexOf(quote);
}

/** Cuts a line into stretches, of which the few that moved its score most have `points`. The strongest wins an overlap. */
export function markWords(text: string, attribution: readonly Attribution[]): Stretch[] {
  const quoted = attribution.filter(({ quote }) => !TINY_WORD.test(quote) && !isWholeLine(text, quote));
  const candidates = [...Map.groupBy(quoted, ({ quote }) => quote)]
    .map(([quote, moves]) => ({
      start: findWords(text, quote),
      text: quote,
      points: moves.reduce((sum, { points }) => sum + points, 0),
    }))
    .filter(({ start, points }) => start >= 0 && Math.abs(points) >= LEAST_POINTS)
    .sort((a, b) => Math.abs(b.points) - Math.abs(a.points));

  const endOf = (stretch: Stretch): number => stretch.start + stretch.text.length;
  const marks: Stretch[] = [];
  for (const candidate of candidates) {
    const isFree = marks.every((mark) => endOf(mark) <= candidate.start || endOf(candidate) <= mark.start);
    if (isFree && marks.length < MOST_MARKS) marks.push(candidate);
  }

  const stretches: Stretch[] = [];
  let start = 0;
  for (const mark of marks.sort((a, b) => a.start - b.start)) {
    stretches.push({ start, text: text.slice(start, mark.start) }, mark);
    start = endOf(mark);
  }
  return [...stretches, { start, text: text.slice(start) }].filter((stretch) => stretch.text);
}
