import { findHeader, type Header } from "./find-header.ts";
import { fold } from "./fold.ts";
import { type Field, TOTAL_LABEL } from "./formats.ts";
import { PackedList } from "./packed-list.ts";
import { MAX_FILE_BYTES, MAX_ROWS, UnreadableFile } from "./post.ts";

export interface TableRow {
  row: number;
  cells: Partial<Record<Field, string>>;
  /** Why the row's shape shows that it is no post. */
  fault?: string;
}

export const HEADER_SEARCH_ROWS = 50;

/** Takes a sheet row by row, finds its header, and keeps only the cells that we read. */
export class Table {
  header?: Header;
  readonly rows = new PackedList<TableRow>();
  /** The rows that came before any header, to say what the file is when none comes. */
  readonly preamble: string[][] = [];
  private characters = 0;

  add(row: number, values: readonly string[]): void {
    if (this.preamble.length === HEADER_SEARCH_ROWS) return;
    const cells = values.map((value) => value.trim());
    if (cells.every((cell) => cell === "")) return;
    if (this.header) {
      if (this.rows.length === MAX_ROWS) {
        throw new UnreadableFile("The file has more than 100,000 rows. Split it and import each part.", true);
      }
      const projected = project(this.header, row, cells);
      this.rows.push(projected);
      // A workbook stores a text once however many cells show it.
      for (const cell of Object.values(projected.cells)) this.characters += cell.length;
      if (this.characters > MAX_FILE_BYTES)
        throw new UnreadableFile("The cells hold more than 20 MB of text. Split the file.", true);
      return;
    }
    this.header = findHeader(cells);
    if (this.header) refuseRepeatedColumns(this.header);
    else this.preamble.push(cells);
  }
}

function project({ columns, names }: Header, row: number, values: readonly string[]): TableRow {
  const cells: TableRow["cells"] = {};
  for (const [field, column] of columns) if (values[column]) cells[field] = values[column];
  // A separator typed inside a value moves every later cell one column on.
  if (values.slice(names.length).some(Boolean)) {
    return {
      row,
      cells,
      fault: "It has more cells than the header. Put quotes around values that hold the separator.",
    };
  }
  const isLabelled = [values.find(Boolean), cells.id, cells.text].some((cell) =>
    TOTAL_LABEL.test(fold(cell?.slice(0, 20) ?? "")),
  );
  const isNameless = !(cells.text || cells.id || cells.url || cells.hookId);
  if (isLabelled && !(cells.url?.includes("/") && cells.text))
    return { row, cells, fault: "It is a total, not a post." };
  if (isNameless) return { row, cells, fault: "It names no post: a total or a note." };
  return { row, cells };
}

function refuseRepeatedColumns({ format, names, columns }: Header): void {
  const folded = names.map(fold);
  const mayRepeat = (field: Field): boolean => format.name === "linkedin_creator" && field !== "views";
  for (const [field, column] of columns) {
    if (folded.filter((name) => name === folded[column]).length > 1 && !mayRepeat(field)) {
      throw new UnreadableFile(`Two columns are named "${names[column]}". Rename or remove the one not to be read.`);
    }
  }
}
