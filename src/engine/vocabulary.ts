export const PLATFORMS = ["tiktok", "instagram", "youtube", "x", "linkedin", "other"] as const;
export type Platform = (typeof PLATFORMS)[number];

/** In characters. Whatever is written must be short enough to be scored, saved and remixed again. */
export const LONGEST_HOOK = 300;

export const DIMENSIONS = ["pull", "specificity", "clarity", "freshness", "fit"] as const;
export type Dimension = (typeof DIMENSIONS)[number];
export type Score = Record<Dimension | "total", number>;

export const VERDICTS = ["weak", "fair", "strong", "unrated"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const CONFIDENCES = ["low", "medium", "high"] as const;
export type Confidence = (typeof CONFIDENCES)[number];

export const CLAIM_TYPES = ["none", "opinion", "supplied_fact", "unverified"] as const;
export type ClaimType = (typeof CLAIM_TYPES)[number];

export const FLAG_CODES = [
  "unsupported_claim",
  "placeholder",
  "preamble",
  "stock_phrase",
  "garbled",
  "over_limit",
  "topic_echo",
  "banned_word",
  "unsupported_language",
] as const;
export type FlagCode = (typeof FLAG_CODES)[number];

export interface Flag {
  code: FlagCode;
  message: string;
  quote: string;
}

/** A personal model as it is stored. */
export interface PersonalWeights {
  /** Points for each trait. */
  traits: Record<string, number>;
  offset: number;
  /** The share of the general score's differences that stands. */
  trust: number;
  /** The middle and the low end of the general scores of the account's posts. */
  centre: number;
  floor: number;
}

/** What one account's results add to the general score. */
export interface PersonalModel {
  /** Changes whenever `points` would, and becomes part of `scorer_version`. */
  version: string;
  weights: PersonalWeights;
  /** Points to add to the line's general total; negative for what does badly with this audience. */
  points(text: string, generalTotal: number): number;
}

/** Everything besides the text that a score may depend on. */
export interface ScoreContext {
  platform: Platform;
  topic?: string;
  facts?: readonly string[];
  script?: string;
  avoid?: readonly string[];
  personal?: PersonalModel;
}

export interface Assessment {
  /** Absent when the text cannot be rated. */
  score?: Score;
  verdict: Verdict;
  confidence: Confidence;
  flags: Flag[];
  claimType: ClaimType;
}

export interface Attribution {
  dimension: Dimension;
  /** The words exactly as they stand in the text. */
  quote: string;
  /** How far they moved the dimension; negative when they hurt. */
  points: number;
}

export interface Brief extends ScoreContext {
  topic: string;
  count: number;
  style?: string;
  audience?: string;
  stance?: string;
  creator?: string;
  archetypes?: readonly string[];
  language?: string;
}

/** A line before it is checked and scored. */
export interface Draft {
  text: string;
  archetype: string;
  /** The on-screen version, where whoever wrote the line made one. */
  overlay?: string;
}

export interface WrittenHook extends Assessment {
  text: string;
  archetype: string;
  overlay: string;
}

/** Hooks, best first, and what the caller should know about them, such as why there are fewer than asked. */
export interface Written {
  hooks: WrittenHook[];
  notes: string[];
}
