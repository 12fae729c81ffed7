import type { Confidence, Verdict } from "../vocabulary.ts";

/** Changes whenever the same text and context could score differently. */
export const SCORER_VERSION = "1";

/** Below this gap the higher total won under 55% of cross-validated A/B pairs. */
export const CLOSE_CALL_GAP = 3;

export const DISCLAIMER =
  "Validated on headline A/B tests. Use it to compare lines for the same post; it is not a forecast of views.";

/** Points of total: for each point of pull, for full specificity, and lost to the faults that have a fixed price. */
export const POINTS = { base: 36, pull: 0.45, specificity: 14, unsourced: 7, placeholder: 20, overLimit: 6 };

const WEAK_BELOW = 40;
const STRONG_FROM = 65;
/** Totals bend towards 0 below this, so that bad lines keep their order instead of tying at the floor. */
const BEND = 20;
/** The points of total whose loss leaves a dimension at about a third. */
const DIMENSION_DECAY = 25;

/** From standard deviations of the tested headlines to 0-100, with the average headline at 50. */
export function pullOf(deviations: number): number {
  return 100 / (1 + Math.exp(-0.75 * deviations));
}

export function totalOf(pull: number, specificity: number, lost: number): number {
  const total = POINTS.base + POINTS.pull * pull + POINTS.specificity * specificity - lost;
  return total >= BEND ? total : BEND / (2 - total / BEND);
}

export function dimensionAfter(start: number, lost: number): number {
  return start * Math.exp(-lost / DIMENSION_DECAY);
}

export function toScale(value: number): number {
  return Math.round(Math.min(100, Math.max(0, value)) * 10) / 10;
}

export function verdictOf(total: number): Verdict {
  return total < WEAK_BELOW ? "weak" : total < STRONG_FROM ? "fair" : "strong";
}

/** How often a score like this one proved right: a clear fault nearly always, an unusual pull more than a middling one. */
export function confidenceOf(total: number, pullDeviations: number, hasClearFault: boolean): Confidence {
  if (hasClearFault && total < WEAK_BELOW) return "high";
  return Math.abs(pullDeviations) >= 1 ? "medium" : "low";
}
