import { Buffer } from "node:buffer";
import { zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { UnreadableFile } from "./post.ts";
import { Table } from "./table.ts";

const MAX_SHEETS = 100;
const MAX_GRID_CELLS = 10_000_000;
const MAX_GRID_ROWS = 2_100_000;

/** Reads every sheet of an unpacked workbook, by name. */
export async function readXlsx(parts: Record<string, Uint8Array>): Promise<Map<string, Table>> {
  refuseVastGrids(Object.values(parts));
  // The library has no limits of its own, so it gets only the parts that were measured.
  const sheets = await readWorkbook(Buffer.from(zipSync(parts, { level: 0 })));
  if (sheets.length > MAX_SHEETS)
    throw new UnreadableFile("The workbook has more than 100 sheets. Copy the table into a new one.", true);
  const tables = new Map<string, Table>();
  for (const { sheet, data = [] } of sheets) {
    const table = new Table();
    for (const [index, cells] of data.entries()) table.add(index + 1, cells.map(cellText));
    tables.set(sheet, table);
  }
  return tables;
}

/** The library fills in every empty cell up to the last, so one stray value at XFD1048576 would take all memory. */
function refuseVastGrids(parts: readonly Uint8Array[]): void {
  let [allRows, allCells] = [0, 0];
  for (const part of parts) {
    let [rows, filledRows, columns] = [0, 0, 0];
    for (const [tag] of new TextDecoder().decode(part).matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*/g)) {
      const address = /\sr=["']([^"']*)/.exec(tag)?.[1];
      if (address === undefined) continue;
      const [, letters = "", row = Number.POSITIVE_INFINITY] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
      rows = Math.max(rows, Number(row));
      if (!letters || tag.endsWith("/")) continue;
      filledRows = Math.max(filledRows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    allRows += rows;
    allCells += filledRows * columns;
  }
  if (allRows > MAX_GRID_ROWS || allCells > MAX_GRID_CELLS) {
    throw new UnreadableFile("The workbook spans more than 10 million cells. Copy the table into a new one.", true);
  }
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON() ?? "not a date";
  // Exponent form keeps a stored 1.234 from being read as 1,234, and shows that a long id has lost digits.
  if (typeof value === "number" && !Number.isSafeInteger(value)) return value.toExponential();
  return String(value ?? "");
}
