import { hash } from "./hash.ts";
import type { MeasuredPost, PastPost, Pause } from "./history.ts";

export const MIN_POSTS = 20;
/** An opening metric on this many posts is preferred even where most posts have only views. */
const AMPLE_POSTS = 100;
/** The typical post is the median of the same day's posts and this many before and after them. */
const NEIGHBOURS = 12;
/** A rate over this many views counts half. */
const HALF_WEIGHT_VIEWS = 100;
const DAY_MS = 86_400_000;
const LOWER_IS_BETTER = /skip|swiped?_?away|drop/;

/** Measures one platform's posts by one metric, each against its neighbours in time. Oldest first. */
export async function measurePosts(
  history: readonly PastPost[],
  pause: Pause,
): Promise<{ metric: string; posts: MeasuredPost[] }> {
  const metric = chooseMetric(history);
  const posts: (MeasuredPost & { day: number; order: number; level: number })[] = [];
  for (const post of history) {
    if (metric !== "views" && (post.retentionMetric !== metric || post.views === 0)) continue;
    const rate = LOWER_IS_BETTER.test(metric) ? 100 - (post.retentionPct ?? 0) : (post.retentionPct ?? 0);
    posts.push({
      ...post,
      day: Math.floor(post.time / DAY_MS),
      // Exports are sorted by views, so the order within a day must not come from the file.
      order: hash(`${post.text}${post.views}`),
      level: Math.log1p(metric === "views" ? post.views : rate),
      weight: metric === "views" ? 1 : post.views / (post.views + HALF_WEIGHT_VIEWS),
      effect: 0,
    });
    await pause();
  }
  posts.sort((a, b) => a.day - b.day || a.order - b.order);

  let start = 0;
  for (const day of Map.groupBy(posts, (post) => post.day).values()) {
    const typical = weightedMedian(posts.slice(Math.max(0, start - NEIGHBOURS), start + day.length + NEIGHBOURS));
    for (const post of day) post.effect = post.level - typical;
    start += day.length;
    await pause();
  }
  return { metric, posts };
}

/** An opening metric says more about the hook than views do, if enough posts have the same one. */
function chooseMetric(history: readonly PastPost[]): string {
  const rated = history.filter((post) => post.retentionMetric && post.views > 0);
  const [metric, posts = []] =
    [...Map.groupBy(rated, (post) => post.retentionMetric)].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  const needed = Math.min(AMPLE_POSTS, Math.max(history.length / 2, history.length >= MIN_POSTS ? MIN_POSTS : 0));
  return metric && posts.length >= needed ? metric : "views";
}

function weightedMedian(posts: readonly { level: number; weight: number }[]): number {
  const sorted = posts.toSorted((a, b) => a.level - b.level);
  const middle = (from: typeof sorted): number => {
    let remaining = from.reduce((sum, post) => sum + post.weight, 0) / 2;
    for (const post of from) {
      remaining -= post.weight;
      if (remaining <= 0) return post.level;
    }
    return 0;
  };
  return (middle(sorted) + middle(sorted.toReversed())) / 2;
}
