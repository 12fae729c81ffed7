import type { Span } from "../check/line.ts";
import type { Dimension, FlagCode } from "../vocabulary.ts";

interface FaultKind {
  dimension: Exclude<Dimension, "pull">;
  /** Raised when a finding of this kind is `certain`. */
  flag?: { code: FlagCode; message: string };
  advice(quote: string): string;
}

export const FAULTS = {
  preamble: {
    dimension: "fit",
    flag: { code: "preamble", message: "This puts off the point, and people leave in the first seconds." },
    advice: (quote) => `Cut "${quote}" and open on the most surprising thing you have to say.`,
  },
  long: {
    dimension: "fit",
    advice: (quote) => `The hook is still going at "${quote}". Keep one idea and save the rest for the next line.`,
  },
  short: {
    dimension: "specificity",
    advice: (quote) => `"${quote}" is a label. Add what happens, or what is at stake.`,
  },
  overLimit: {
    dimension: "fit",
    advice: (quote) => `"${quote}" falls past the platform's limit. Shorten the line or move the point before it.`,
  },
  bait: {
    dimension: "specificity",
    advice: (quote) => `"${quote}" teases without a subject. Name the thing, and hold back only the answer.`,
  },
  vague: {
    dimension: "specificity",
    advice: (quote) => `"${quote}" could be said of anything. Give one object, moment or result in its place.`,
  },
  placeholder: {
    dimension: "specificity",
    advice: (quote) => `Fill in "${quote}" before you post.`,
  },
  unsourced: {
    dimension: "specificity",
    advice: (quote) => `"${quote}" earns nothing without a source. Add it to facts, or make the point without it.`,
  },
  jargon: {
    dimension: "clarity",
    advice: (quote) => `Swap "${quote}" for the words you would say to a friend.`,
  },
  garbled: {
    dimension: "clarity",
    flag: { code: "garbled", message: "These words do not read as a sentence." },
    advice: (quote) => `"${quote}" does not read as a sentence. Say who does what.`,
  },
  repetition: {
    dimension: "clarity",
    flag: { code: "garbled", message: "The same words come again and again." },
    advice: (quote) => `Say "${quote}" once.`,
  },
  numbers: {
    dimension: "clarity",
    flag: { code: "garbled", message: "These numbers are piled up with nothing to say what they mean." },
    advice: (quote) => `"${quote}" is too many numbers to take in. Keep the most striking one.`,
  },
  stuffing: {
    dimension: "freshness",
    advice: (quote) => `Drop the hype in "${quote}" and let one real detail do the work.`,
  },
  stock: {
    dimension: "freshness",
    flag: { code: "stock_phrase", message: "Readers have seen this phrase too often to notice it." },
    advice: (quote) => `Replace "${quote}" with what actually happened or changed.`,
  },
  teaser: {
    dimension: "freshness",
    flag: { code: "stock_phrase", message: "This is worn clickbait wording." },
    advice: (quote) => `"${quote}" reads as clickbait. Show a piece of the surprise instead of promising one.`,
  },
  clickbait: {
    dimension: "freshness",
    advice: (quote) => `"${quote}" sounds like a viral headline. Say it as you would out loud.`,
  },
  echo: {
    dimension: "freshness",
    flag: { code: "topic_echo", message: "This repeats the topic and adds little." },
    advice: (quote) => `"${quote}" only names the topic. Add a claim, a question or a result.`,
  },
} satisfies Record<string, FaultKind>;

export type Fault = keyof typeof FAULTS;

export interface Finding extends Span {
  fault: Fault;
  /** What it takes off the total. */
  points: number;
  /** Sure enough to tell the user so; a doubtful finding only nudges the score. */
  certain: boolean;
  /** Set where the words of the span are not the ones to show. */
  quote?: string;
}

export function faultKind(fault: Fault): FaultKind {
  return FAULTS[fault];
}
