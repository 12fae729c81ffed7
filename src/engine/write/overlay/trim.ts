import { type Captions, either, join, NOTHING } from "./caption.ts";
import { SKIPPABLE, type Tail, tailAt } from "./cuts.ts";
import { wordings, worthOf } from "./headline.ts";
import type { Tokens } from "./shape.ts";

export const ANY_TAIL: readonly Tail[] = ["aside", "further", "detail", "condition"];
const COST: Record<Tail, number> = { aside: 0.2, further: 0.5, detail: 0.6, condition: 0.8 };
/** A sentence keeps its point for last, so a cut also costs a share of what it takes away. */
const LOST_SHARE = 0.45;

export interface Trimming {
  /** The kinds of closing phrase that may go. */
  tails?: readonly Tail[];
  /** The first word that may go with one. */
  from?: number;
  /** False where other words will come before these. */
  opens?: boolean;
  /** True where the words must lose a phrase. */
  mustCut?: boolean;
}

/** The words in headline style: whole, and up to each closing phrase that they can do without. */
export function trim(words: Tokens, trimming: Trimming = {}): Captions {
  const { tails = ANY_TAIL, from = 1, opens = true, mustCut = false } = trimming;
  const found: Captions[] = [];
  let start = NOTHING;
  for (let at = 0; at < words.length && start.length > 0; at++) {
    const tail = at >= Math.max(from, 1) ? tailAt(words, at) : undefined;
    if (tail && tails.includes(tail)) found.push(join(start, -COST[tail], -LOST_SHARE * worthFrom(words, at)));
    const skipped = at >= from && tails.includes("detail") ? SKIPPABLE.length(words, at) : 0;
    if (skipped)
      found.push(join(start, trim(words.slice(at + skipped), { tails, from: 2, opens: false }), -COST.detail));
    start = join(start, wordings(words, at, opens));
  }
  return either(mustCut ? [] : start, ...found);
}

function worthFrom(words: Tokens, at: number): number {
  return words.slice(at).reduce((sum, each) => sum + Math.max(worthOf(each), 0), 0);
}
