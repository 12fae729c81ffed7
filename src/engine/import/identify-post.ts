import type { Platform } from "../vocabulary.ts";

interface Site {
  platform: Platform;
  host: RegExp;
  /** Finds the post's id in a link's path and query. */
  id: RegExp;
  /** What an id in an export looks like. A spreadsheet may have rounded it to 2.09E+18, which is no id. */
  bareId?: RegExp;
  link?: (id: string) => string;
  /** The time that the platform packs into its ids. */
  time?: (id: bigint) => bigint;
}

const SITES: readonly Site[] = [
  {
    platform: "youtube",
    host: /(^|\.)(youtube\.com|youtu\.be)$/,
    id: /(?:^\/|\/(?:shorts|live|embed|video)\/|[?&]v=)([\w-]{11})(?![\w-])/,
    bareId: /^[\w-]{11}$/,
    link: (id) => `https://www.youtube.com/watch?v=${id}`,
  },
  {
    platform: "tiktok",
    host: /(^|\.)tiktok\.com$/,
    id: /\/(?:video|photo)\/(\d{1,20})/,
    time: (id) => (id >> 32n) * 1000n,
  },
  { platform: "x", host: /(^|\.)(x|twitter)\.com$/, id: /\/status(?:es)?\/(\d{1,20})/, bareId: /^\d{1,20}$/ },
  { platform: "instagram", host: /(^|\.)instagram\.com$/, id: /\/(?:p|reels?|tv)\/([\w-]+)/ },
  { platform: "other", host: /(^|\.)facebook\.com$/, id: /\/(?:posts|videos|reel)\/(\w+)/ },
  {
    platform: "linkedin",
    host: /(^|\.)linkedin\.com$/,
    id: /(?:activity|share|ugcPost)(?::|-|%3A)(\d{10,20})/i,
    time: (id) => id >> 22n,
  },
];

const TRACKING = /^(utm_\w+|fbclid|gclid|igsh|si|ref)$/;
const MAX_URL_LENGTH = 2000;
const FIRST_PACKED_TIME = Date.UTC(2014, 0);

export interface PostIdentity {
  /** The same for every way of writing a link to this post. */
  key: string;
  url?: string;
  platform?: Platform;
  postedAt?: number;
}

/** Identifies a post by its link, or gives nothing when that is no web address. */
export function identifyByUrl(link: string): PostIdentity | undefined {
  const written = /^[\w-]+(\.[\w-]+)+\//.test(link) ? `https://${link}` : link;
  const url = written.length <= MAX_URL_LENGTH && /^https?:\/\/\S+$/i.test(written) ? URL.parse(written) : null;
  if (!url) return undefined;
  const site = SITES.find(({ host }) => host.test(url.hostname));
  const id = site?.id.exec(url.pathname + url.search)?.[1];
  if (site && id) {
    const time = Number(site.time?.(BigInt(id)));
    const postedAt = time > FIRST_PACKED_TIME ? time : undefined;
    return { key: `${site.platform}:${id}`, url: written, platform: site.platform, postedAt };
  }
  const query = [...url.searchParams].filter(([name]) => !TRACKING.test(name));
  const page = url.host.replace(/^(www|m)\./, "") + url.pathname.replace(/\/$/, "");
  return { key: `${page}?${new URLSearchParams(query)}`, url: written, platform: site?.platform };
}

/** Identifies a post by the id in its platform's export. */
export function identifyById(cell: string, platform: Platform): PostIdentity | undefined {
  const site = SITES.find((candidate) => candidate.platform === platform);
  const id = cell.replace(/^['=]|\.0$/g, "");
  if (!(site?.bareId ?? /^\d{1,20}$/).test(id)) return undefined;
  return { key: `${platform}:${id}`, url: site?.link?.(id) };
}
