import type { Claim } from "../check/claims.ts";
import type { Line } from "../check/line.ts";
import type { Features } from "./features.ts";
import type { Lexicon } from "./lexicon.ts";

/** Below this rating a word names nothing that a reader can picture. */
const LEAST_CONCRETE = 35;
const DETAIL_OF_FIGURE = 0.7;
const DETAIL_OF_VOUCHED_FIGURE = 1.2;
const MOST_FIGURES = 2;

/** How much each word gives a reader to picture or to check. A word counts once, and an unsourced statistic never. */
export function detailByWord(
  { words }: Line,
  { rows }: Features,
  claims: readonly Claim[],
  lexicon: Lexicon,
): number[] {
  const detail = rows.map((row, at) => {
    const isCounted = (words[at]?.text.charCodeAt(0) ?? 0) > 57 && rows.indexOf(row) === at;
    return isCounted ? Math.max(0, (lexicon.concreteness[row] as number) - LEAST_CONCRETE) / (100 - LEAST_CONCRETE) : 0;
  });
  const credited = claims.filter(
    ({ kind, support }) => kind === "figure" || (kind === "statistic" && support === "vouched"),
  );
  for (const { from, support } of credited.slice(0, MOST_FIGURES)) {
    if (from < detail.length) detail[from] = support === "vouched" ? DETAIL_OF_VOUCHED_FIGURE : DETAIL_OF_FIGURE;
  }
  return detail;
}

/** From 0 to 1. The first details count most, so a list of nouns gains little over one good one. */
export function specificityOf(detail: readonly number[]): number {
  return 1 - Math.exp(-detail.reduce((sum, part) => sum + part, 0) / 1.3);
}
