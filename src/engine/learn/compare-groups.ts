import { probit, quantile } from "simple-statistics";
import type { GROUP_VERDICTS, MeasuredPost, Pause } from "./history.ts";

export interface Group {
  name: string;
  posts: number;
  /** How its posts did as a multiple of the account's other posts, with a 95% interval. */
  lift: number;
  low: number;
  high: number;
  verdict: (typeof GROUP_VERDICTS)[number];
}

/** This share of posts at either end is pulled in, so that one viral post does not make its words look good. */
const OUTLIERS = 0.025;

interface Moments {
  posts: number;
  weight: number;
  sum: number;
}

/** Compares each group of at least `minPosts` with all other posts. The best comes first. */
export async function compareGroups(
  posts: readonly MeasuredPost[],
  groupsOf: (text: string) => readonly string[],
  minPosts: number,
  pause: Pause,
): Promise<Group[]> {
  const effects = posts.map((post) => post.effect);
  const [least, most] = [quantile(effects, OUTLIERS), quantile(effects, 1 - OUTLIERS)];
  const all: Moments = { posts: 0, weight: 0, sum: 0 };
  const groups = new Map<string, Moments>();
  let squares = 0;
  for (const { text, weight, effect } of posts) {
    const value = Math.min(most, Math.max(least, effect));
    squares += weight * value ** 2;
    for (const name of groupsOf(text)) groups.set(name, added(groups.get(name), weight, value));
    Object.assign(all, added(all, weight, value));
    await pause();
  }

  const compared = [...groups].filter(([, group]) => group.posts >= minPosts && all.posts - group.posts >= minPosts);
  const freedom = all.posts - 2;
  const margin = studentQuantile(0.975, freedom);
  // Among many groups a few look good by luck, so a verdict needs more than the interval does (Bonferroni).
  const decisive = studentQuantile(1 - 0.025 / Math.max(1, compared.length), freedom);
  return compared
    .map(([name, group]): Group => {
      const rest = { weight: all.weight - group.weight, sum: all.sum - group.sum };
      const difference = group.sum / group.weight - rest.sum / rest.weight;
      const variance = Math.max(1e-9, squares - group.sum ** 2 / group.weight - rest.sum ** 2 / rest.weight) / freedom;
      const error = Math.sqrt(variance * (1 / group.weight + 1 / rest.weight));
      const direction = difference > 0 ? "better" : "worse";
      return {
        name,
        posts: group.posts,
        lift: multiple(difference),
        low: multiple(difference - margin * error),
        high: multiple(difference + margin * error),
        verdict: Math.abs(difference) > decisive * error ? direction : "unclear",
      };
    })
    .sort((a, b) => b.lift - a.lift || b.posts - a.posts);
}

/** A log ratio as a plain multiple. */
export function multiple(effect: number): number {
  return Number(Math.exp(Math.min(30, Math.max(-30, effect))).toPrecision(3));
}

function added(moments: Moments | undefined, weight: number, value: number): Moments {
  return {
    posts: (moments?.posts ?? 0) + 1,
    weight: (moments?.weight ?? 0) + weight,
    sum: (moments?.sum ?? 0) + weight * value,
  };
}

/** The first two terms of Fisher's expansion. */
function studentQuantile(probability: number, freedom: number): number {
  const z = probit(probability);
  return z + (z ** 3 + z) / (4 * freedom);
}
