import { quoteOf, readLine } from "../check/line.ts";
import type { Assessment, Attribution, ScoreContext } from "../vocabulary.ts";
import { features } from "./features.ts";
import weights from "./pull.generated.json" with { type: "json" };

export function suggest(_text: string, _context: ScoreContext, assessment: Assessment): string[] {
  return assessment.flags.map((flag) => `"${flag.quote}": ${flag.message}`);
}

export function attribute(text: string, _context: ScoreContext): Attribution[] {
  const line = readLine(text);
  const moved = features(line).map((bucket) => weights[bucket] ?? 0);
  return line.words.map((_, from) => ({
    dimension: "pull",
    quote: quoteOf(line, { from, to: from + 1 }),
    points: Math.round((moved[2 * from] ?? 0) + (moved[2 * from + 1] ?? 0)) / 10,
  }));
}
