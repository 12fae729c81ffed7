import { Buffer, isUtf8 } from "node:buffer";
import { CsvError, type Options, parse } from "csv-parse/sync";
import { UnreadableFile } from "./post.ts";
import { HEADER_SEARCH_ROWS, Table } from "./table.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const HEAD_BYTES = 64 * 1024;
const MAX_COLUMNS = 1000;
/** As many as a spreadsheet can have, the blank ones included. */
const MAX_LINES = 1_048_576;

const LENIENT: Options = {
  bom: true,
  ltrim: true,
  relax_quotes: true,
  relax_column_count: true,
  record_delimiter: ["\r\n", "\n", "\r"],
  ignore_last_delimiters: MAX_COLUMNS,
  skip_empty_lines: true,
};

/** Reads delimited text. The delimiter is the one that brings out a known header. */
export function readCsv(bytes: Uint8Array): Table {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const heads = DELIMITERS.map((delimiter) => {
    const options = { delimiter, to: HEADER_SEARCH_ROWS * 4, skip_records_with_error: true };
    return { delimiter, table: readTable(buffer.subarray(0, HEAD_BYTES), options) };
  });
  const found = heads.find(({ table }) => table.header);
  if (!found) return heads.map(({ table }) => table).reduce((a, b) => (width(b) > width(a) ? b : a));

  const table = readTable(buffer, { delimiter: found.delimiter });
  if (isUtf8(bytes)) return table;
  const garbled = table.rows.values().find(({ cells }) => Object.values(cells).some((cell) => cell.includes("\ufffd")));
  if (garbled) {
    throw new UnreadableFile(`Row ${garbled.row} is not UTF-8 text. Save the file as "CSV UTF-8" or as .xlsx.`);
  }
  return table;
}

function width(table: Table): number {
  return Math.max(0, ...table.preamble.map((row) => row.length));
}

function readTable(buffer: Buffer, options: Options): Table {
  const table = new Table();
  let row = 0;
  try {
    parse(buffer, {
      ...LENIENT,
      ...options,
      on_record: (record, { records, empty_lines }) => {
        row = records + empty_lines;
        if (row > MAX_LINES)
          throw new UnreadableFile("The file has over a million lines. Remove the blank ones.", true);
        table.add(row, record);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UnreadableFile(
      `A quote that opens after row ${row} is never closed, so the file may be cut short. Export it again, or close the quote.`,
    );
  }
  return table;
}
