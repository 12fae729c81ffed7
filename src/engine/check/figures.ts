import { FUNCTION_WORDS, IRREGULAR_PLURALS } from "./data/grammar-words.ts";
import {
  CURRENCIES,
  DIRECTIONS,
  DURATION_FILLERS,
  FRACTION_WORDS,
  MULTIPLE_WORDS,
  NAMED_NUMBERS,
  NUMBER_WORDS,
  PERIODS,
  RANGE_WORDS,
  RATE_WORDS,
  SCALE_SUFFIXES,
  SCALE_WORDS,
  UNITS,
  VAGUE_SCALES,
} from "./data/number-words.ts";
import type { Line, Span, Word } from "./line.ts";
import { readLine } from "./line.ts";

export interface Figure extends Span {
  value: number;
  /** A key of `UNITS`; absent for a plain count. */
  unit?: string;
  /** The period of a rate: "month" in "$78 a month". */
  per?: string;
  /** Which way a change goes: "up" in "9% more". */
  direction?: string;
  /** The words that say what is counted: "flooded basements" in "31 flooded basements". */
  counted: string[];
}

type Amount = Pick<Figure, "value" | "to" | "unit">;

const DIGITS = /^(\d[\d,]*(?:\.\d+)?)([a-z]*)$/;

/** Every quantity in an English text, whether in digits or in words. */
export function readFigures(line: Line): Figure[] {
  const { words } = line;
  const figures: Figure[] = [];
  for (let from = 0; from < words.length; from++) {
    const sign = (words[from - 1]?.after ?? line.before).slice(-1);
    const amount = inDigits(words, from, CURRENCIES.has(sign)) ?? inWords(words, from);
    if (!amount) continue;
    const figure = withUnit(words, { from, counted: [], ...amount, unit: CURRENCIES.has(sign) ? sign : amount.unit });
    const last = figures.at(-1);
    if (last && isCentsOf(words, last, figure)) {
      Object.assign(last, figure, { from: last.from, unit: last.unit, value: (100 * last.value + figure.value) / 100 });
    } else {
      shareUnit(words, last, figure);
      figures.push(figure);
    }
    from = figure.to - 1;
  }
  return figures;
}

export function isPlural(word: string): boolean {
  return IRREGULAR_PLURALS.has(word) || (word.endsWith("s") && !FUNCTION_WORDS.has(word));
}

/** The word at `at`, if only a space or hyphen parts it from the one before. */
function joined(words: readonly Word[], at: number): string {
  const gap = words[at - 1]?.after;
  return gap === "" || gap === "-" || gap === "+" || gap === "%" ? (words[at]?.text ?? "") : "";
}

function inDigits(words: readonly Word[], from: number, isMoney: boolean): Amount | undefined {
  const { text } = words[from] as Word;
  const match = text.charCodeAt(0) <= 57 && DIGITS.exec(text);
  if (!match) return undefined;
  const [, digits = "", suffix = ""] = match;
  const value = Number(digits.replaceAll(",", ""));
  if (suffix === "") {
    const scale = SCALE_WORDS.get(joined(words, from + 1));
    return scale ? { value: value * scale, to: from + 2 } : { value, to: from + 1 };
  }
  const isName = NAMED_NUMBERS.has(text) && !isMoney && !isPlural(joined(words, from + 1));
  const scale = isName ? undefined : SCALE_SUFFIXES.get(suffix);
  if (scale) return { value: value * scale, to: from + 1 };
  // Any other suffix makes a name or a time of day: "3D", "21st", "5am".
  return UNITS.has(suffix) ? { value, to: from + 1, unit: UNITS.get(suffix) } : undefined;
}

