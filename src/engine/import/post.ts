import type { Platform } from "../vocabulary.ts";
import type { PackedList } from "./packed-list.ts";

export const MAX_FILE_BYTES = 20 * 1024 * 1024;
export const MAX_ROWS = 100_000;
export const MAX_VIEWS = 1e11;

export const DATE_ORDERS = ["day_first", "month_first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** One row of a file. An absent figure is unknown, not zero. */
export interface Post {
  /** As a spreadsheet numbers it. */
  row: number;
  platform?: Platform;
  /** The same for this post in every export and report. */
  key?: string;
  url?: string;
  hookId?: string;
  /** The part of the caption that becomes a hook when no stored one matches. */
  opening?: string;
  /** The folded texts that a stored hook may have to match this post, the best match first. */
  textKeys: string[];
  postedAt?: number;
  views: number;
  likes?: number;
  retentionPct?: number;
  retentionMetric?: string;
}

export interface Skipped {
  row: number;
  reason: string;
}

export interface ReadOptions {
  platform?: Platform;
  dateOrder?: DateOrder;
}

export interface PostFile {
  format: string;
  posts: PackedList<Post>;
  skipped: PackedList<Skipped>;
  notes: string[];
}

/** The whole file is refused. The message names the cause and the fix. */
export class UnreadableFile extends Error {
  constructor(
    message: string,
    readonly tooLarge = false,
  ) {
    super(message);
  }
}

/** One row is skipped, with the message as its reason. It is no Error: 100,000 stack traces take seconds. */
export class UnreadableRow {
  constructor(readonly reason: string) {}
}
