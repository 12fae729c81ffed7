import type { Dimension, FlagCode, Platform } from "../../src/engine/vocabulary.ts";
import { ARCHETYPES } from "../../src/engine/write/archetypes.ts";
import type { Reply } from "../api/call.ts";
import { spelledOut } from "./format.ts";

export const PLATFORM_NAMES: Record<Platform, string> = {
  tiktok: "TikTok",
  instagram: "Instagram",
  youtube: "YouTube",
  x: "X",
  linkedin: "LinkedIn",
  other: "Other",
};

export const DIMENSION_MEANINGS: Record<Dimension, string> = {
  pull: "How much it makes someone want the next line",
  specificity: "How concrete it is",
  clarity: "How easily it is understood at first hearing",
  freshness: "How far it is from stock phrases",
  fit: "How well its length suits the platform",
};

export const FLAG_NAMES: Record<FlagCode, string> = {
  unsupported_claim: "Check this claim",
  placeholder: "Unfilled blank",
  preamble: "Slow start",
  stock_phrase: "Stock phrase",
  garbled: "Hard to read",
  over_limit: "Too long",
  topic_echo: "Repeats the topic",
  banned_word: "Banned word",
  unsupported_language: "Not rated",
};

export const SOURCE_NAMES: Record<Reply<"GET /v1/hooks/{hook_id}">["mode"], string> = {
  instant: "Instant writer",
  smart: "Smart writer",
  research: "Research writer",
  remix: "Remix",
  saved: "Your own line",
  imported: "Import",
};

export const FORMAT_NAMES: Record<string, string> = {
  tiktok_studio: "TikTok Studio",
  youtube_studio: "YouTube Studio",
  meta_business_suite: "Meta Business Suite",
  meta_ads: "Meta Ads",
  linkedin_creator: "LinkedIn analytics",
};

export const OPERATION_NAMES: Record<string, string> = {
  generate_hooks: "Writing",
  generate_hooks_batch: "Writing for several topics",
  start_generate_job: "Jobs",
  remix_hook: "Remixing",
  score_hook: "Scoring",
  score_hooks_batch: "Ranking several lines",
  save_hooks: "Scoring and saving",
};

export const STAGE_NAMES: Record<string, string> = {
  queued: "Waiting in the queue",
  starting: "Starting",
  brief: "Studying the brief",
  draft: "Writing drafts",
  judge: "Judging the drafts",
};

export type ArchetypeId = (typeof ARCHETYPES)[number]["id"];
export const ARCHETYPE_NAMES = Object.fromEntries(ARCHETYPES.map(({ id, name }) => [id, name]));

export function archetypeName(id: string): string {
  return ARCHETYPE_NAMES[id] ?? spelledOut(id);
}
