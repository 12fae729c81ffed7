import { fold } from "./fold.ts";
import { type Field, FORMATS } from "./formats.ts";
import { quote } from "./quote.ts";
import type { Table } from "./table.ts";

const POST_EXPORTS =
  "Use the export that lists posts: in Meta Business Suite, Insights > Content > Export data; in YouTube Studio, " +
  'Analytics > Advanced mode > Content ("Table data.csv"); in TikTok Studio and X Analytics, the Content tab.';
const OWN_SHEET = 'A sheet of your own needs a header row with "text" (or "hook_id" or "url") and "views".';
const DAY_COLUMNS = ["date", "day", "datum", "data", "fecha"];

/** Says what a file without a table of posts is, and what to send instead. */
export function explainMissingTable(tables: readonly Table[]): string {
  const rows = tables.flatMap((table) => table.preamble);
  if (rows.length === 0) return `The file is empty. ${OWN_SHEET}`;
  if (rows.some((row) => row.some((cell) => cell.includes("\0")))) {
    return "The file is neither UTF-8 text nor an .xlsx workbook. Save it as CSV UTF-8 or as .xlsx, without a password.";
  }
  const width = (row: string[]): number => row.filter(Boolean).length;
  const header = rows.reduce((widest, row) => (width(row) > width(widest) ? row : widest));
  const names = header.map((name) => fold(name.slice(0, 100)));
  const has = (field: Field): boolean =>
    FORMATS.some(({ columns }) => columns[field]?.some((name) => names.includes(fold(name))));
  const found = `Its columns are ${header.filter(Boolean).slice(0, 12).map(quote).join(", ")}.`;

  if (has("text") || has("hookId") || has("url")) {
    return `The file has no column of views that goes with its posts. ${found} Export it again with Views among the columns. ${OWN_SHEET}`;
  }
  if (DAY_COLUMNS.some((name) => names.includes(name))) {
    return `The file has daily totals and no posts. ${found} ${POST_EXPORTS} ${OWN_SHEET}`;
  }
  return `The file has no column that names a post. ${found} ${OWN_SHEET} ${POST_EXPORTS}`;
}
