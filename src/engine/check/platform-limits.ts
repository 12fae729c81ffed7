import type { Flag, Platform } from "../vocabulary.ts";

interface Limit {
  characters: number;
  consequence: string;
}

export const PLATFORM_LIMITS: Partial<Record<Platform, Limit>> = {
  youtube: { characters: 100, consequence: "YouTube refuses a longer title" },
  x: { characters: 280, consequence: "X refuses a longer post" },
  tiktok: { characters: 100, consequence: "TikTok folds a caption near there" },
  instagram: { characters: 125, consequence: "Instagram folds a caption near there" },
  linkedin: { characters: 210, consequence: "LinkedIn folds a post by then" },
};

const LINK = /\bhttps?:\/\/\S+/gi;
const LINK_LENGTH = 23;
const EMOJI = /\p{RGI_Emoji}/gv;
const SINGLE_WEIGHT = /[\0-\u10ff\u2000-\u200d\u2010-\u201f\u2032-\u2037]/gu;

/** The length as the platform counts it. On X a link is 23, and an emoji or a CJK character 2. */
export function lengthOn(platform: Platform, text: string): number {
  if (platform !== "x") return [...text].length;
  const flat = text.normalize("NFC").replace(LINK, "x".repeat(LINK_LENGTH)).replace(EMOJI, "xx");
  return [...flat].length + [...flat.replace(SINGLE_WEIGHT, "")].length;
}

export function limitFlags(platform: Platform, text: string): Flag[] {
  const limit = PLATFORM_LIMITS[platform];
  if (!limit || text.length * (platform === "x" ? 3 : 1) <= limit.characters) return [];
  const length = lengthOn(platform, text);
  if (length <= limit.characters) return [];
  const message = `${length} characters is over ${limit.characters}: ${limit.consequence}.`;
  return [{ code: "over_limit", message, quote: [...text].slice(limit.characters - length).join("") }];
}
