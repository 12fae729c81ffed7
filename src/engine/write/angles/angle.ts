import type { Slots } from "../patterns/fill-pattern.ts";

/** One way into a topic: some patterns, the words that fill them, and how well they suit it. */
export interface Angle {
  patterns: string;
  slots: Slots;
  merit: number;
  /** Whom to call out in place of the audience: "women over 50", or "" for nobody. */
  address?: string;
  /** Set where the lines hold views of their own on the subject: "the problem is the grind". */
  hasViews?: boolean;
}

/** The closer a set of patterns was written to this very topic, the better its lines. */
export const MERIT = { exact: 34, tailored: 32, close: 28, family: 24, shape: 19, general: 12, filler: 8 } as const;

/** What an angle loses for speaking of only a part of the topic. */
export const PARTIAL = 8;

export function demote(angles: readonly Angle[], by: number): Angle[] {
  return angles.map((angle) => ({ ...angle, merit: angle.merit - by }));
}

/** Fills the slots that an angle has left empty. */
export function withSlots(angles: readonly Angle[], shared: Slots): Angle[] {
  return angles.map((angle) => ({ ...angle, slots: { ...shared, ...angle.slots } }));
}
