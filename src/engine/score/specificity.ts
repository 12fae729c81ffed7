import type { Claim } from "../check/claims.ts";
import { FUNCTION_WORDS } from "../check/data/grammar-words.ts";
import type { Line, Word } from "../check/line.ts";
import type { Features } from "./features.ts";
import type { Lexicon } from "./lexicon.ts";

/** Below this rating a word names nothing that a reader can picture. */
const LEAST_CONCRETE = 35;
const DETAIL_OF_FIGURE = 0.7;
const DETAIL_OF_VOUCHED_FIGURE = 1.2;
const MOST_FIGURES = 2;
const GROUNDING = { figure: 8, other: 4 };

/** How much each word gives a reader to picture or to check. A word counts once, and an unsourced statistic never. */
export function detailByWord(
  { words }: Line,
  { rows }: Features,
  claims: readonly Claim[],
  lexicon: Lexicon,
): number[] {
  const detail = rows.map((row, at) => {
    const { text } = words[at] as Word;
    const isCounted = text.charCodeAt(0) > 57 && !FUNCTION_WORDS.has(text) && rows.indexOf(row) === at;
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

/** Points of total for stating what the facts or script vouch for: it is what nobody else could post. */
export function groundingOf(claims: readonly Claim[]): number {
  const vouched = claims.filter(({ support }) => support === "vouched");
  if (vouched.length === 0) return 0;
  return vouched.some(({ kind }) => kind === "figure" || kind === "statistic") ? GROUNDING.figure : GROUNDING.other;
}

/** From 0 to 1. The first details count most, so a list of nouns gains little over one good one. */
export function specificityOf(detail: readonly number[]): number {
  return 1 - Math.exp(-detail.reduce((sum, part) => sum + part, 0) / 1.3);
}
