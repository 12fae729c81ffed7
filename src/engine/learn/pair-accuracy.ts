import type { Pause } from "./history.ts";

export interface Accuracy {
  value: number;
  /** Half the width of its 95% interval. */
  margin: number;
}

/**
 * The share of pairs of posts that a score puts in the order in which they did; a tied score counts half.
 * Pairs share posts, so the margin comes from how the share varies from post to post.
 */
export async function pairAccuracy(
  posts: readonly { score: number; effect: number; weight: number }[],
  pause: Pause,
): Promise<Accuracy | undefined> {
  const tallies: { right: number; pairs: number }[] = [];
  for (const post of posts) {
    tallies.push(tally(post, posts));
    await pause();
  }
  const pairs = tallies.reduce((sum, post) => sum + post.pairs, 0);
  if (pairs === 0) return undefined;
  const value = tallies.reduce((sum, post) => sum + post.right, 0) / pairs;
  const spread = Math.sqrt(tallies.reduce((sum, post) => sum + (post.right - value * post.pairs) ** 2, 0));
  return { value, margin: (1.96 * 2 * spread) / pairs };
}

type Ranked = Parameters<typeof pairAccuracy>[0][number];

function tally(post: Ranked, others: readonly Ranked[]): { right: number; pairs: number } {
  let [right, pairs] = [0, 0];
  for (const other of others) {
    if (other.effect === post.effect) continue;
    right += (other.weight * (1 + Math.sign((other.score - post.score) * (other.effect - post.effect)))) / 2;
    pairs += other.weight;
  }
  return { right: right * post.weight, pairs: pairs * post.weight };
}