function inWords(words: readonly Word[], from: number): Amount | undefined {
  const { text } = words[from] as Word;
  const multiple = MULTIPLE_WORDS.get(text);
  if (multiple) return { value: multiple, to: from + 1, unit: "times" };
  const vague = VAGUE_SCALES.get(text);
  if (vague) return { value: vague, to: from + 1 };
  const fraction = FRACTION_WORDS.get(text);
  if (fraction) {
    const isShare = text === "half" || (words[from - 1]?.text === "a" && joined(words, from + 1) === "of");
    return isShare ? { value: fraction, to: from + 1, unit: "%" } : undefined;
  }
  const first = NUMBER_WORDS.get(text) ?? (text === "grand" ? undefined : SCALE_WORDS.get(text));
  if (first === undefined) return undefined;
  let [thousands, group, to] = first >= 1000 ? [first, 0, from + 1] : [0, first, from + 1];
  for (; ; to++) {
    const next = joined(words, to);
    const scale = SCALE_WORDS.get(next);
    const small = NUMBER_WORDS.get(next);
    if (scale && scale >= 1000) [thousands, group] = [thousands + group * scale, 0];
    else if (scale) group *= scale;
    else if (small && thousands + group >= 20 && group % (small < 10 ? 10 : 100) === 0) group += small;
    else if (next !== "and" || !SCALE_WORDS.has(joined(words, to - 1)) || !NUMBER_WORDS.has(joined(words, to + 1)))
      break;
  }
  const share = FRACTION_WORDS.get(joined(words, to));
  if (share) return { value: group * share, to: to + 1, unit: "%" };
  if (joined(words, to) === "and" && joined(words, to + 2) === "half") return { value: group + 0.5, to: to + 3 };
  return { value: thousands + group, to };
}

function withUnit(words: readonly Word[], figure: Figure): Figure {
  figure.unit ??= UNITS.get(words[figure.to - 1]?.after.charAt(0) ?? "");
  if (!figure.unit) {
    const at = DURATION_FILLERS.has(joined(words, figure.to)) ? figure.to + 1 : figure.to;
    const isPerCent = joined(words, at) === "per" && joined(words, at + 1) === "cent";
    figure.unit = isPerCent ? "%" : UNITS.get(joined(words, at));
    if (figure.unit) figure.to = at + (isPerCent ? 2 : 1);
  }
  let at = figure.to;
  figure.direction = DIRECTIONS.get(joined(words, at));
  if (joined(words, at) === "of") for (at++; FUNCTION_WORDS.has(joined(words, at)) && at < figure.to + 2; ) at++;
  for (; figure.counted.length < 3; at++) {
    const word = joined(words, at);
    if (word === "" || FUNCTION_WORDS.has(word) || word === "last" || word.charCodeAt(0) <= 57) break;
    figure.counted.push(word);
  }
  if (joined(words, at) === "more") at++;
  const slashed = words[at - 1]?.after === "/" ? words[at]?.text : undefined;
  const period = UNITS.get(slashed ?? (RATE_WORDS.has(joined(words, at)) ? joined(words, at + 1) : ""));
  if (period && PERIODS.has(period)) figure.per = period;
  return figure;
}

/** "Two dollars and ten cents" is one amount. */
function isCentsOf(words: readonly Word[], whole: Figure, part: Figure): boolean {
  const gap = joined(words, whole.to) === "and" ? 1 : 0;
  return (
    part.unit === "cent" &&
    CURRENCIES.has(whole.unit ?? "") &&
    part.from === whole.to + gap &&
    joined(words, part.from) !== ""
  );
}

/** In "7 to 10 years" and "7-10 years" both numbers are years. */
function shareUnit(words: readonly Word[], low: Figure | undefined, high: Figure): void {
  if (!low || (low.unit && !CURRENCIES.has(low.unit))) return;
  const isRange =
    low.to === high.from
      ? words[low.to - 1]?.after === "-"
      : low.to + 1 === high.from && RANGE_WORDS.has(joined(words, low.to));
  if (!isRange) return;
  low.unit ??= high.unit;
  high.unit ??= low.unit;
  low.counted = high.counted;
}

export function figureValues(text: string): number[] {
  return readFigures(readLine(text)).map(({ value }) => value);
}
