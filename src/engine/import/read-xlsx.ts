import { Buffer } from "node:buffer";
import { Unzip, UnzipInflate, zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { MAX_FILE_BYTES, UnreadableFile } from "./post.ts";
import { Table } from "./table.ts";

/** Deflate packs about 1,000 to 1 at most, so one slice cannot unpack to much more than the limit. */
const SLICE_BYTES = 8 * 1024;
const MAX_PARTS = 2000;
const MAX_SHEETS = 100;
const MAX_GRID_CELLS = 10_000_000;
const MAX_GRID_ROWS = 2_100_000;

/** Reads every sheet of a workbook, by name. */
export async function readXlsx(bytes: Uint8Array): Promise<Map<string, Table>> {
  const sheets = await readSheets(bytes);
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

async function readSheets(bytes: Uint8Array): Promise<{ sheet: string; data?: unknown[][] }[]> {
  try {
    const parts = unpack(bytes);
    if (!parts["xl/workbook.xml"]) {
      throw new UnreadableFile(
        'This is a zip file but no .xlsx workbook. Unpack it and import the table of posts (YouTube\'s is "Table data.csv"), or save it as .xlsx or CSV.',
      );
    }
    refuseVastGrids(Object.values(parts));
    // The library has no limits of its own, so it gets only the parts that were measured.
    return await readWorkbook(Buffer.from(zipSync(parts, { level: 0 })));
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile("The workbook is damaged or cut short. Export it again, or save it as CSV.");
  }
}

/** Counts the bytes as they come out, because the sizes that a zip declares can lie. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  let count = 0;
  const unzip = new Unzip((file) => {
    count += 1;
    const chunks: Uint8Array[] = [];
    if (/\.(xml|rels)$/.test(file.name)) parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    unzip.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length);
    if (size > MAX_FILE_BYTES || count > MAX_PARTS) {
      throw new UnreadableFile(
        "The workbook unpacks to more than 20 MB or 2,000 parts. Save it as CSV, or split it.",
        true,
      );
    }
  }
  return Object.fromEntries([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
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
