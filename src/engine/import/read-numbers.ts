import { UNKNOWN_VALUE } from "./formats.ts";
import { MAX_VIEWS, UnreadableRow } from "./post.ts";
import { quote } from "./quote.ts";

const MAX_LENGTH = 40;
const MULTIPLES: Readonly<Record<string, number>> = { k: 1e3, m: 1e6, b: 1e9 };
/** 1,234,567 with any one mark (or India's 12,34,567), then perhaps decimals after another. */
const GROUPED = /^([1-9]\d{0,2}([., '’])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?$/;
const UNGROUPED = /^(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/;

/** Reads a count. Counts are whole, so "1.234" and "1,234" can only be 1234. */
export function readCount(cell: string | undefined, name: string): number | undefined {
  if (cell === undefined || UNKNOWN_VALUE.test(cell)) return undefined;
  const [, digits = "", suffix = ""] =
    /^(.*?) ?([kmb])?(?: ?(?:views?|likes?|plays?|impressions?))?$/.exec(tidy(cell)) ?? [];
  const multiple = MULTIPLES[suffix];
  const grouped = multiple ? null : GROUPED.exec(digits);
  const count = grouped
    ? Number(`${grouped[1]?.replace(/\D/g, "")}.${grouped[3] ?? 0}`)
    : multiple
      ? Math.round(decimal(digits) * multiple)
      : decimal(digits);
  if (Number.isInteger(count) && count <= MAX_VIEWS) return count;
  throw new UnreadableRow(`Its ${name}, ${quote(cell)}, is not a whole number from 0 to 100 billion.`);
}

/** Reads a percentage. None reaches 1,000, so a point or a comma can only be the decimal mark. */
export function readPercentage(cell: string | undefined, asFraction: boolean): number | undefined {
  if (cell === undefined || UNKNOWN_VALUE.test(cell)) return undefined;
  const value = decimal(tidy(cell).replace(/ ?%$/, ""));
  const percentage = asFraction && !cell.includes("%") ? Number((value * 100).toPrecision(12)) : value;
  if (percentage <= 100) return percentage;
  throw new UnreadableRow(`Its retention, ${quote(cell)}, is not a percentage from 0 to 100.`);
}

/** A spreadsheet stores 42% as 0.42, and no account keeps under 1% of its viewers on every post. */
export function holdsFractions(cells: IteratorObject<string>): boolean {
  const values = cells
    .map((cell) => decimal(tidy(cell)))
    .filter((value) => value > 0)
    .toArray();
  return values.length > 0 && values.every((value) => value <= 1);
}

function tidy(cell: string): string {
  return cell.length > MAX_LENGTH ? "" : cell.normalize("NFKC").toLowerCase();
}

function decimal(digits: string): number {
  return UNGROUPED.test(digits) ? Number(digits.replace(",", ".")) : Number.NaN;
}
