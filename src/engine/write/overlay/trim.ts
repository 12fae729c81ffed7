import { type Captions, either, join, NOTHING } from "./caption.ts";
import { SKIPPABLE, type Tail, tailAt } from "./cuts.ts";
import { wordings } from "./headline.ts";
import { has, type Tokens } from "./shape.ts";

export const ANY_TAIL: readonly Tail[] = ["aside", "further", "detail", "condition"];
const COST: Record<Tail, number> = { aside: 0.2, further: 0.5, detail: 0.6, condition: 0.8 };
/** A sum says little without what it was for. */
const BARE_SUM_COST = 0.7;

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
    if (tail && tails.includes(tail))
      found.push(join(start, -COST[tail], has(words[at - 1], "SUM") ? -BARE_SUM_COST : 0));
    const skipped = at >= from && tails.includes("detail") ? SKIPPABLE.length(words, at) : 0;
    if (skipped)
      found.push(join(start, trim(words.slice(at + skipped), { tails, from: 2, opens: false }), -COST.detail));
    start = join(start, wordings(words, at, opens));
  }
  return either(mustCut ? [] : start, ...found);
}
