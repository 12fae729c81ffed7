import type { Assessment } from "../../src/engine/vocabulary.ts";
import { type Arm, type Group, zScore } from "./ab-tests.ts";
import { mean } from "./algebra.ts";
import { pick, seededRandom } from "./random.ts";

/** Two arms of one test with different click rates, and whether the score ordered them rightly: 1, 0, or a half for a tie. */
export interface Comparison {
  right: number;
  significant: boolean;
  gap: number;
  /** Low if either line's is, else that of the line which lost. */
  confidence: Assessment["confidence"];
}

export interface TestResult {
  test: string;
  comparisons: Comparison[];
  topRate: number;
  meanRate: number;
}

const RESAMPLES = 1000;
const GAP_BANDS = [0, 1, 2, 3, 4, 6, 10, 15, 100];
/** A line that cannot be rated is taken as average. */
const UNRATED = 50;

/** Leaves out the groups whose random assignment was faulty. */
export function scoreTests(groups: readonly Group[], assess: (text: string) => Assessment): TestResult[] {
  const rate = ({ clicks, impressions }: Arm): number => clicks / impressions;
  return groups
    .filter(({ risky }) => !risky)
    .map(({ test, arms }) => {
      const scored = arms.map((arm) => {
        const { score, confidence } = assess(arm.text);
        return { ...arm, total: score?.total ?? UNRATED, confidence };
      });
      scored.sort((a, b) => b.total - a.total);
      const comparisons = scored.flatMap((higher, at) =>
        scored
          .slice(at + 1)
          .filter((lower) => rate(lower) !== rate(higher))
          .map((lower) => ({
            right: higher.total === lower.total ? 0.5 : Number(rate(higher) > rate(lower)),
            significant: Math.abs(zScore(higher, lower)) > 1.96,
            gap: higher.total - lower.total,
            confidence: higher.confidence === "low" ? "low" : lower.confidence,
          })),
      );
      const top = scored.filter(({ total }) => total === scored[0]?.total);
      return { test, comparisons, topRate: mean(top.map(rate)), meanRate: mean(arms.map(rate)) };
    });
}

export function accuracy(comparisons: readonly Comparison[]): number {
  return mean(comparisons.map(({ right }) => right));
}

export function lift(results: readonly TestResult[]): number {
  return mean(results.map(({ topRate }) => topRate)) / mean(results.map(({ meanRate }) => meanRate)) - 1;
}

/** The headline figures with 95% intervals from resampling whole tests, then accuracy by gap and by confidence. */
export function reportTests(results: readonly TestResult[]): string[] {
  const comparisonsOf = (some: readonly TestResult[]): Comparison[] => some.flatMap(({ comparisons }) => comparisons);
  const measures: Record<string, (some: readonly TestResult[]) => number> = {
    "all pairs": (some) => accuracy(comparisonsOf(some)),
    "significant pairs": (some) => accuracy(comparisonsOf(some).filter(({ significant }) => significant)),
    lift,
  };
  const tests = [...Map.groupBy(results, ({ test }) => test).values()];
  const random = seededRandom(3);
  const resamples = Array.from({ length: RESAMPLES }, () => tests.flatMap(() => pick(tests, random)));
  const all = comparisonsOf(results);
  const band = (name: string, members: Comparison[]): string[] =>
    members.length > 0 ? [`${name}: ${percent(accuracy(members))} of ${members.length}`] : [];
  return [
    `${tests.length} tests, ${all.length} pairs`,
    ...Object.entries(measures).map(([name, measure]) => {
      const spread = resamples.map(measure).sort((a, b) => a - b);
      const [low, high] = [0.025, 0.975].map((share) => percent(spread[Math.floor(share * RESAMPLES)] as number));
      return `${name}: ${percent(measure(results))} (${low} to ${high})`;
    }),
    ...GAP_BANDS.slice(1).flatMap((to, at) => {
      const from = GAP_BANDS[at] as number;
      return band(
        `gap ${from} to ${to}`,
        all.filter(({ gap }) => gap >= from && gap < to),
      );
    }),
    ...[...Map.groupBy(all, ({ confidence }) => confidence)].flatMap(([name, members]) =>
      band(`confidence ${name}`, members),
    ),
  ];
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
