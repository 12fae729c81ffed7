import { utcDay } from "../../base/clock.ts";
import type { OutcomeRow } from "../../store/schema/outcomes.ts";

/** Starts the key of a post that is known only as a row in a sheet. */
export const ROW_KEY = "row ";

export function isRealKey(postKey: string | null | undefined): boolean {
  return Boolean(postKey) && !postKey?.startsWith(ROW_KEY);
}

/**
 * Of one hook's posts on one platform, finds the one that new figures are for when no key says so. Two links are
 * two posts, and so are two days; where several posts remain possible, the figures are for none of them.
 */
export function samePost(
  posts: readonly OutcomeRow[],
  incoming: { key?: string; postedAt?: number },
): OutcomeRow | undefined {
  const dayOf = (time: number | null | undefined): number | undefined => (time ? utcDay(time) : undefined);
  const day = dayOf(incoming.postedAt);
  const possible = posts.filter(
    (post) =>
      !(isRealKey(incoming.key) && isRealKey(post.postKey)) &&
      (day === undefined || post.postedAt === null || dayOf(post.postedAt) === day),
  );
  const exact = possible.find((post) => dayOf(post.postedAt) === day && !isRealKey(post.postKey));
  return exact ?? (possible.length === 1 ? possible[0] : undefined);
}
