import { by, type Captions, either, join, NOTHING } from "./caption.ts";
import { skipFrom, type Tail, tailAt } from "./cuts.ts";
import { wordings, worthOf } from "./headline.ts";
import type { Tokens } from "./shape.ts";

export const SURE_TAILS: readonly Tail[] = ["aside", "detail", "condition"];
export const ANY_TAIL: readonly Tail[] = [...SURE_TAILS, "loose"];
const COST: Record<Tail, number> = { aside: 0.2, detail: 0.6, condition: 0.8, loose: 4 };
/** A sentence keeps its point for last, so a cut also costs a share of what it takes away. */
const LOST_SHARE = { end: 0.6, middle: 0.2 };

export interface Trimming {
  /** The kinds of closing phrase that may go. */
  tails?: readonly Tail[];
  /** The first word that may go with one. */
  from?: number;
  /** False where other words will come before these. */
  opens?: boolean;
}

/** The words up to one that starts a closing phrase, or all of them. */
type Opening = { end: number; tail?: Tail; captions: Captions };

/** The words in headline style: whole, and without each phrase that they can spare. */
export function trim(words: Tokens, trimming: Trimming = {}): Captions {
  const cut = openings(words, trimming).map(({ end, tail, captions }) =>
    tail ? join(by(tail, captions), -COST[tail] - LOST_SHARE.end * worth(words.slice(end))) : captions,
  );
  return either(...cut);
}

export function openings(words: Tokens, { tails = ANY_TAIL, from = 1, opens = true }: Trimming): Opening[] {
  const found: Opening[] = [];
  const upTo: Captions[] = [NOTHING];
  const reach = (at: number, captions: Captions): void => {
    if (captions.length > 0) upTo[at] = either(upTo[at] ?? [], captions);
  };
  for (let at = 0; at < Math.min(words.length, upTo.length); at++) {
    const start = upTo[at];
    if (!start) continue;
    const tail = at >= Math.max(from, 1) ? tailAt(words, at) : undefined;
    if (tail && tails.includes(tail)) found.push({ end: at, tail, captions: start });
    const resumes = at >= from && tails.includes("detail") ? skipFrom(words, at, tail) : at;
    if (resumes > at) reach(resumes, join(start, -COST.detail - LOST_SHARE.middle * worth(words.slice(at, resumes))));
    reach(at + 1, join(start, wordings(words, at, opens)));
  }
  return [...found, { end: words.length, captions: upTo[words.length] ?? [] }];
}

export function worth(words: Tokens): number {
  return words.reduce((sum, each) => sum + Math.max(worthOf(each), 0), 0);
}
