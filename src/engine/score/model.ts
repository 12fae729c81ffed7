import { type Family, type Features, MOST_WORDS } from "./features.ts";

export type FaultModel = "preamble" | "bait" | "vague" | "jargon" | "stock" | "stuffing" | "garbled";
export type ModelName = FaultModel | "pull" | "headline" | "clickbait" | "foreign";

/** Where in the line a word's meaning counts: anywhere, or fading from the start or from the end. */
export type Place = "body" | "opening" | "ending";

/** A linear model. Weights are bytes, each table with its own `step`. */
export interface Model {
  bias: number;
  /** Weights by feature hash; each table's length is a power of two. */
  hashed: { family: Family; step: number; weights: Int8Array }[];
  /** Weights by lexicon row, worked out from word vectors in training so that the vectors need not ship. */
  lexical: { place: Place; step: number; weights: Int8Array }[];
}

const FADING = Array.from({ length: MOST_WORDS }, (_, distance) => 0.7 ** distance);

export function placeWeight(place: Place, at: number, count: number): number {
  return place === "body" ? 1 / Math.sqrt(count) : (FADING[place === "opening" ? at : count - 1 - at] as number);
}

/** The model's output. With `byWord`, each word's part in it is added there too. */
export function predict(model: Model, { rows, hashed }: Features, byWord?: number[]): number {
  let total = model.bias;
  for (const { family, step, weights } of model.hashed) {
    const features = hashed[family];
    const shift = Math.clz32(weights.length) + 1;
    const scale = step / Math.sqrt(rows.length || 1);
    let sum = 0;
    for (let at = 0; at < features.length; at++) {
      const feature = features[at] as number;
      const weight = weights[feature >>> shift] as number;
      sum += weight;
      if (byWord) (byWord[feature & MOST_WORDS] as number) += weight * scale;
    }
    total += sum * scale;
  }
  for (const { place, step, weights } of model.lexical) {
    for (let at = 0; at < rows.length; at++) {
      const part = (weights[rows[at] as number] as number) * step * placeWeight(place, at, rows.length);
      total += part;
      if (byWord) (byWord[at] as number) += part;
    }
  }
  return total;
}

export function partsByWord(model: Model, features: Features): number[] {
  const byWord = features.rows.map(() => 0);
  predict(model, features, byWord);
  return byWord;
}
