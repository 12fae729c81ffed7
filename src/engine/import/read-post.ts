import { decodeHTMLStrict } from "entities";
import { PLATFORMS, type Platform } from "../vocabulary.ts";
import type { Header } from "./find-header.ts";
import { fold } from "./fold.ts";
import { PLATFORM_NAMES, UNKNOWN_VALUE } from "./formats.ts";
import { identifyById, identifyByUrl, type PostIdentity } from "./identify-post.ts";
import { cleanCaption, openingKeys, openingLine } from "./opening-line.ts";
import { openingMetric } from "./opening-metric.ts";
import { type DateOrder, type Post, UnreadableRow } from "./post.ts";
import { quote } from "./quote.ts";
import { readDate } from "./read-dates.ts";
import { readCount, readPercentage } from "./read-numbers.ts";
import type { TableRow } from "./table.ts";

/** What is settled once for the whole table. */
export interface Conventions extends Header {
  platform?: Platform;
  dateOrder: DateOrder;
  retentionAsFraction: boolean;
}

const PLATFORM_BY_NAME = new Map(PLATFORMS.flatMap((id) => PLATFORM_NAMES[id].map((name) => [fold(name), id])));

/** Reads one row, or throws `UnreadableRow`. */
export function readPost({ row, cells, fault }: TableRow, conventions: Conventions): Post {
  if (fault) throw new UnreadableRow(fault);
  const { format, names, columns } = conventions;
  const views = readCount(cells.views, "view count");
  if (views === undefined) throw new UnreadableRow("It has no view count.");

  const link = readLink(cells.url);
  const platform = readPlatform(cells.platform) ?? link?.platform ?? conventions.platform;
  const identity = link ?? (cells.id && format.platform ? identifyById(cells.id, format.platform) : undefined);
  const caption = cleanCaption(platform === "x" ? decodeHTMLStrict(cells.text ?? "") : (cells.text ?? ""));
  if (platform === "x" && /^(RT )?@/.test(caption)) throw new UnreadableRow("It is a reply or a repost, not a hook.");

  const opening = openingLine(caption, format.flattened);
  const retentionPct = readPercentage(cells.retention, conventions.retentionAsFraction);
  return {
    row,
    platform,
    key: identity?.key,
    url: identity?.url,
    hookId: cells.hookId,
    opening: opening || undefined,
    textKeys: opening ? openingKeys(caption, opening) : [],
    // TikTok's dates have no year.
    postedAt:
      (format.platform === "tiktok" ? link?.postedAt : undefined) ??
      readDate(cells.date, conventions.dateOrder) ??
      link?.postedAt,
    views,
    likes: readCount(cells.likes, "like count"),
    retentionPct,
    retentionMetric:
      retentionPct === undefined ? undefined : openingMetric(cells.metric ?? names[columns.get("retention") ?? -1]),
  };
}

function readLink(cell: string | undefined): PostIdentity | undefined {
  if (cell === undefined || UNKNOWN_VALUE.test(cell)) return undefined;
  const identity = identifyByUrl(cell);
  if (!identity) throw new UnreadableRow(`Its link, ${quote(cell)}, is not a web address.`);
  return identity;
}

function readPlatform(cell: string | undefined): Platform | undefined {
  if (cell === undefined || UNKNOWN_VALUE.test(cell)) return undefined;
  const platform = PLATFORM_BY_NAME.get(fold(cell));
  if (!platform) throw new UnreadableRow(`Its platform, ${quote(cell)}, is not one of ${PLATFORMS.join(", ")}.`);
  return platform;
}
