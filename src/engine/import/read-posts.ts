import { explainMissingTable } from "./explain-missing-table.ts";
import type { Header } from "./find-header.ts";
import {
  MAX_FILE_BYTES,
  type Post,
  type PostFile,
  type ReadOptions,
  type Skipped,
  UnreadableFile,
  UnreadableRow,
} from "./post.ts";
import { quote } from "./quote.ts";
import { readCsv } from "./read-csv.ts";
import { settleDateOrder } from "./read-dates.ts";
import { holdsFractions } from "./read-numbers.ts";
import { type Conventions, readPost } from "./read-post.ts";
import { readXlsx } from "./read-xlsx.ts";
import type { TableRow } from "./table.ts";

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];

/** Reads a platform's export or a plain sheet, CSV or xlsx. Throws `UnreadableFile`. */
export async function readPosts(bytes: Uint8Array, options: ReadOptions = {}): Promise<PostFile> {
  if (bytes.length > MAX_FILE_BYTES) {
    throw new UnreadableFile("The file is larger than 20 MB. Split it and import each part.", true);
  }
  const isZip = ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte);
  const sheets = isZip ? await readXlsx(bytes) : new Map([["", readCsv(bytes)]]);
  const [first, ...others] = [...sheets].filter(([, table]) => table.header && table.rows.length > 0);
  if (!first?.[1].header) {
    const tables = [...sheets.values()];
    const hasHeader = tables.some((table) => table.header);
    throw new UnreadableFile(hasHeader ? "The file has a header but no rows of posts." : explainMissingTable(tables));
  }

  const { header, rows } = first[1];
  refuseDailyFigures(rows);
  const conventions = settleConventions(header, rows, options);
  const notes = others.map(([name]) => `The sheet ${quote(name)} was not read. Import it as a file of its own.`);
  if (conventions.retentionAsFraction) notes.push("Retention was read as fractions: 0.42 is 42%.");
  if (options.platform && options.platform !== conventions.platform) {
    notes.push(`This is an export from ${conventions.platform}, so the platform ${options.platform} was not used.`);
  }
  return { format: header.format.name, notes, ...readRows(rows, conventions) };
}

function refuseDailyFigures(rows: readonly TableRow[]): void {
  const firstRows = new Map<string, TableRow>();
  for (const row of rows) {
    const { id, period } = row.cells;
    if (!id || !period) continue;
    const first = firstRows.get(id) ?? row;
    firstRows.set(id, first);
    if (first.cells.period !== period) {
      throw new UnreadableFile(
        `Rows ${first.row} and ${row.row} give one post's figures day by day. Export its totals, with no breakdown by date (YouTube's are in "Table data.csv").`,
      );
    }
  }
}

function settleConventions(header: Header, rows: readonly TableRow[], options: ReadOptions): Conventions {
  const { platform, platformVaries, dateOrder } = header.format;
  return {
    ...header,
    platform: platformVaries ? (options.platform ?? platform) : (platform ?? options.platform),
    dateOrder: settleDateOrder(rows, options.dateOrder, dateOrder),
    retentionAsFraction: holdsFractions(rows.flatMap(({ cells }) => cells.retention ?? [])),
  };
}

function readRows(rows: readonly TableRow[], conventions: Conventions): { posts: Post[]; skipped: Skipped[] } {
  const posts = new Map<string, Post>();
  const skipped: Skipped[] = [];
  for (const row of rows) {
    try {
      const post = readPost(row, conventions);
      // Without a link or an id, only rows that agree in every cell are known to be one post.
      const key = post.key ?? JSON.stringify(row.cells);
      const twin = posts.get(key);
      // Figures are running totals, so the larger is the later.
      const [kept, dropped] = twin && twin.views >= post.views ? [twin, post] : [post, twin];
      posts.set(key, kept);
      if (dropped) skipped.push({ row: dropped.row, reason: `It is the same post as row ${kept.row}.` });
    } catch (error) {
      if (!(error instanceof UnreadableRow)) throw error;
      skipped.push({ row: row.row, reason: error.reason });
    }
  }
  return { posts: [...posts.values()], skipped };
}
