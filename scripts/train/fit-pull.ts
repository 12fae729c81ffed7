import { readLine } from "../../src/engine/check/line.ts";
import { readFeatures } from "../../src/engine/score/features.ts";
import { type Model, predict } from "../../src/engine/score/model.ts";
import type { Group, Win } from "./ab-tests.ts";
import { mean } from "./algebra.ts";
import { featuresOf, fitModel, type Loss, type Recipe } from "./fit-model.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** One measurement: the mean log click rate of `of`, less that of `less`, was `target`. */
interface Contrast {
  of: string[];
  less: string[];
  target: number;
  weight: number;
}

/** The variance of a headline's log click rate that no model of the words explains. */
const UNEXPLAINED = 0.07;
const RISKY_WEIGHT = 0.5;
const WIN = { target: 0.75, weight: 12 };
/** Whole tests differ by story and image too, so they count for little, and only against tests of the same weeks. */
const BETWEEN_TESTS = { weight: 2, neighbours: 20 };

/** Learns log click rate, then rescales it so that the training headlines have mean 0 and standard deviation 1. */
export function fitPull(groups: readonly Group[], wins: readonly Win[], recipe: Recipe, vocabulary: Vocabulary): Model {
  const contrasts = [...groups.flatMap(withinTest), ...betweenTests(groups), ...ofWins(wins)];
  const texts = [...new Set(contrasts.flatMap(({ of, less }) => [...of, ...less]))];
  const model = fitModel(featuresOf(texts, vocabulary), squaredLoss(contrasts, texts), recipe, vocabulary);
  const predictions = texts.map((text) => predict(model, readFeatures(readLine(text), vocabulary.lexicon)));
  const centre = mean(predictions);
  const deviation = Math.sqrt(mean(predictions.map((value) => (value - centre) ** 2)));
  for (const table of [...model.hashed, ...model.lexical]) table.step /= deviation;
  return { ...model, bias: (model.bias - centre) / deviation };
}

function measured({ arms }: Group): { text: string; logRate: number; precision: number }[] {
  const rate = Math.max(1e-4, mean(arms.map((arm) => arm.clicks)) / mean(arms.map((arm) => arm.impressions)));
  return arms.map(({ text, clicks, impressions }) => ({
    text,
    logRate: Math.log((clicks + 1) / (impressions + 1 / rate)),
    precision: 1 / (1 / (rate * impressions + 0.5) + UNEXPLAINED),
  }));
}

/** These weights make the pairs equal to a regression with a free intercept for each test. */
function withinTest(group: Group): Contrast[] {
  const arms = measured(group);
  const share = (group.risky ? RISKY_WEIGHT : 1) / (arms.length * mean(arms.map((arm) => arm.precision)));
  return arms.flatMap((a, at) =>
    arms.slice(0, at).map((b) => ({
      of: [a.text],
      less: [b.text],
      target: a.logRate - b.logRate,
      weight: a.precision * b.precision * share,
    })),
  );
}

function betweenTests(groups: readonly Group[]): Contrast[] {
  const { weight, neighbours } = BETWEEN_TESTS;
  const dated = groups.filter(({ createdAt }) => !Number.isNaN(createdAt)).sort((a, b) => a.createdAt - b.createdAt);
  const levels = dated.map((group) => mean(measured(group).map((arm) => arm.logRate)));
  return dated.map(({ arms }, at) => ({
    of: arms.map((arm) => arm.text),
    less: [],
    target: (levels[at] as number) - mean(levels.slice(Math.max(0, at - neighbours), at + neighbours + 1)),
    weight,
  }));
}

/** Wins that share a headline are not independent, so each counts for less. */
function ofWins(wins: readonly Win[]): Contrast[] {
  const uses = Map.groupBy(
    wins.flatMap(({ winner, loser }) => [winner, loser]),
    (text) => text,
  );
  return wins.map(({ winner, loser }) => ({
    of: [winner],
    less: [loser],
    target: WIN.target,
    weight: WIN.weight / ((uses.get(winner)?.length ?? 0) + (uses.get(loser)?.length ?? 0)) ** 0.7,
  }));
}

function squaredLoss(contrasts: readonly Contrast[], texts: readonly string[]): Loss {
  const indexOf = new Map(texts.map((text, at) => [text, at]));
  const side = (members: string[], sign: number): { at: number; share: number }[] =>
    members.map((text) => ({ at: indexOf.get(text) as number, share: sign / members.length }));
  const rows = contrasts.map((row) => ({ ...row, terms: [...side(row.of, 1), ...side(row.less, -1)] }));
  return (predictions, slopes) =>
    rows.reduce((loss, { terms, target, weight }) => {
      const error = terms.reduce((sum, { at, share }) => sum + share * (predictions[at] as number), -target);
      for (const { at, share } of terms) (slopes[at] as number) += weight * error * share;
      return loss + (weight * error ** 2) / 2;
    }, 0);
}
