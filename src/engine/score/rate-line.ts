import { type Claim, isUnsupported } from "../check/claims.ts";
import type { Figure } from "../check/figures.ts";
import type { Line } from "../check/line.ts";
import type { Flag, Score, ScoreContext } from "../vocabulary.ts";
import { FAULTS, type Fault, type Finding } from "./faults.ts";
import type { Features } from "./features.ts";
import { learnedFaults } from "./learned-faults.ts";
import { echoFaults, lengthFaults } from "./length-faults.ts";
import { partsByWord } from "./model.ts";
import { dimensionAfter, POINTS, pullOf, toScale, totalOf } from "./scale.ts";
import { detailByWord, specificityOf } from "./specificity.ts";
import type { Weights } from "./weights.ts";
import { wordingFaults } from "./wording-faults.ts";

/** What has been read from a line before it is rated. `claims` rest on the context alone. */
export interface Reading {
  line: Line;
  features: Features;
  figures: Figure[];
  claims: Claim[];
  /** The flags that need no English: blanks, banned words and limits. */
  flags: Flag[];
  topic: readonly string[];
}

/** A score with the parts that it was made from. */
export interface Rating {
  line: Line;
  score: Score;
  /** The worst first. */
  findings: Finding[];
  /** In standard deviations of the tested headlines. */
  pull: number;
  pullByWord: number[];
  detailByWord: number[];
}

/** Each further fault counts for less, as detectors often see the same flaw. */
const FURTHER_FAULT = 0.5;
/** Words that are at fault for what they promise must not also be paid for it. */
const UNPAID: ReadonlySet<Fault> = new Set(["unsourced", "teaser", "repetition"]);

export function rateLine(reading: Reading, context: ScoreContext, weights: Weights): Rating {
  const { line, features, claims } = reading;
  const flaws = [
    ...wordingFaults(line, reading.figures),
    ...learnedFaults(features, weights),
    ...lengthFaults(line, context.platform),
    ...flaggedFaults(reading),
  ].sort((a, b) => b.points - a.points);
  flaws.forEach((finding, rank) => {
    finding.points *= FURTHER_FAULT ** Math.min(rank, 2);
  });
  const findings = [...flaws, ...unsourcedFaults(claims, context), ...echoFaults(line, reading.topic)];
  findings.sort((a, b) => b.points - a.points);

  const pullByWord = partsByWord(weights.models.pull, features);
  const lost = { specificity: 0, clarity: 0, freshness: 0, fit: 0 };
  for (const { fault, points, from, to } of findings) {
    lost[FAULTS[fault].dimension] += points;
    if (!UNPAID.has(fault)) continue;
    for (let at = from; at < Math.min(to, pullByWord.length); at++)
      pullByWord[at] = Math.min(0, pullByWord[at] as number);
  }
  const pull = pullByWord.reduce((sum, part) => sum + part, weights.models.pull.bias);
  const detail = detailByWord(line, features, claims, weights.lexicon);
  const specificity = specificityOf(detail);
  const general = totalOf(pullOf(pull), specificity, lost.specificity + lost.clarity + lost.freshness + lost.fit);
  const shift = context.personal?.points(line.text, toScale(general)) ?? 0;
  const score = {
    total: toScale(toScale(general) + shift),
    pull: toScale(pullOf(pull) + shift / POINTS.pull),
    specificity: toScale(dimensionAfter(100 * specificity, lost.specificity)),
    clarity: toScale(dimensionAfter(100, lost.clarity)),
    freshness: toScale(dimensionAfter(100, lost.freshness)),
    fit: toScale(dimensionAfter(100, lost.fit)),
  };
  return { line, score, findings, pull, pullByWord, detailByWord: detail };
}

function flaggedFaults({ flags }: Reading): Finding[] {
  return flags.flatMap(({ code, quote }): Finding[] => {
    if (code === "banned_word") return [];
    const fault = code === "placeholder" ? "placeholder" : "overLimit";
    return [{ fault, points: POINTS[fault], certain: true, quote, from: 0, to: 0 }];
  });
}

/** A statistic or a study always needs a source. Another figure does once there are facts that could have given it. */
function unsourcedFaults(claims: readonly Claim[], { facts, script }: ScoreContext): Finding[] {
  const hasFacts = !!script || !!facts?.length;
  return claims
    .filter((claim) => isUnsupported(claim) && claim.kind !== "story" && (hasFacts || claim.kind !== "figure"))
    .map(({ from, to }, at) => ({ fault: "unsourced", points: POINTS.unsourced / (at + 1), certain: true, from, to }));
}
