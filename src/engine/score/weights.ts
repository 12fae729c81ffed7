import type { Lexicon } from "./lexicon.ts";
import type { Model, ModelName } from "./model.ts";
import stored from "./weights.generated.json" with { type: "json" };

/** Everything that training produces. */
export interface Weights {
  lexicon: Lexicon;
  models: Record<ModelName, Model>;
}

const ARRAYS = { Int8Array, Uint8Array, Int32Array };

let shipped: Weights | undefined;

/** Decoded on first use, which keeps start-up fast. */
export function shippedWeights(): Weights {
  shipped ??= decodeWeights<Weights>(stored);
  return shipped;
}

/** Turns each `{array, base64}` that training wrote back into a typed array. */
export function decodeWeights<Decoded>(json: unknown): Decoded {
  const decode = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(decode);
    if (typeof value !== "object" || value === null) return value;
    const { array, base64 } = value as { array?: keyof typeof ARRAYS; base64: string };
    if (array) return new ARRAYS[array](Uint8Array.fromBase64(base64).buffer);
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, decode(inner)]));
  };
  return decode(json) as Decoded;
}
