import { type Family, type Features, MOST_WORDS } from "./features.ts";

export type FaultModel = "preamble" | "bait" | "vague" | "jargon" | "stock" | "teaser" | "stuffing" | "garbled";
export type ModelName = FaultModel | "pull" | "headline" | "clickbait" | "foreign";

/** Where in the line a word's meaning counts: anywhere, or fading from the start or from the end. */
export type Place = "body" | "opening" | "ending";

/** A linear model. Weights are bytes, each table with its own `step`. */
export interface Model<Name extends string = Family> {
  bias: number;
  /** Weights by feature hash; each table's length is a power of two. */
  hashed: { family: Name; step: number; weights: Int8Array }[];
  /** Weights by lexicon row, worked out from word vectors in training so that the vectors need not ship. */
  lexical: { place: Place; step: number; weights: Int8Array }[];
}

const FADING = Array.from({ length: MOST_WORDS }, (_, distance) => 0.7 ** distance);

export function placeWeight(place: Place, at: number, count: number): number {
  return place === "body" ? 1 / Math.sqrt(count) : (FADING[place === "opening" ? at : count - 1 - at] as number);
}

export function predict<Name extends string>(model: Model<Name>, { rows, hashed }: Features<Name>): number {
  const count = rows.length;
  let spread = 0;
  let placed = 0;
  for (const { family, step, weights } of model.hashed)
    spread += step * sumAt(weights, hashed[family], shiftOf(weights));
  for (const { place, step, weights } of model.lexical) {
    if (place === "body") spread += step * sumAt(weights, rows, 0);
    else
      for (let at = 0; at < count; at++)
        placed += (weights[rows[at] as number] as number) * step * placeWeight(place, at, count);
  }
  return model.bias + spread / Math.sqrt(count || 1) + placed;
}

/** Each word's part in the model's output. With the bias, they add up to it. */
export function partsByWord(model: Model, { rows, hashed }: Features): number[] {
  const count = rows.length;
  const parts = rows.map((row, at) => {
    let part = 0;
    for (const { place, step, weights } of model.lexical)
      part += (weights[row] as number) * step * placeWeight(place, at, count);
    return part;
  });
  for (const { family, step, weights } of model.hashed) {
    const features = hashed[family];
    const shift = shiftOf(weights);
    const scale = step / Math.sqrt(count);
    for (let at = 0; at < features.length; at++) {
      const feature = features[at] as number;
      (parts[feature & MOST_WORDS] as number) += (weights[feature >>> shift] as number) * scale;
    }
  }
  return parts;
}

/** A hash's top bits are its place in a table. */
function shiftOf(weights: Int8Array): number {
  return Math.clz32(weights.length) + 1;
}

function sumAt(weights: Int8Array, keys: readonly number[], shift: number): number {
  let sum = 0;
  for (let at = 0; at < keys.length; at++) sum += weights[(keys[at] as number) >>> shift] as number;
  return sum;
}
