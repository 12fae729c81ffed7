import { de, en, es, fr, pt } from "chrono-node";
import { UNKNOWN_VALUE } from "./formats.ts";
import { type DateOrder, UnreadableFile, UnreadableRow } from "./post.ts";
import { quote } from "./quote.ts";
import type { TableRow } from "./table.ts";

const LANGUAGES = [en, de, pt, es, fr];
const MAX_LENGTH = 60;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const [EARLIEST, LATEST] = [Date.UTC(1990, 0), Date.UTC(2100, 0)];
const NUMERIC = /(?<![\d./:-])(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4}|\d{2})(?!\d)/;

/**
 * Settles whether 03/05/2026 is in March or May, once for the whole column: by the caller's word, then by a date
 * that can be read only one way, then by the platform's habit.
 */
export function settleDateOrder(rows: Iterable<TableRow>, asked?: DateOrder, usual?: DateOrder): DateOrder {
  if (asked) return asked;
  const seen: Partial<Record<DateOrder | "either" | "dotted", string>> = {};
  for (const { row, cells } of rows) {
    const [date, first, mark, second] = NUMERIC.exec(cells.date?.slice(0, MAX_LENGTH).normalize("NFKC") ?? "") ?? [];
    if (!date || Number(first) === Number(second) || Math.min(Number(first), Number(second)) > 12) continue;
    const unclear = mark === "." ? "dotted" : "either";
    const order = Number(first) > 12 ? "day_first" : Number(second) > 12 ? "month_first" : unclear;
    seen[order] ??= `${quote(date)} in row ${row}`;
  }
  const fix = 'Set date_order to "day_first" or "month_first", or write dates as 2026-03-05.';
  if (seen.day_first && seen.month_first) {
    throw new UnreadableFile(`The date ${seen.day_first} has the day first, but ${seen.month_first} the month. ${fix}`);
  }
  if (seen.day_first || seen.month_first) return seen.day_first ? "day_first" : "month_first";
  if (!seen.either) return "day_first";
  if (usual) return usual;
  throw new UnreadableFile(`The date ${seen.either} is ambiguous: the day or the month may come first. ${fix}`);
}

/** Reads a date or time, which is in UTC unless it names a zone. */
export function readDate(cell: string | undefined, order: DateOrder): number | undefined {
  if (cell === undefined || UNKNOWN_VALUE.test(cell)) return undefined;
  const time = cell.length > MAX_LENGTH ? Number.NaN : toTime(cell.normalize("NFKC"), order);
  if (time >= EARLIEST && time < LATEST) return time;
  throw new UnreadableRow(`Its date, ${quote(cell)}, is not a day, month and year. Write it as 2026-03-05.`);
}

function toTime(cell: string, order: DateOrder): number {
  // The commonest form needs no language, and this is twenty times as fast.
  const [, day, time = "T00:00"] = /^(\d{4}-\d\d-(?:[01]\d|2[0-8]))(T[\d:.]+(?=Z$))?Z?$/.exec(cell) ?? [];
  if (day) return Date.parse(`${day}${time}Z`);
  const number = Number(cell.replace(",", "."));
  if (/^\d{8}$/.test(cell)) return fromWords(cell.replace(/(....)(..)/, "$1-$2-"));
  if (number < 1e5) return SPREADSHEET_EPOCH + Math.round(number * 86_400) * 1000;
  if (number > 0) return number < 1e11 ? number * 1000 : number;
  return fromWords(
    cell.replace(NUMERIC, (_, first: string, _mark, second: string, year: string) => {
      const [day, month] = order === "day_first" ? [first, second] : [second, first];
      return `${year.padStart(4, "20")}/${month}/${day}`;
    }),
  );
}

function fromWords(cell: string): number {
  for (const language of LANGUAGES) {
    const start = language.strict.parse(cell, new Date(0))[0]?.start;
    if (!start?.isCertain("year") || !start.isCertain("day")) continue;
    const part = (name: Parameters<typeof start.get>[0]): number =>
      start.isCertain(name) ? (start.get(name) ?? 0) : 0;
    const minutes = part("hour") * 60 + part("minute") - part("timezoneOffset");
    return Date.UTC(part("year"), part("month") - 1, part("day")) + (minutes * 60 + part("second")) * 1000;
  }
  return Number.NaN;
}
