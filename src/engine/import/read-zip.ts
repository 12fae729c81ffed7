import { Buffer } from "node:buffer";
import { Unzip, UnzipInflate } from "fflate";
import { MAX_FILE_BYTES, UnreadableFile } from "./post.ts";
import { readCsv } from "./read-csv.ts";
import { readXlsx } from "./read-xlsx.ts";
import type { Table } from "./table.ts";

/** Deflate packs about 1,000 to 1 at most, so one slice cannot unpack to much more than the limit. */
const SLICE_BYTES = 8 * 1024;
const MAX_PARTS = 2000;
/** macOS adds a hidden twin of each file that it zips. */
const PARTS_READ = /^(?!__MACOSX).*\.(xml|rels|csv)$/i;

/** Reads the tables, by name, of a workbook or of zipped CSV files, which is what YouTube Studio gives. */
export async function readZip(bytes: Uint8Array): Promise<Map<string, Table>> {
  try {
    const parts = unpack(bytes);
    return parts["xl/workbook.xml"] ? await readXlsx(parts) : readCsvFiles(parts);
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile("The file is damaged or cut short. Export it again, or save it as CSV.");
  }
}

function readCsvFiles(parts: Record<string, Uint8Array>): Map<string, Table> {
  const files = Object.entries(parts).filter(([name]) => /\.csv$/i.test(name));
  if (files.length === 0) {
    throw new UnreadableFile(
      "This zip file is no .xlsx workbook and holds no CSV file. Save the table as one of those.",
    );
  }
  const tables = files.map(([name, bytes]): [string, Table] => [name, readCsv(bytes)]);
  // The same posts come again day by day, for the chart.
  const totals = tables.filter(([, { header }]) => header && !header.columns.has("period"));
  return new Map(totals.length > 0 ? totals : tables);
}

/** Counts the bytes as they come out, because the sizes that a zip declares can lie. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  let count = 0;
  const unzip = new Unzip((file) => {
    count += 1;
    const chunks: Uint8Array[] = [];
    if (PARTS_READ.test(file.name)) parts.set(file.name, chunks);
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
        "The file unpacks to more than 20 MB or 2,000 parts. Save its table as CSV, or split it.",
        true,
      );
    }
  }
  return Object.fromEntries([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}
