import type { Confidence, Verdict } from "../vocabulary.ts";

/** Changes whenever the same text and context could score differently. */
export const SCORER_VERSION = "2";

/** Below this gap the higher total won only 55% of cross-validated A/B pairs. */
export const CLOSE_CALL_GAP = 3;

export const DISCLAIMER =
  "Validated on headline A/B tests. Use it to compare lines for the same post; it is not a forecast of views.";

/**
 * A faultless line of average pull and usual detail. Pull counts most for lines like the tested headlines; for other
 * lines the tests say less, and concrete detail counts for more.
 */
const BASE = 62;
const USUAL_SPECIFICITY = 0.6;
export const PULL_SHARE = { headline: 0.6, other: 0.2 };
const SPECIFICITY_POINTS = { headline: 1, other: 16 };

const WEAK_BELOW = 40;
const STRONG_FROM = 65;
/** Below this, a loss of merit counts for less, so that it nearly always takes a fault to make a line weak. */
const CUSHION = { from: 52, slope: 0.35 };
/** Totals bend towards 0 below this, so that bad lines keep their order instead of tying at the floor. */
const BEND = 20;
/** The points of total whose loss leaves a dimension at about a third. */
const DIMENSION_DECAY = 25;

/** From standard deviations of the tested headlines to 0-100, with the average headline at 50. */
export function pullOf(deviations: number): number {
  return 100 / (1 + Math.exp(-0.75 * deviations));
}

/** `voice` is what sounding like a viral headline costs, and `lost` what the faults do. */
export function totalOf(pull: number, specificity: number, likeness: number, voice: number, lost: number): number {
  const blend = ({ headline, other }: typeof PULL_SHARE): number => other + likeness * (headline - other);
  const merit =
    BASE + blend(PULL_SHARE) * (pull - 50) + blend(SPECIFICITY_POINTS) * (specificity - USUAL_SPECIFICITY) - voice;
  const total = Math.max(merit, CUSHION.from + CUSHION.slope * (merit - CUSHION.from)) - lost;
  return total >= BEND ? total : BEND / (2 - total / BEND);
}

/** Starts above 0, so that a vague line still has something to lose. */
export function specificityScale(specificity: number): number {
  return 20 + 80 * specificity;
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

/** High where a clear fault decides the verdict; medium for a line like those that the A/B figures were measured on. */
export function confidenceOf(total: number, likeness: number, hasClearFault: boolean): Confidence {
  if (hasClearFault && total < WEAK_BELOW) return "high";
  return likeness === 1 ? "medium" : "low";
}
