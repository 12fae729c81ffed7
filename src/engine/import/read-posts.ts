import type { Pause } from "../learn/history.ts";
import { digest } from "./digest.ts";
import { explainMissingTable } from "./explain-missing-table.ts";
import type { Header } from "./find-header.ts";
import { PackedList } from "./packed-list.ts";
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
import type { Table, TableRow } from "./table.ts";

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];

/** Reads a platform's export or a plain sheet, CSV (zipped or not) or xlsx. Throws `UnreadableFile`. */
export async function readPosts(bytes: Uint8Array, options: ReadOptions = {}, pause?: Pause): Promise<PostFile> {
  if (bytes.length > MAX_FILE_BYTES) {
    throw new UnreadableFile("The file is larger than 20 MB. Split it and import each part.", true);
  }
  const sheets = await readSheets(bytes);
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
  return { format: header.format.name, notes, ...(await readRows(rows, conventions, pause)) };
}

async function readSheets(bytes: Uint8Array): Promise<Map<string, Table>> {
  const isZip = ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte);
  if (!isZip) return new Map([["", readCsv(bytes)]]);
  const { readZip } = await import("./read-zip.ts");
  return readZip(bytes);
}

function refuseDailyFigures(rows: Iterable<TableRow>): void {
  const firstRows = new Map<string, { row: number; period: string }>();
  for (const { row, cells } of rows) {
    const { id, period } = cells;
    if (!id || !period) continue;
    const first = firstRows.get(id) ?? { row, period };
    firstRows.set(id, first);
    if (first.period !== period) {
      throw new UnreadableFile(
        `Rows ${first.row} and ${row} give one post's figures day by day. Export its totals, with no breakdown by date (YouTube's are in "Table data.csv").`,
      );
    }
  }
}

function settleConventions(header: Header, rows: PackedList<TableRow>, options: ReadOptions): Conventions {
  const { platform, platformVaries, dateOrder } = header.format;
  return {
    ...header,
    platform: platformVaries ? (options.platform ?? platform) : (platform ?? options.platform),
    dateOrder: settleDateOrder(rows, options.dateOrder, dateOrder),
    retentionAsFraction: holdsFractions(rows.values().map(({ cells }) => cells.retention ?? "")),
  };
}

async function readRows(
  rows: Iterable<TableRow>,
  conventions: Conventions,
  pause?: Pause,
): Promise<Pick<PostFile, "posts" | "skipped">> {
  const posts = new PackedList<Post>();
  const skipped = new PackedList<Skipped>();
  const places = new Map<string, number>();
  for (const row of rows) {
    try {
      const post = readPost(row, conventions);
      // Without a link or an id, only rows that agree in every cell are known to be one post.
      const key = digest(post.key ?? JSON.stringify(row.cells));
      const place = places.get(key) ?? posts.length;
      const twin = place < posts.length ? posts.get(place) : undefined;
      // Figures are running totals, so the larger is the later.
      const [kept, dropped] = twin && twin.views >= post.views ? [twin, post] : [post, twin];
      places.set(key, place);
      if (kept === post) posts.set(place, post);
      if (dropped) skipped.push({ row: dropped.row, reason: `It is the same post as row ${kept.row}.` });
    } catch (error) {
      if (!(error instanceof UnreadableRow)) throw error;
      skipped.push({ row: row.row, reason: error.reason });
    }
    await pause?.();
  }
  return { posts, skipped };
}
