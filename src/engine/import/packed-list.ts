import { Buffer } from "node:buffer";

const PAGE_BYTES = 64 * 1024;
const NEWLINE = 10;
const UTF8 = new TextDecoder();

/** A list's contents, in a form that can be handed to another thread. */
export interface Packed {
  pages: Uint8Array<ArrayBuffer>[];
  /** Where each row starts: its page's number times the page size, plus its offset. */
  places: number[];
}

/**
 * A list that keeps its rows as lines of JSON. As objects, 100,000 rows take several times the memory, and the
 * collector lets garbage pile up in proportion to them. Reading gives a copy, so a change needs `set`.
 */
export class PackedList<Row extends object> {
  /** The unwritten end of the last page. */
  private room = Buffer.alloc(0);

  constructor(readonly packed: Packed = { pages: [], places: [] }) {}

  get length(): number {
    return this.packed.places.length;
  }

  push(row: Row): void {
    this.set(this.length, row);
  }

  set(index: number, row: Row): void {
    const { pages, places } = this.packed;
    const line = `${JSON.stringify(row)}\n`;
    const size = Buffer.byteLength(line);
    if (size > this.room.length) {
      const page = new Uint8Array(Math.max(size, PAGE_BYTES));
      pages.push(page);
      this.room = Buffer.from(page.buffer);
    }
    places[index] = (pages.length - 1) * PAGE_BYTES + this.room.byteOffset;
    this.room = this.room.subarray(this.room.write(line));
  }

  get(index: number): Row {
    const place = this.packed.places[index] ?? Number.NaN;
    const page = this.packed.pages[Math.floor(place / PAGE_BYTES)];
    if (!page) throw new RangeError(`There is no row ${index}.`);
    const start = place % PAGE_BYTES;
    return JSON.parse(UTF8.decode(page.subarray(start, page.indexOf(NEWLINE, start))));
  }

  *values(start = 0): Generator<Row, undefined> {
    for (let index = start; index < this.length; index++) yield this.get(index);
  }

  [Symbol.iterator](): Iterator<Row> {
    return this.values();
  }
}
