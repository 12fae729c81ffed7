import { readLine } from "../../src/engine/check/line.ts";
import { type Family, type Features, readFeatures } from "../../src/engine/score/features.ts";
import { type Model, type Place, placeWeight } from "../../src/engine/score/model.ts";
import { addScaled, dot, minimize, sigmoid } from "./algebra.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** `bits` sizes the hash table. `rareBoost` widens the prior of rare features, as inverse document frequency does. */
interface Prior {
  spread: number;
  bits: number;
  rareBoost?: number;
}

/** Which features a model uses. Each `spread` is the prior standard deviation of a weight. */
export interface Recipe<Name extends string = Family> {
  hashed: Partial<Record<Name, Prior>>;
  lexical: Partial<Record<Place, number>>;
  iterations: number;
}

/** Given a prediction for each text, writes the loss's slope for each and returns the loss. */
export type Loss = (predictions: Float64Array, slopes: Float64Array) => number;

/** A slice of the parameters, with its part in the predictions and in the gradient. */
interface Block {
  size: number;
  forward(point: Float32Array, predictions: Float64Array): void;
  backward(slopes: Float64Array, gradient: Float32Array): void;
  store(point: Float32Array, model: Model<string>): void;
}

const BIAS_SPREAD = 3;

export function featuresOf(texts: readonly string[], { lexicon }: Vocabulary): Features[] {
  return texts.map((text) => readFeatures(readLine(text), lexicon));
}

/** For a yes or no on each line, where `sign` is 1 for yes and -1 for no. */
export function logisticLoss(examples: readonly { sign: number; weight: number }[]): Loss {
  return (predictions, slopes) =>
    examples.reduce((loss, { sign, weight }, at) => {
      const chance = sigmoid(sign * (predictions[at] as number));
      slopes[at] = weight * sign * (chance - 1);
      return loss - weight * Math.log(chance);
    }, 0);
}

/** Minimizes the loss under a Gaussian prior. Parameters are in units of their spread, so the prior is one dot product. */
export function fitModel<Name extends string>(
  lines: readonly Features<Name>[],
  loss: Loss,
  recipe: Recipe<Name>,
  vocabulary: Vocabulary,
): Model<Name> {
  const blocks = [
    ...Object.entries(recipe.hashed).map(([family, prior]) => hashedBlock(lines, family as Name, prior as Prior)),
    ...Object.entries(recipe.lexical).map(([place, spread]) => lexicalBlock(lines, place as Place, spread, vocabulary)),
  ];
  const startOf = (index: number): number => blocks.slice(0, index).reduce((sum, { size }) => sum + size, 1);
  const slice = (all: Float32Array, index: number): Float32Array => all.subarray(startOf(index), startOf(index + 1));
  const slopes = new Float64Array(lines.length);
  const best = minimize(
    (point, gradient) => {
      const predictions = new Float64Array(lines.length).fill(BIAS_SPREAD * (point[0] as number));
      for (const [index, block] of blocks.entries()) block.forward(slice(point, index), predictions);
      const total = loss(predictions, slopes.fill(0)) + dot(point, point) / 2;
      gradient.set(point);
      (gradient[0] as number) += BIAS_SPREAD * slopes.reduce((sum, slope) => sum + slope, 0);
      for (const [index, block] of blocks.entries()) block.backward(slopes, slice(gradient, index));
      return total;
    },
    startOf(blocks.length),
    recipe.iterations,
  );
  const model: Model<Name> = { bias: BIAS_SPREAD * (best[0] as number), hashed: [], lexical: [] };
  for (const [index, block] of blocks.entries()) block.store(slice(best, index), model);
  return model;
}

function hashedBlock<Name extends string>(lines: readonly Features<Name>[], family: Name, prior: Prior): Block {
  const buckets = lines.map(({ hashed }) =>
    Int32Array.from(hashed[family], (feature) => feature >>> (32 - prior.bits)),
  );
  const counts = new Int32Array(2 ** prior.bits);
  for (const line of buckets) for (const bucket of line) (counts[bucket] as number)++;
  const used = [...counts.keys()].filter((bucket) => (counts[bucket] as number) > 1);
  const columnOf = new Int32Array(counts.length).fill(-1);
  for (const [column, bucket] of used.entries()) columnOf[bucket] = column;
  const columns = buckets.map((line) =>
    line.map((bucket) => columnOf[bucket] as number).filter((column) => column >= 0),
  );
  const rarity = (bucket: number): number => Math.log(1 + lines.length / (counts[bucket] as number)) / 5;
  const spreads = Float64Array.from(used, (bucket) => prior.spread * rarity(bucket) ** (prior.rareBoost ?? 0));
  const scales = lines.map(({ rows }) => 1 / Math.sqrt(rows.length || 1));
  return {
    size: used.length,
    forward(point, predictions) {
      const weights = spreads.map((spread, column) => spread * (point[column] as number));
      columns.forEach((line, at) => {
        let sum = 0;
        for (let next = 0; next < line.length; next++) sum += weights[line[next] as number] as number;
        (predictions[at] as number) += sum * (scales[at] as number);
      });
    },
    backward(slopes, gradient) {
      const sums = new Float64Array(used.length);
      columns.forEach((line, at) => {
        const slope = (slopes[at] as number) * (scales[at] as number);
        for (let next = 0; next < line.length; next++) (sums[line[next] as number] as number) += slope;
      });
      for (let at = 0; at < sums.length; at++)
        (gradient[at] as number) += (sums[at] as number) * (spreads[at] as number);
    },
    store(point, model) {
      const weights = Float64Array.from(columnOf, (column) => (point[column] ?? 0) * (spreads[column] ?? 0));
      model.hashed.push({ family, ...quantize(weights) });
    },
  };
}

function lexicalBlock(
  lines: readonly Features<never>[],
  place: Place,
  spread: number,
  { meanings }: Vocabulary,
): Block {
  const used = [...new Set(lines.flatMap(({ rows }) => rows))];
  const meaning = (row: number): Float32Array => meanings[row] as Float32Array;
  const eachWord = (visit: (line: number, row: number, weight: number) => void): void => {
    for (const [line, { rows }] of lines.entries()) {
      for (let at = 0; at < rows.length; at++)
        visit(line, rows[at] as number, spread * placeWeight(place, at, rows.length));
    }
  };
  const byRow = new Float64Array(meanings.length);
  return {
    size: meaning(0).length,
    forward(point, predictions) {
      for (const row of used) byRow[row] = dot(meaning(row), point);
      eachWord((line, row, weight) => {
        (predictions[line] as number) += weight * (byRow[row] as number);
      });
    },
    backward(slopes, gradient) {
      byRow.fill(0);
      eachWord((line, row, weight) => {
        (byRow[row] as number) += weight * (slopes[line] as number);
      });
      for (const row of used) addScaled(gradient, meaning(row), byRow[row] as number);
    },
    store(point, model) {
      model.lexical.push({ place, ...quantize(Float64Array.from(meanings, (it) => spread * dot(it, point))) });
    },
  };
}

function quantize(weights: Float64Array): { step: number; weights: Int8Array } {
  const step = weights.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 1e-9) / 127;
  return { step, weights: Int8Array.from(weights, (weight) => Math.round(weight / step)) };
}
