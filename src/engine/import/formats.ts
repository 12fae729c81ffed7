import type { Platform } from "../vocabulary.ts";
import type { DateOrder } from "./post.ts";

/** `period` is the span that a row's figures cover, where an export can be broken down by day. */
export type Field =
  "period" | "text" | "hookId" | "id" | "url" | "date" | "platform" | "views" | "likes" | "retention" | "metric";

export interface Format {
  name: string;
  /** The fields that a header needs to be this format's: one of each inner list. */
  needs: readonly (readonly Field[])[];
  /** Each field's header names, the preferred one first. Case, accents and punctuation are ignored. */
  columns: Partial<Record<Field, readonly string[]>>;
  /** A header that only this format has, where its other names are everyday ones. */
  marks?: readonly string[];
  platform?: Platform;
  /** Whether the export may come from another platform than `platform`, which the caller then names. */
  platformVaries?: boolean;
  /** How the platform writes 03/05/2026. */
  dateOrder?: DateOrder;
  /** Whether the text runs on past the hook with no line break. */
  flattened?: boolean;
}

/** Measures of a post's opening, by their header names. They differ in meaning and are never pooled. */
export const OPENING_METRICS: Readonly<Record<string, readonly string[]>> = {
  stayed_to_watch: ["Stayed to watch (%)", "Viewed (vs. swiped away) (%)", "Viewed vs swiped away"],
  three_second_rate: ["3-second video plays rate per impressions", "3-second rate", "3s rate", "Hook rate"],
  two_second_rate: ["2-second video view rate", "2-second view rate", "2-second rate", "2s rate"],
  skip_rate: ["Skip rate", "Reels skip rate"],
};

const VIEWS = ["Views", "Aufrufe", "Visualizações", "Visualizaciones", "Vistas", "Vues", "Visualizzazioni"];
const RETENTION = Object.values(OPENING_METRICS).flat();

/** The first format whose needs a header meets is the file's, so the plain sheet comes last. */
export const FORMATS: readonly Format[] = [
  {
    name: "tiktok_studio",
    platform: "tiktok",
    flattened: true,
    needs: [["url"], ["views"]],
    marks: ["Post time"],
    columns: {
      text: ["Video title"],
      url: ["Video link"],
      date: ["Post time"],
      views: ["Total views"],
      likes: ["Total likes"],
      retention: RETENTION,
    },
  },
  {
    name: "youtube_studio",
    platform: "youtube",
    needs: [["id"], ["text"], ["views"]],
    columns: {
      id: ["Content", "Video", "Inhalt", "Inhalte", "Conteúdo", "Contenido", "Contenu", "Contenuti"],
      text: ["Video title", "Videotitel", "Título do vídeo", "Título del vídeo", "Titre de la vidéo", "Titolo video"],
      date: [
        "Video publish time",
        "Veröffentlichungszeitpunkt des Videos",
        "Horário de publicação do vídeo",
        "Hora de publicación del vídeo",
        "Heure de publication de la vidéo",
        "Ora pubblicazione video",
      ],
      views: VIEWS,
      period: ["Date", "Datum", "Data", "Fecha"],
      likes: ["Likes"],
      retention: RETENTION,
    },
  },
  {
    name: "x_analytics",
    platform: "x",
    flattened: true,
    needs: [["text"], ["views"]],
    marks: ["Post id", "Tweet id"],
    columns: {
      id: ["Post id", "Tweet id"],
      text: ["Post text", "Tweet text"],
      url: ["Post Link", "Link", "Tweet permalink"],
      date: ["Date", "Time"],
      views: ["Impressions"],
      likes: ["Likes"],
    },
  },
  {
    name: "meta_business_suite",
    platform: "instagram",
    platformVaries: true,
    dateOrder: "month_first",
    needs: [["id", "url"], ["views"]],
    marks: ["Account username", "Account ID", "Page ID", "Data comment"],
    columns: {
      id: ["Post ID"],
      text: ["Description", "Title"],
      url: ["Permalink"],
      date: ["Publish time"],
      period: ["Date"],
      views: ["Views", "Plays", "Impressions"],
      likes: ["Likes", "Reactions"],
      retention: RETENTION,
    },
  },
  {
    name: "meta_ads",
    platform: "instagram",
    platformVaries: true,
    needs: [["text"], ["views"]],
    columns: {
      id: ["Ad ID"],
      text: ["Ad name"],
      // "Reporting starts" is the range that was asked for, not when the ad went out.
      date: ["Starts", "Date created"],
      period: ["Day", "Reporting starts"],
      views: ["Impressions"],
      retention: RETENTION,
    },
  },
  {
    name: "linkedin_creator",
    platform: "linkedin",
    dateOrder: "month_first",
    needs: [["url"], ["views"]],
    marks: ["Post publish date"],
    columns: { url: ["Post URL"], date: ["Post publish date"], views: ["Impressions"] },
  },
  {
    name: "sheet",
    needs: [["text", "hookId", "url"], ["views"]],
    columns: {
      text: [
        ...["Text", "Hook", "Hook text", "Opening line", "Opening", "Title", "Video title", "Headline", "Caption"],
        ...["Post text", "Post", "Description"],
      ],
      hookId: ["hook_id"],
      url: ["URL", "Link", "Post URL", "Post link", "Video URL", "Video link", "Permalink"],
      date: [
        ...["posted_at", "Posted on", "Date posted", "Post date", "Published", "published_at"],
        ...["Publish date", "Publish time", "Video publish time", "Date", "Posted", "Datum", "Fecha"],
      ],
      platform: ["Platform", "Network"],
      views: [
        ...VIEWS,
        "View count",
        "Number of views",
        "# of views",
        "Total views",
        "Video views",
        "Plays",
        "Impressions",
      ],
      likes: ["Likes", "Like count", "Total likes"],
      retention: [...RETENTION, "retention_pct", "Retention", "Retention rate"],
      metric: ["retention_metric"],
    },
  },
];

export const PLATFORM_NAMES: Readonly<Record<Platform, readonly string[]>> = {
  tiktok: ["TikTok", "TT"],
  instagram: ["Instagram", "Reels", "Instagram Reels", "IG"],
  youtube: ["YouTube", "Shorts", "YouTube Shorts", "YT"],
  x: ["X", "Twitter", "X (Twitter)"],
  linkedin: ["LinkedIn"],
  other: ["Other", "Facebook", "Threads", "Bluesky", "Reddit", "Pinterest", "Snapchat"],
};

export const TOTAL_LABEL = /^(grand|sub)?(totals?|totale|gesamt|summe|sum|average)$/;

/** What people and spreadsheets write for a figure that they do not have. */
export const UNKNOWN_VALUE = /^([-–—?]*|n\/?a|nan|null|none|unknown|tbd|#[\w/]+[!?]?)$/i;
