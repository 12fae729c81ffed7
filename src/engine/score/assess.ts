import { claimFlags, claimTypeOf, findClaims, isUnsupported } from "../check/claims.ts";
import { readFigures } from "../check/figures.ts";
import { checkForeignFigures } from "../check/foreign-figures.ts";
import { isForeign } from "../check/language.ts";
import { type Line, quoteOf, readLine } from "../check/line.ts";
import { placeholderFlags } from "../check/placeholders.ts";
import { limitFlags } from "../check/platform-limits.ts";
import type { Assessment, Flag, ScoreContext } from "../vocabulary.ts";
import { type Finding, faultKind } from "./faults.ts";
import { readFeatures } from "./features.ts";
import { type Rating, rateLine } from "./rate-line.ts";
import { readContext } from "./read-context.ts";
import { confidenceOf, verdictOf } from "./scale.ts";
import { shippedWeights, type Weights } from "./weights.ts";

const NOT_ENGLISH = "The scorer reads only English, so this line has no score.";
const NO_WORDS = "There are no words here to rate.";

/** Lets an explanation reuse the work behind the assessment that it explains. */
const ratings = new WeakMap<Assessment, Rating>();

export function ratingOf(assessment: Assessment): Rating | undefined {
  return ratings.get(assessment);
}

/**
 * Scores and checks one line. `supports` are further texts that can back a claim: they change flags and the claim
 * type, never the score. Pass the same context object for many lines, as its facts and script are read once.
 */
export function assess(
  text: string,
  context: ScoreContext,
  supports: readonly string[] = [],
  weights: Weights = shippedWeights(),
): Assessment {
  const line = readLine(text);
  const features = readFeatures(line, weights.lexicon);
  const { evidence, evidenceWith, bannedWordFlags } = readContext(context);
  const flags = [...placeholderFlags(text), ...bannedWordFlags(line), ...limitFlags(context.platform, text)];
  if (line.words.length === 0) {
    flags.push({ code: "garbled", message: NO_WORDS, quote: text });
    return { verdict: "unrated", confidence: "low", flags, claimType: "none" };
  }
  if (isForeign(line, features, weights)) {
    const checked = checkForeignFigures(text, evidenceWith(supports));
    flags.push(...checked.flags, { code: "unsupported_language", message: NOT_ENGLISH, quote: text });
    return { verdict: "unrated", confidence: "low", flags, claimType: checked.claimType };
  }

  const figures = readFigures(line);
  const ownClaims = findClaims(line, figures, evidence);
  const rating = rateLine(
    { line, features, figures, claims: ownClaims, flags, topic: evidence.topicWords },
    context,
    weights,
  );
  const needsSupports = supports.length > 0 && ownClaims.some(isUnsupported);
  const claims = needsSupports ? findClaims(line, figures, evidenceWith(supports)) : ownClaims;
  const { score, findings, likeness } = rating;
  const assessment: Assessment = {
    score,
    verdict: verdictOf(score.total),
    confidence: confidenceOf(score.total, likeness, findings[0]?.certain ?? false),
    flags: [...claimFlags(line, claims), ...faultFlags(line, findings), ...flags],
    claimType: claimTypeOf(line, claims, evidence),
  };
  ratings.set(assessment, rating);
  return assessment;
}

/** One flag for each place, however many detectors saw it. */
function faultFlags(line: Line, findings: readonly Finding[]): Flag[] {
  const flagged: (Finding & Flag)[] = [];
  for (const finding of findings) {
    const { flag } = faultKind(finding.fault);
    if (!flag || !finding.certain) continue;
    const isKnown = flagged.some(({ code, from, to }) => code === flag.code && from < finding.to && finding.from < to);
    if (!isKnown) flagged.push({ ...finding, ...flag, quote: finding.quote ?? quoteOf(line, finding) });
  }
  return flagged.map(({ code, message, quote }) => ({ code, message, quote }));
}
