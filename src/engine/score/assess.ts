import { bannedWordCheck } from "../check/banned-words.ts";
import { claimFlags, claimTypeOf, findClaims } from "../check/claims.ts";
import { type Evidence, readEvidence } from "../check/evidence.ts";
import { readFigures } from "../check/figures.ts";
import { isForeign } from "../check/language.ts";
import { quoteOf, readLine } from "../check/line.ts";
import { phraseFinder } from "../check/phrase-finder.ts";
import { placeholderFlags } from "../check/placeholders.ts";
import { limitFlags } from "../check/platform-limits.ts";
import type { Assessment, Flag, ScoreContext } from "../vocabulary.ts";
import { features } from "./features.ts";
import weights from "./pull.generated.json" with { type: "json" };

const findPreambles = phraseFinder("^ hey|hi|hello guys|everyone|all\nwelcome back\nin this|today's video");
const findStock = phraseFinder("game changer\nlet that sink in\nto the next level\nyou won't believe\nlet's dive");
const read = new WeakMap<ScoreContext, { key: string; evidence: Evidence }>();
const rounded = (value: number): number => Math.round(Math.min(100, Math.max(0, value)) * 10) / 10;

export function assess(text: string, context: ScoreContext, supports: readonly string[] = []): Assessment {
  const line = readLine(text);
  const key = supports.join("\n");
  const known = read.get(context);
  const evidence = known?.key === key ? known.evidence : readEvidence(context, supports);
  read.set(context, { key, evidence });
  const flags = [
    ...placeholderFlags(text),
    ...bannedWordCheck(context.avoid ?? [])(line),
    ...limitFlags(context.platform, text),
  ];
  if (isForeign(line)) {
    flags.push({ code: "unsupported_language", message: "Only English can be rated.", quote: text });
    return { verdict: "unrated", confidence: "low", flags, claimType: "none" };
  }
  const claims = findClaims(line, readFigures(line), evidence);
  const faults = [
    ...findPreambles(line.words).map(
      (span): Flag => ({ code: "preamble", message: "Start at the point.", quote: quoteOf(line, span) }),
    ),
    ...findStock(line.words).map(
      (span): Flag => ({ code: "stock_phrase", message: "Say what is new.", quote: quoteOf(line, span) }),
    ),
  ];
  const learned = features(line).reduce((sum, bucket) => sum + (weights[bucket] ?? 0), 0) / 100;
  const pull = 58 + 25 * Math.tanh(learned / 2) + (context.personal?.points(text, 58) ?? 0);
  const freshness = 90 - 40 * faults.length;
  const fit = 100 - 4 * Math.max(0, line.words.length - 18);
  const total = rounded(pull + (freshness - 90) / 2 + (fit - 100) / 3);
  const specificity = rounded(50 + 15 * claims.length);
  const clarity = rounded(110 - (5 * text.length) / Math.max(1, line.words.length));
  return {
    score: { total, pull: rounded(pull), specificity, clarity, freshness: rounded(freshness), fit: rounded(fit) },
    verdict: total < 40 ? "weak" : total < 65 ? "fair" : "strong",
    confidence: faults.length > 0 ? "high" : "low",
    flags: [...claimFlags(line, claims), ...faults, ...flags],
    claimType: claimTypeOf(line, claims, evidence),
  };
}
