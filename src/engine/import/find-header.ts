import { fold } from "./fold.ts";
import { type Field, FORMATS, type Format } from "./formats.ts";

export interface Header {
  format: Format;
  names: readonly string[];
  /** Each field's column. */
  columns: Map<Field, number>;
}

const MAX_NAME_LENGTH = 100;

/** Reads a row as the header of a table of posts, if it is one. */
export function findHeader(row: readonly string[]): Header | undefined {
  const folded = row.map((name) => fold(name.slice(0, MAX_NAME_LENGTH)));
  for (const format of FORMATS) {
    if (format.marks && !format.marks.some((mark) => folded.includes(fold(mark)))) continue;
    const columns = locateColumns(format, folded);
    if (format.needs.every((fields) => fields.some((field) => columns.has(field)))) {
      return { format, names: row, columns };
    }
  }
  return undefined;
}

/** Where tables stand side by side and repeat a name, the column that belongs with the views is the last before them. */
function locateColumns(format: Format, folded: readonly string[]): Map<Field, number> {
  const present = (names: readonly string[] = []): string | undefined =>
    names.map(fold).find((name) => folded.includes(name));
  const columns = new Map<Field, number>();
  const views = present(format.columns.views);
  if (!views) return columns;
  for (const field of Object.keys(format.columns) as Field[]) {
    const name = present(format.columns[field]);
    if (!name) continue;
    const before = folded.lastIndexOf(name, folded.indexOf(views));
    columns.set(field, before >= 0 ? before : folded.indexOf(name));
  }
  return columns;
}
