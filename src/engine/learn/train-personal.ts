import { mean, probit, quantile, standardDeviation } from "simple-statistics";
import type { PersonalWeights } from "../vocabulary.ts";
import { fitTraits } from "./fit-traits.ts";
import type { Pause, ScoredPost } from "./history.ts";
import { pairAccuracy } from "./pair-accuracy.ts";
import { personalPoints, traitPoints } from "./personal-model.ts";
import { traitsOf } from "./traits.ts";

const MIN_TRAINING_POSTS = 60;
const FIRST_FIT_POSTS = 30;
const REFIT_GROWTH = 1.1;
/** Chance reaches these odds at most once in as many histories, however often one looks (Ville's inequality). */
const ODDS_NEEDED = 40;
/** A real pattern in a few posts may still do too little for the order of all of them to be worth changing scores for. */
const LEAST_GAIN = 0.01;

/** Score points for one standard deviation of results. */
const POINTS = 30;
/** Before any results, a standard deviation of general score is taken to be worth this much, on this many posts' word. */
const PRIOR_SLOPE = 0.1;
const PRIOR_POSTS = 100;
const MIN_TRUST = 0.2;

export interface Training {
  /** Present when the model has earned its place. */
  weights?: PersonalWeights;
  reason: string;
  posts: number;
  /** How the personal and the general score ordered the posts of the backtest. */
  accuracy?: number;
  baseAccuracy?: number;
  backtestPosts: number;
}

interface Sample extends ScoredPost {
  traits: string[];
  /** Its rank among all posts as a normal deviate, so that one viral post cannot carry the test. */
  result: number;
}

/**
 * Fits a personal model and backtests it: each post is predicted from earlier posts only, with and without the
 * traits, and adds one term to the likelihood ratio of the two. Posts are oldest first.
 */
export async function trainPersonal(posts: readonly ScoredPost[], pause: Pause): Promise<Training> {
  const missing = MIN_TRAINING_POSTS - posts.length;
  if (missing > 0) {
    const reason = `It needs ${MIN_TRAINING_POSTS} scored posts on one platform: ${missing} more.`;
    return { reason, posts: posts.length, backtestPosts: 0 };
  }
  const samples = await toSamples(posts, pause);
  const later: (Sample & { personal: number })[] = [];
  let logOdds = 0;
  for (let known = FIRST_FIT_POSTS; known < samples.length; known = FIRST_FIT_POSTS + later.length) {
    const { weights, expected } = await fit(samples.slice(0, known), pause);
    for (const sample of samples.slice(known, Math.ceil(known * REFIT_GROWTH))) {
      const shift = traitPoints(weights, sample.traits) / POINTS;
      logOdds += sample.weight * shift * (sample.result - expected(sample.general) - shift / 2);
      later.push({ ...sample, personal: sample.general + personalPoints(weights, sample.traits, sample.general) });
    }
  }

  const accuracyOf = async (score: "personal" | "general"): Promise<number | undefined> => {
    const ranked = later.map((post) => ({ score: post[score], effect: post.effect, weight: post.weight }));
    return (await pairAccuracy(ranked, pause))?.value;
  };
  const [accuracy, baseAccuracy] = [await accuracyOf("personal"), await accuracyOf("general")];
  const backtest = { posts: posts.length, backtestPosts: later.length, accuracy, baseAccuracy };
  if (logOdds < Math.log(ODDS_NEEDED)) {
    return { ...backtest, reason: `On ${later.length} later posts it did not beat the general score beyond chance.` };
  }
  if ((accuracy ?? 0) < Math.max(0.5, baseAccuracy ?? 0) + LEAST_GAIN) {
    return {
      ...backtest,
      reason: `It found a pattern, but on ${later.length} later posts that hardly improved their order.`,
    };
  }
  const { weights } = await fit(samples, pause);
  return { ...backtest, weights, reason: `On ${later.length} later posts it beat the general score beyond chance.` };
}

async function toSamples(posts: readonly ScoredPost[], pause: Pause): Promise<Sample[]> {
  const effects = Float64Array.from(posts, (post) => post.effect).sort();
  const samples: Sample[] = [];
  for (const post of posts) {
    const rank = (effects.indexOf(post.effect) + effects.lastIndexOf(post.effect) + 1) / 2;
    samples.push({ ...post, traits: traitsOf(post.text), result: probit(rank / posts.length) });
    await pause();
  }
  return samples;
}

/** The general score explains what it can first, and the traits get only the rest. */
async function fit(
  samples: readonly Sample[],
  pause: Pause,
): Promise<{ weights: PersonalWeights; expected: (general: number) => number }> {
  const generals = samples.map((sample) => sample.general);
  const [centre, spread] = [mean(generals), Math.max(5, standardDeviation(generals))];
  let [covariance, variance] = [PRIOR_SLOPE * PRIOR_POSTS, PRIOR_POSTS];
  for (const { general, result, weight } of samples) {
    covariance += (weight * result * (general - centre)) / spread;
    variance += weight * ((general - centre) / spread) ** 2;
  }
  const slope = Math.max(0, covariance / variance) / spread;
  const expected = (general: number): number => slope * (general - centre);

  const { weights, offset } = await fitTraits(
    samples.map(({ traits, weight, result, general }) => ({ traits, weight, target: result - expected(general) })),
    pause,
  );
  const round = (value: number): number => Number(value.toFixed(2));
  return {
    expected,
    weights: {
      traits: Object.fromEntries([...weights].map(([trait, weight]) => [trait, round(weight * POINTS)])),
      offset: round(offset * POINTS),
      trust: round(Math.min(1, Math.max(MIN_TRUST, slope * POINTS))),
      centre: round(centre),
      floor: round(quantile(generals, 0.025)),
    },
  };
}
