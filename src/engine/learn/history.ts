/** A post as it is stored. */
export interface PastPost {
  hookId: string;
  text: string;
  /** When it went out or, where that is unknown, when it was recorded. */
  time: number;
  views: number;
  retentionPct?: number;
  retentionMetric?: string;
}

/** A post set against the account's typical post of that time. */
export interface MeasuredPost extends PastPost {
  /** The log of its figure over the typical one: 0 is typical and 0.69 is double. */
  effect: number;
  /** How far its figure can be trusted, from 0 to 1. */
  weight: number;
}

export interface ScoredPost extends MeasuredPost {
  /** Its general score. */
  general: number;
}

export const GROUP_VERDICTS = ["better", "worse", "unclear"] as const;

/** Awaited between small steps of long work, so that the caller can let other work run. */
export type Pause = () => Promise<void> | undefined;
