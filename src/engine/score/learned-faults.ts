import type { Span } from "../check/line.ts";
import type { Finding } from "./faults.ts";
import type { Features } from "./features.ts";
import { type FaultModel, partsByWord, predict } from "./model.ts";
import type { Weights } from "./weights.ts";

/** A detector's log-odds cost nothing up to `from`, then rise evenly to `points` at `to`. */
interface Ramp {
  from: number;
  to: number;
  points: number;
  certain: number;
}

/** Set by cross-validation, to catch the labelled faults while seldom touching a real headline. */
export const RAMPS: Record<FaultModel, Ramp> = {
  preamble: { from: -2, to: 2, points: 36, certain: 1.5 },
  bait: { from: -2, to: 2, points: 36, certain: 0.5 },
  vague: { from: -2, to: 2, points: 32, certain: 0.5 },
  jargon: { from: -2, to: 2, points: 34, certain: 0.5 },
  stock: { from: -1, to: 3, points: 28, certain: 3 },
  stuffing: { from: -1.5, to: 2, points: 30, certain: 1 },
  garbled: { from: 1, to: 6, points: 42, certain: 5 },
  clickbait: { from: -3, to: 1, points: 9, certain: 4 },
};

const RAMP_ENTRIES = Object.entries(RAMPS) as [FaultModel, Ramp][];

/** Faults known by their kind and not by any one phrase. */
export function learnedFaults(features: Features, { models }: Weights): Finding[] {
  const findings: Finding[] = [];
  for (const [fault, { from, to, points, certain }] of RAMP_ENTRIES) {
    const odds = predict(models[fault], features);
    if (odds <= from) continue;
    const span = heaviestRun(partsByWord(models[fault], features));
    findings.push({
      fault,
      points: points * Math.min(1, (odds - from) / (to - from)),
      certain: odds >= certain,
      ...span,
    });
  }
  return findings;
}

/** The run of words that did most to set a detector off. Each word must add a third of the largest part to join. */
function heaviestRun(parts: readonly number[]): Span {
  const toll = Math.max(0, ...parts) / 3;
  let best = { from: 0, to: parts.length, sum: 0 };
  let [from, sum] = [0, 0];
  parts.forEach((part, at) => {
    if (sum <= 0) [from, sum] = [at, 0];
    sum += part - toll;
    if (sum > best.sum) best = { from, to: at + 1, sum };
  });
  return { from: best.from, to: best.to };
}
