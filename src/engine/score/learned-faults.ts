import { type Line, quoteOf, type Span } from "../check/line.ts";
import { HYPE_WORDS, TRIGGER_WORDS } from "./data/tone-words.ts";
import type { Finding } from "./faults.ts";
import type { Features } from "./features.ts";
import { type FaultModel, partsByWord, predict } from "./model.ts";
import type { Weights } from "./weights.ts";

/** A detector's log-odds cost nothing up to `from` and `points` at `to`, rising slowly at first. */
interface Ramp {
  from: number;
  to: number;
  points: number;
  certain: number;
}

/** Both run from 0 to 1, and typicality starts where likeness is already full. */
export interface Resemblance {
  likeness: number;
  typicality: number;
}

/** Set by cross-validation, to catch the labelled faults while seldom touching a real headline. */
const RAMPS = Object.entries({
  preamble: { from: -2.3, to: 1.7, points: 38, certain: 1 },
  bait: { from: -2.3, to: 1, points: 32, certain: 0.5 },
  vague: { from: -1.5, to: 3, points: 36, certain: 0.5 },
  jargon: { from: -1.5, to: 2.5, points: 45, certain: 0 },
  stock: { from: -1.6, to: 2.4, points: 30, certain: 2 },
  teaser: { from: -1.6, to: 1.2, points: 24, certain: 1 },
  stuffing: { from: -1, to: 2.5, points: 42, certain: 0.5 },
  garbled: { from: 0.7, to: 5.3, points: 40, certain: 4 },
} satisfies Record<FaultModel, Ramp>) as [FaultModel, Ramp][];

/** Faults of what is missing or of order, which no few words can be blamed for. */
const OF_WHOLE_LINE: ReadonlySet<FaultModel> = new Set(["bait", "vague", "garbled"]);
const NEARLY = 0.75;
const TRIGGER_ODDS = 0.7;
/** The headline model's log-odds over which a line comes to count as like the tested ones, and then as typical of them. */
const HEADLINE = { like: { from: -4.5, to: -1.7 }, typical: { from: 0, to: 3 } };
const CLICKBAIT: Ramp = { from: -1, to: 1.5, points: 8, certain: 1.8 };

function rise(odds: number, { from, to }: Pick<Ramp, "from" | "to">): number {
  return Math.min(1, Math.max(0, (odds - from) / (to - from)));
}

/**
 * Faults known by their kind and not by any one phrase. A much weaker finding is an echo, and never certain. The style
 * of a typical headline is left to the tests, which measured it; they held no word salad, so that always counts.
 */
export function learnedFaults(line: Line, features: Features, typicality: number, { models }: Weights): Finding[] {
  const findings: Finding[] = [];
  for (const [fault, ramp] of RAMPS) {
    const share = fault === "garbled" ? 1 : 1 - typicality;
    if (share === 0) continue;
    let odds = predict(models[fault], features);
    if (odds <= ramp.from) continue;
    if (fault === "garbled") odds += triggerOdds(line);
    const span = OF_WHOLE_LINE.has(fault)
      ? { from: 0, to: line.words.length }
      : heaviestRun(partsByWord(models[fault], features));
    const points = share * ramp.points * rise(odds, ramp) ** 1.5;
    // A tease lies in the turn of the whole line, and its heaviest words alone would mislead.
    const quote = fault === "teaser" ? quoteOf(line, { from: 0, to: line.words.length }) : undefined;
    findings.push({ fault, points, certain: odds >= ramp.certain && share > 0.5, quote, ...span });
  }
  const strongest = Math.max(...findings.map(({ points }) => points));
  for (const finding of findings) finding.certain &&= finding.points >= strongest * NEARLY;
  return findings;
}

/** Doubtful word order is far more likely to be salad when the words are the ones that people game a score with. */
function triggerOdds({ words }: Line): number {
  const triggers = words.filter(({ text }) => HYPE_WORDS.has(text) || TRIGGER_WORDS.has(text));
  return Math.max(0, triggers.length - 1) * TRIGGER_ODDS;
}

/** How much the line resembles the tested headlines, in subject and style. */
export function resemblanceOf(features: Features, { models }: Weights): Resemblance {
  const odds = predict(models.headline, features);
  return { likeness: rise(odds, HEADLINE.like), typicality: rise(odds, HEADLINE.typical) };
}

/** The voice of viral headlines. Lines much like the tested ones all pay in full, which leaves their order to the tests. */
export function clickbaitFaults(features: Features, likeness: number, { models }: Weights): Finding[] {
  const odds = predict(models.clickbait, features);
  const points = CLICKBAIT.points * Math.max(likeness, rise(odds, CLICKBAIT));
  if (points === 0) return [];
  const span = heaviestRun(partsByWord(models.clickbait, features));
  return [{ fault: "clickbait", points, certain: odds >= CLICKBAIT.certain, ...span }];
}

/** The run of words that did most to set a detector off. Each word must add a third of the largest part to join. */
function heaviestRun(parts: readonly number[]): Span {
  const toll = Math.max(0, ...parts) / 3;
  let best = { from: 0, to: parts.length, sum: 0 };
  let [from, sum] = [0, 0];
  parts.forEach((part, at) => {
    if (sum <= 0) [from, sum] = [at, 0];
    sum += part - toll;
    if (sum > best.sum) best = { from, to: at + 1, sum };
  });
  // A word alone seldom shows what is wrong, so it is quoted with its neighbours.
  const margin = best.to - best.from === 1 ? 1 : 0;
  return { from: Math.max(0, best.from - margin), to: Math.min(parts.length, best.to + margin) };
}
