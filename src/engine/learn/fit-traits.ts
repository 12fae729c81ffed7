import type { Pause } from "./history.ts";
import { TRAIT_PRIORS } from "./traits.ts";

export interface Example {
  traits: readonly string[];
  /** What is left to explain, in standard deviations. */
  target: number;
  weight: number;
}

export interface TraitFit {
  weights: Map<string, number>;
  /** The mean sum of weights, so that an average line is predicted at 0. */
  offset: number;
}

const MIN_POSTS_WITH_TRAIT = 4;
/** The variance of a trait's effect, given that it has one. */
const EFFECT_VARIANCE = 0.4;
const SWEEPS = 4;
const NEGLIGIBLE = 0.02;
const MAX_TRAITS = 100;

/**
 * Bayesian regression with a spike-and-slab prior, by mean-field updates. Most traits are taken to do nothing, so
 * a chance difference is shrunk to zero while a well-supported one keeps nearly its whole size.
 */
export async function fitTraits(examples: readonly Example[], pause: Pause): Promise<TraitFit> {
  const rows = examples.map(({ target, weight }) => ({ residual: target, weight }));
  const holders = new Map<string, typeof rows>();
  for (const [index, row] of rows.entries()) {
    for (const trait of examples[index]?.traits ?? []) holders.get(trait)?.push(row) ?? holders.set(trait, [row]);
    if (index % 64 === 0) await pause();
  }
  const totalWeight = sum(rows, (row) => row.weight);
  let totalResidual = sum(rows, (row) => row.weight * row.residual);

  const candidates = [...holders]
    .filter(([, held]) => held.length >= MIN_POSTS_WITH_TRAIT)
    .map(([trait, held]) => {
      const share = sum(held, (row) => row.weight) / totalWeight;
      const prior = TRAIT_PRIORS[trait.slice(0, trait.indexOf(":"))] ?? 0;
      return { trait, held, share, prior, weight: 0, logOdds: 0 };
    });
  type Candidate = (typeof candidates)[number];

  const posteriorMean = (candidate: Candidate): number => {
    const { held, share, prior, weight } = candidate;
    const information = totalWeight * share * (1 - share);
    const signal = sum(held, (row) => row.weight * row.residual) - share * totalResidual + information * weight;
    const variance = 1 / (information + 1 / EFFECT_VARIANCE);
    candidate.logOdds =
      Math.log(prior / (1 - prior)) + (Math.log(variance / EFFECT_VARIANCE) + variance * signal ** 2) / 2;
    return (variance * signal) / (1 + Math.exp(-candidate.logOdds));
  };

  // Of traits that go together, the first to be fitted takes the credit, so the best supported goes first.
  candidates.forEach(posteriorMean);
  candidates.sort((a, b) => b.logOdds - a.logOdds);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    await pause();
    for (const candidate of candidates) {
      const change = posteriorMean(candidate) - candidate.weight;
      candidate.weight += change;
      for (const row of candidate.held) row.residual -= change;
      totalResidual -= change * candidate.share * totalWeight;
    }
  }

  const kept = candidates
    .filter(({ weight }) => Math.abs(weight) >= NEGLIGIBLE)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .slice(0, MAX_TRAITS);
  return {
    weights: new Map(kept.map(({ trait, weight }) => [trait, weight])),
    offset: sum(kept, ({ weight, share }) => weight * share),
  };
}

function sum<T>(items: readonly T[], value: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}
