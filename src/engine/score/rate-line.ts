import { type Claim, isUnsupported } from "../check/claims.ts";
import type { Figure } from "../check/figures.ts";
import type { Line } from "../check/line.ts";
import type { Flag, Score, ScoreContext } from "../vocabulary.ts";
import { FAULTS, type Fault, type Finding } from "./faults.ts";
import type { Features } from "./features.ts";
import { clickbaitFaults, learnedFaults, resemblanceOf } from "./learned-faults.ts";
import { echoFaults, lengthFaults } from "./length-faults.ts";
import { partsByWord } from "./model.ts";
import { dimensionAfter, PULL_SHARE, pullOf, specificityScale, toScale, totalOf } from "./scale.ts";
import { detailByWord, groundingOf, specificityOf } from "./specificity.ts";
import type { Weights } from "./weights.ts";
import { emptySentences, namesTopic, wordingFaults } from "./wording-faults.ts";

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
  /** From 0 to 1: how much the line resembles those headlines. */
  likeness: number;
  pullByWord: number[];
  detailByWord: number[];
}

const FIXED_POINTS = { unsourced: 7, placeholder: 20, overLimit: 6 };
const UNREADABLE = 20;
/** Each further fault counts for less, as detectors often see the same flaw. */
const FURTHER_FAULT = 0.5;
/** Words that are at fault for what they promise must not also be paid for it. */
const UNPAID: ReadonlySet<Fault> = new Set(["unsourced", "teaser", "repetition"]);

export function rateLine(reading: Reading, context: ScoreContext, weights: Weights): Rating {
  const { line, features, claims } = reading;
  const grounding = groundingOf(claims);
  const echoes = echoFaults(line, reading.topic);
  const hasSubject = echoes.length === 0 && namesTopic(line, reading.topic);
  // A line that states one of the creator's facts is not empty, however it is worded.
  const isExcused = ({ fault }: Finding): boolean =>
    fault === "bait" ? grounding > 0 || hasSubject : fault === "vague" && grounding > 0;
  const { likeness, typicality } = resemblanceOf(features, weights);
  const flaws = [
    ...wordingFaults(line, reading.figures),
    ...learnedFaults(line, features, typicality, weights),
    ...(typicality < 1 ? emptySentences(line) : []),
    ...lengthFaults(line, context.platform),
    ...flaggedFaults(reading),
  ]
    .filter((finding) => !isExcused(finding))
    .sort((a, b) => b.points - a.points);
  flaws.forEach((finding, rank) => {
    finding.points *= FURTHER_FAULT ** Math.min(rank, 2);
  });
  const voice = clickbaitFaults(features, likeness, weights);
  const findings = [...flaws, ...voice, ...unsourcedFaults(claims, context), ...echoes];
  findings.sort((a, b) => b.points - a.points);

  const pullByWord = partsByWord(weights.models.pull, features);
  const lost = { specificity: 0, clarity: 0, freshness: 0, fit: 0 };
  for (const { fault, points, from, to } of findings) {
    lost[FAULTS[fault].dimension] += points;
    if (!UNPAID.has(fault)) continue;
    for (let at = from; at < Math.min(to, pullByWord.length); at++)
      pullByWord[at] = Math.min(0, pullByWord[at] as number);
  }
  const learned = pullByWord.reduce((sum, part) => sum + part, weights.models.pull.bias);
  // The tests held only readable headlines, so pull above the average is not believed of an unreadable line.
  const pull = learned > 0 ? learned * Math.max(0, 1 - lost.clarity / UNREADABLE) : learned;
  const detail = detailByWord(line, features, claims, weights.lexicon);
  const specificity = specificityOf(detail);
  const ofVoice = voice[0]?.points ?? 0;
  const ofFaults = lost.specificity + lost.clarity + lost.freshness + lost.fit - ofVoice;
  const general = totalOf(pullOf(pull), specificity, likeness, ofVoice, ofFaults - grounding);
  const shift = context.personal?.points(line.text, toScale(general)) ?? 0;
  const score = {
    total: toScale(toScale(general) + shift),
    pull: toScale(pullOf(pull) + shift / PULL_SHARE.headline),
    specificity: toScale(dimensionAfter(specificityScale(specificity), lost.specificity)),
    clarity: toScale(dimensionAfter(100, lost.clarity)),
    freshness: toScale(dimensionAfter(100, lost.freshness)),
    fit: toScale(dimensionAfter(100, lost.fit)),
  };
  return { line, score, findings, pull, likeness, pullByWord, detailByWord: detail };
}

function flaggedFaults({ flags }: Reading): Finding[] {
  return flags.flatMap(({ code, quote }): Finding[] => {
    if (code === "banned_word") return [];
    const fault = code === "placeholder" ? "placeholder" : "overLimit";
    return [{ fault, points: FIXED_POINTS[fault], certain: true, quote, from: 0, to: 0 }];
  });
}

/** A statistic or a study always needs a source. Another figure does once there are facts that could have given it. */
function unsourcedFaults(claims: readonly Claim[], { facts, script }: ScoreContext): Finding[] {
  const hasFacts = !!script || !!facts?.length;
  return claims
    .filter((claim) => isUnsupported(claim) && claim.kind !== "story" && (hasFacts || claim.kind !== "figure"))
    .map(({ from, to }, at) => ({
      fault: "unsourced",
      points: FIXED_POINTS.unsourced / (at + 1),
      certain: true,
      from,
      to,
    }));
}
